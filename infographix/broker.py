"""Talking to the Celery broker from the web process and the sweep."""

import logging

from kombu.exceptions import KombuError

logger = logging.getLogger(__name__)


def wake_worker() -> bool:
    """Asks any worker to take the next job. If the broker is down, the job waits in the database for the sweep."""
    from infographix.celery import WORK, app

    try:
        app.send_task(WORK, ignore_result=True)
    except (KombuError, OSError) as error:
        logger.warning("The broker cannot be reached (%s). Articles wait until it is back.", type(error).__name__)
        return False
    return True
