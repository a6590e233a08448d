"""The Celery app: on Redis when REDIS_URL is set, else on files in INFOGRAPHIX_HOME."""

import os
from typing import Any

from celery import Celery, signals
from django.conf import settings

from infographix import spool

WORK = "infographix.work"


def _broker() -> dict[str, Any]:
    if not settings.REDIS_URL:
        return {
            "broker_url": "filesystem://localhost//",
            "broker_transport": "infographix.spool:Transport",
            "broker_transport_options": spool.options(),
            # With any limit, Celery's polling loop pauses for two seconds between tasks.
            "worker_prefetch_multiplier": 0,
        }
    # A broker that is down must not hold up a submission: the job is in the database, and the sweep will send it.
    options = {"socket_connect_timeout": 2, "socket_timeout": 5, "max_retries": 0, "global_keyprefix": "infographix:"}
    return {"broker_url": settings.REDIS_URL, "broker_transport_options": options, "worker_prefetch_multiplier": 1}


os.environ.setdefault("DJANGO_SETTINGS_MODULE", "infographix.settings")
app = Celery("infographix", include=["infographix.articles.tasks"])
app.conf.update(
    **_broker(),
    broker_connection_max_retries=None,
    broker_connection_retry_on_startup=True,
    task_ignore_result=True,
    task_publish_retry=False,
    worker_enable_remote_control=False,
    worker_redirect_stdouts=False,
)


@signals.setup_logging.connect
def _keep_django_logging(**kwargs: Any) -> None:
    """Celery leaves logging alone if this signal has a receiver."""
