"""Putting text in the queue."""

import hashlib
import json

from django.conf import settings
from django.contrib.auth.models import User
from django.db import IntegrityError, transaction
from django.utils import timezone

import extractor
from infographix.accounts import limits
from infographix.articles.models import Article, Status
from infographix.articles.services import access, jobs, revisions
from infographix.refusals import Conflict
from infographix.storable import one_line, storable

TITLE_FROM_TEXT = 90


def submit(user: User, text: str, title: str = "", idempotency_key: str = "") -> Article:
    """A repeat with the same key returns the article that the first call made."""
    text = _checked(text)
    key, request = _digest(idempotency_key) if idempotency_key else "", _digest([text, title])
    if earlier := _submitted_before(user, key, request):
        return earlier
    title = one_line(title, 200) or one_line(text.strip().splitlines()[0], TITLE_FROM_TEXT).lstrip("# ") or "Untitled"
    try:
        with transaction.atomic():
            _count_submission(user)
            article = Article.objects.create(author=user, title=title, idempotency_key=key, request_digest=request)
            jobs.enqueue(article, text, user)
    except IntegrityError:
        if earlier := _submitted_before(user, key, request):  # a repeat that overtook this call
            return earlier
        raise
    return article


@transaction.atomic
def revise(article: Article, user: User, text: str | None = None, base: int | None = None) -> None:
    """Analyses new text, or the same text again. Corrections carry over when the worker has finished."""
    checked = None if text is None else _checked(text)
    _count_submission(user)
    access.lock(article)
    if base is not None:
        revisions.require_latest(article, base)
    job = jobs.job_of(article)
    if jobs.is_pending(job):
        if checked in (None, job.text):
            return
        if job.requested_by != user:
            raise Conflict("Someone else's text is being analysed. Wait for it, then make your changes again.")
    jobs.enqueue(article, job.text if checked is None else checked, user)
    Article.objects.filter(pk=article.pk).update(updated_at=timezone.now())


def retry(article: Article, user: User) -> None:
    """Runs a failed job again; does nothing to any other."""
    if article.status == Status.FAILED:
        revise(article, user)


def _checked(text: str) -> str:
    text = storable(text)
    extractor.check_text(text)
    return text


def _count_submission(user: User) -> None:
    limits.spend("submissions", str(user.pk), settings.SUBMISSIONS_PER_MINUTE)


def _digest(value: object) -> str:
    return hashlib.sha256(json.dumps(value).encode()).hexdigest()


def _submitted_before(user: User, key: str, request: str) -> Article | None:
    earlier = Article.objects.filter(author=user, idempotency_key=key).first() if key else None
    if earlier and earlier.request_digest != request:
        raise Conflict("That idempotency key was already used for a different article.")
    return earlier
