"""The worker's one task. No other process loads the model."""

import logging
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache

from django.conf import settings
from django.db import Error as DatabaseError
from django.db import connection

import extractor
from infographix.articles.models import Job
from infographix.articles.services import jobs, workers
from infographix.broker import wake_worker
from infographix.celery import WORK, app
from infographix.time_limit import OutOfTime, time_limit

logger = logging.getLogger(__name__)

PROGRESS_SECONDS = 0.5


@app.task(name=WORK)
def work() -> None:
    """Takes whichever job is next. A message names no job, so a repeated or stale one does no harm."""
    try:
        job = jobs.claim_next(workers.name())
        if job is None:
            _warm_up()
            workers.check_in()
            return
        _run(job)
        if jobs.queued().exists():
            wake_worker()  # in case its own message was lost
    except Exception:  # Celery would log the message, which may quote the article
        logger.exception("The worker could not reach its job. The sweep will send it again.")


@cache
def _warm_up() -> None:
    try:
        extractor.analyse("Half of adults (52%) own a bicycle, and one in five rides it to work.")
    except extractor.ModelError as error:
        logger.error("The model cannot be loaded: %s", error)
        workers.check_in(problem=str(error))


def _run(job: Job) -> None:
    started = time.monotonic()
    workers.check_in()
    try:
        with _heartbeat(job) as progress:
            with time_limit(settings.JOB_SECONDS):
                analysis = extractor.analyse(job.text, progress=progress)
            finished = jobs.finish(job, analysis)
    except extractor.ExtractorError as error:
        jobs.fail(job, str(error))
    except OutOfTime:
        jobs.try_again(job, f"The analysis took longer than {settings.JOB_SECONDS} seconds.")
    except Exception as error:
        logger.exception("Article %s could not be analysed.", job.pk)
        jobs.try_again(job, f"The analysis met an unexpected fault ({type(error).__name__}); the log has its place.")
    else:
        workers.check_in(problem="")
        if finished:
            logger.info("Article %s analysed in %.1f s.", job.pk, time.monotonic() - started)


@contextmanager
def _heartbeat(job: Job) -> Iterator[Callable[[int, int], None]]:
    """Renews the lease from a thread while the body runs, and yields the callback that reports progress."""
    percent, ended = 0, threading.Event()

    def progress(done: int, total: int) -> None:
        nonlocal percent
        percent = min(99, 100 * done // max(total, 1))

    def beat() -> None:
        stored, due = 0, time.monotonic() + workers.beat_seconds()
        while not ended.wait(PROGRESS_SECONDS):
            if percent == stored and time.monotonic() < due:
                continue
            stored, due = percent, time.monotonic() + workers.beat_seconds()
            try:
                jobs.renew(job, stored)
                workers.check_in()
            except DatabaseError:
                connection.close()  # the next beat connects afresh
        connection.close()

    threading.Thread(target=beat, daemon=True).start()
    try:
        yield progress
    finally:
        ended.set()
