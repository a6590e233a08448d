"""Which workers are alive. One counts only while messages really reach it, so this proves the whole path."""

import os
import socket
import uuid
from datetime import timedelta

from django.conf import settings
from django.db.models import QuerySet
from django.db.models.functions import Now

from infographix.articles.models import Worker

NAME_VARIABLE = "_INFOGRAPHIX_WORKER"


def new_name() -> str:
    return f"{socket.gethostname()[:80]}:{uuid.uuid4().hex[:8]}"


def name() -> str:
    return os.environ.get(NAME_VARIABLE) or f"{socket.gethostname()[:80]}:{os.getpid()}"


def beat_seconds() -> float:
    """How often leases are renewed and swept."""
    return min(5, settings.LEASE_SECONDS / 6)


def check_in(problem: str | None = None) -> None:
    fields = {"seen_at": Now()} if problem is None else {"seen_at": Now(), "problem": problem}
    if not Worker.objects.filter(name=name()).update(**fields):
        Worker.objects.get_or_create(name=name(), defaults=fields)


def check_out(worker: str) -> None:
    Worker.objects.filter(name=worker).delete()


def alive() -> QuerySet[Worker]:
    return Worker.objects.filter(seen_at__gt=Now() - timedelta(seconds=settings.LEASE_SECONDS))


def forget_old() -> None:
    Worker.objects.filter(seen_at__lt=Now() - timedelta(days=1)).delete()
