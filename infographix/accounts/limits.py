"""Rate limits, counted over a minute from a party's first try."""

import hashlib
import math
from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from infographix.accounts.models import RateWindow
from infographix.refusals import RateLimited

WINDOW = timedelta(minutes=1)


def _key(what: str, who: str) -> str:
    return hashlib.sha256(f"{what}:{who}".encode(errors="replace")).hexdigest()


@transaction.atomic
def spend(what: str, who: str, per_minute: int) -> None:
    """Counts one of `what` (a plural noun) against `who`, or raises `RateLimited`."""
    now = timezone.now()
    window, _ = RateWindow.objects.select_for_update().get_or_create(key=_key(what, who), defaults={"ends_at": now})
    if window.ends_at <= now:
        window.ends_at, window.count = now + WINDOW, 0
    if window.count >= per_minute:
        raise RateLimited(what, math.ceil((window.ends_at - now).total_seconds()))
    window.count += 1
    window.save()


def forgive(what: str, who: str) -> None:
    RateWindow.objects.filter(key=_key(what, who)).delete()


def forget_old() -> None:
    RateWindow.objects.filter(ends_at__lt=timezone.now() - WINDOW).delete()
