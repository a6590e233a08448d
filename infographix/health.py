"""Probes for a load balancer or a monitor. They are public, so they give no detail."""

from django.contrib.auth.decorators import login_not_required
from django.db import Error as DatabaseError
from django.http import HttpRequest, JsonResponse
from django.views.decorators.http import require_safe

from infographix import broker
from infographix.articles.services import workers


def _working() -> int | None:
    """How many workers can take a job; None if the database does not answer."""
    try:
        return workers.alive().filter(problem="").count()
    except DatabaseError:
        return None


@login_not_required
@require_safe
def healthz(request: HttpRequest) -> JsonResponse:
    """The database alone is enough to accept an article."""
    ok = _working() is not None
    return JsonResponse({"ok": ok}, status=200 if ok else 503)


@login_not_required
@require_safe
def readyz(request: HttpRequest) -> JsonResponse:
    working = _working()
    parts = {"database": working is not None, "broker": broker.problem() is None, "workers": working or 0}
    ok = all(parts.values())
    return JsonResponse({"ok": ok, **parts}, status=200 if ok else 503)
