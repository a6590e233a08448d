"""The queue. Every step is an update conditioned on the row's old state, so any step is safe to repeat."""

import logging
import uuid
from datetime import timedelta
from typing import Any

from django.conf import settings
from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import F, Max, Min, Q, QuerySet
from django.db.models.functions import Now
from django.utils import timezone

from extractor.facts import Analysis
from infographix.articles import word_index
from infographix.articles.models import Article, Job, Status
from infographix.articles.services import revisions
from infographix.broker import wake_worker
from infographix.storable import storable

logger = logging.getLogger(__name__)

PENDING = (Status.QUEUED, Status.RUNNING)
UNCLAIMED: dict[str, Any] = {"claim": None, "worker": "", "lease_until": None, "progress": 0}
STOPPED = "The worker stopped while it was analysing this article."


def job_of(article: Article) -> Job:
    return Job.objects.get(pk=article.pk)


def is_pending(job: Job) -> bool:
    return job.status in PENDING


def queued() -> QuerySet[Job]:
    return Job.objects.filter(status=Status.QUEUED).order_by("turn", "queued_at")


def progress(article: Article) -> dict[str, Any]:
    """What a waiting page shows. `ahead` counts the articles that go first."""
    job = article.job
    first = Q(turn__lt=job.turn) | Q(turn=job.turn, queued_at__lt=job.queued_at)
    ahead = queued().filter(first).count() if job.status == Status.QUEUED else 0
    return {"status": job.status, "percent": job.progress, "ahead": ahead, "error": job.error or None}


@transaction.atomic
def enqueue(article: Article, text: str, user: User) -> None:
    """Takes the claim from any attempt that is under way, so only the newest text is ever finished."""
    # Each of a person's jobs takes a later turn than their last, and a newcomer joins the turn being served.
    turns = queued().aggregate(serving=Min("turn"), theirs=Max("turn", filter=Q(requested_by=user)))
    turn = (turns["serving"] or 0) if turns["theirs"] is None else turns["theirs"] + 1
    fields = {"status": Status.QUEUED, "turn": turn, "queued_at": timezone.now(), "attempts": 0, "error": ""}
    article.job, _ = Job.objects.update_or_create(
        article=article, defaults={**fields, **UNCLAIMED, "text": text, "requested_by": user}
    )
    word_index.update(article, text)
    transaction.on_commit(wake_worker)


def claim_next(worker: str) -> Job | None:
    while (candidate := queued().values_list("pk", flat=True).first()) is not None:
        claim = uuid.uuid4()
        Job.objects.filter(pk=candidate, status=Status.QUEUED).update(
            status=Status.RUNNING, claim=claim, worker=worker, lease_until=_lease(), attempts=F("attempts") + 1
        )
        if job := Job.objects.filter(pk=candidate, claim=claim).first():
            return job
    return None


def renew(job: Job, percent: int) -> None:
    _held(job).update(lease_until=_lease(), progress=percent)


@transaction.atomic
def finish(job: Job, analysis: Analysis) -> bool:
    """False if the claim was lost meanwhile, in which case nothing is written."""
    article = Article.objects.select_for_update(no_key=True).filter(pk=job.pk).first()
    if article is None or not _held(job).update(**{**UNCLAIMED, "progress": 100}, status=Status.DONE, error=""):
        return False
    revisions.add_analysis(article, analysis)
    return True


def fail(job: Job, reason: str) -> None:
    if _held(job).update(**UNCLAIMED, status=Status.FAILED, error=storable(reason)):
        logger.warning("Article %s failed on attempt %d.", job.pk, job.attempts)


def try_again(job: Job, reason: str, only_if: Q | None = None) -> None:
    """Sends the job to the back of the queue, or fails it once its attempts are spent."""
    held = _held(job).filter(only_if or Q())
    if job.attempts >= settings.JOB_ATTEMPTS:
        if held.exists():
            fail(job, f"{reason} It was tried {job.attempts} times.")
        return
    last = queued().aggregate(last=Max("turn"))["last"] or 0
    if held.update(**UNCLAIMED, status=Status.QUEUED, turn=last, queued_at=timezone.now()):
        logger.warning("Article %s is queued again after attempt %d.", job.pk, job.attempts)


def recover(dead_worker: str | None = None) -> bool:
    """Takes back the jobs whose lease has run out, or those of a worker known to be dead. Tells if there were any."""
    lost = Q(worker=dead_worker) if dead_worker else Q(lease_until__lt=Now())
    abandoned = list(Job.objects.filter(lost, status=Status.RUNNING).defer("text"))
    for job in abandoned:
        try_again(job, STOPPED, only_if=lost)
    return bool(abandoned)


def hand_back(worker: str) -> None:
    """After an orderly stop, which is no fault of the article's and so costs it no attempt."""
    running = Job.objects.filter(status=Status.RUNNING, worker=worker)
    running.update(**UNCLAIMED, status=Status.QUEUED, attempts=F("attempts") - 1)


def _held(job: Job) -> QuerySet[Job]:
    return Job.objects.filter(pk=job.pk, status=Status.RUNNING, claim=job.claim)


def _lease() -> Any:
    # The database's clock, since the machines' clocks may differ.
    return Now() + timedelta(seconds=settings.LEASE_SECONDS)
