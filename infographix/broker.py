"""Talking to the Celery broker from the web process and the sweep."""

import logging
import os
import time

import redis
from django.conf import settings
from kombu.exceptions import KombuError

from infographix import spool
from infographix.celery import WORK, app

logger = logging.getLogger(__name__)

PAUSE_SECONDS = 3
_paused_until = 0.0


def wake_worker() -> None:
    """Asks any worker to take the next job. If the broker is down, the job waits in the database for the sweep."""
    global _paused_until
    if time.monotonic() < _paused_until:  # so that not every submission waits for a timeout
        return
    try:
        app.send_task(WORK, ignore_result=True)
    except (KombuError, redis.RedisError, OSError) as error:
        _paused_until = time.monotonic() + PAUSE_SECONDS
        logger.warning("The broker cannot be reached (%s). Articles wait until it is back.", type(error).__name__)


def problem() -> str | None:
    """Why the broker cannot be used, if it cannot."""
    if not settings.REDIS_URL:
        return None if os.access(spool.folder(), os.W_OK) else f"Cannot write to {spool.folder()}."
    try:
        with redis.Redis.from_url(settings.REDIS_URL, socket_connect_timeout=2, socket_timeout=2, retry=None) as client:
            client.ping()
    except redis.RedisError as error:
        return f"Cannot reach the Redis that REDIS_URL names: {error}"
    return None
