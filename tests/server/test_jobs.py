"""The queue's rules, one step at a time. test_faults.py tries them with real processes."""

import logging
from datetime import timedelta

import pytest
from django.utils import timezone

import extractor
from infographix.articles import tasks
from infographix.articles.models import Article, Job, Revision
from infographix.articles.services import access, jobs, library, revisions, submission
from infographix.editing import read_edit
from infographix.logs import PrivateFormatter
from infographix.refusals import Conflict
from tests.server.samples import TEXT, analysis_of


def lose_lease():
    Job.objects.update(lease_until=timezone.now() - timedelta(seconds=1))
    jobs.recover()


def drain():
    texts = []
    while job := jobs.claim_next("test"):
        jobs.finish(job, analysis_of(job.text))
        texts.append(job.text)
    return texts


def test_a_job_is_claimed_once_and_finished_once(owner):
    submission.submit(owner, TEXT)
    job = jobs.claim_next("first")
    assert jobs.claim_next("second") is None
    assert [jobs.finish(job, analysis_of()) for _ in range(2)] == [True, False]
    assert Revision.objects.count() == 1


def test_a_live_lease_is_left_alone_and_a_lost_one_shuts_its_holder_out(owner):
    submission.submit(owner, TEXT)
    slow = jobs.claim_next("slow")
    jobs.recover()
    assert jobs.claim_next("other") is None
    lose_lease()
    other = jobs.claim_next("other")
    jobs.fail(slow, "Too late.")
    assert not jobs.finish(slow, analysis_of())
    assert jobs.finish(other, analysis_of())


def test_attempts_are_capped_and_a_retry_starts_afresh(owner, settings):
    article = submission.submit(owner, TEXT)
    for _ in range(settings.JOB_ATTEMPTS):
        assert jobs.claim_next("test")
        lose_lease()
    article = access.get_article(owner, article.pk)
    assert article.status == "failed" and "tried 3 times" in article.job.error
    submission.retry(article, owner)
    assert jobs.claim_next("test").attempts == 1


def test_an_orderly_stop_costs_no_attempt(owner):
    submission.submit(owner, TEXT)
    jobs.claim_next("leaving")
    jobs.hand_back("leaving")
    assert jobs.claim_next("test").attempts == 1


def test_a_batch_does_not_starve_a_single_article(owner, reporter):
    for n in range(6):
        submission.submit(owner, f"batch {n}")
    jobs.finish(jobs.claim_next("test"), analysis_of("batch 0"))
    single = submission.submit(reporter, "single")
    assert jobs.progress(single)["ahead"] == 1
    assert drain() == ["batch 1", "single", "batch 2", "batch 3", "batch 4", "batch 5"]


def test_a_job_that_killed_its_worker_goes_behind_the_rest(owner):
    for text in ("poison", "a", "b"):
        submission.submit(owner, text)
    jobs.claim_next("dead")
    jobs.recover(dead_worker="dead")
    assert drain() == ["a", "b", "poison"]


def test_a_save_made_during_a_new_analysis_is_carried_over(article, owner):
    revised = "A new start: 5% of cats swim.\n" + TEXT
    submission.revise(article, owner, revised)
    job = jobs.claim_next("test")
    revisions.edit(article, owner, 1, read_edit({"op": "correct", "figure": 2, "part": {"label": "sail"}}))
    jobs.finish(job, analysis_of(revised))
    latest = revisions.current(access.get_article(owner, article.pk))
    assert (latest.number, latest.author, latest.snapshot.analysis.text) == (3, None, revised)
    assert latest.snapshot.analysis.figures[3].part.reads == "sail"


def test_text_revised_in_mid_job_wins_over_the_attempt_under_way(owner):
    article = submission.submit(owner, "old")
    stale = jobs.claim_next("test")
    submission.revise(article, owner, "new")
    assert not jobs.finish(stale, analysis_of("old"))
    assert drain() == ["new"]


def test_a_colleague_cannot_overwrite_text_that_is_waiting(article, owner, editor):
    submission.revise(article, owner, "The owner's text.", base=1)
    submission.revise(article, editor)
    with pytest.raises(Conflict):
        submission.revise(article, editor, "The editor's text.", base=1)
    assert drain() == ["The owner's text."]


def test_restoring_a_revision_brings_back_its_text(article, owner):
    submission.revise(article, owner, "9% of cats swim.")
    drain()
    revisions.restore(article, owner, 2, 1)
    assert Article.objects.get().text == TEXT


def test_an_article_erased_in_mid_job_stays_gone(owner):
    article = submission.submit(owner, TEXT)
    job = jobs.claim_next("test")
    library.erase(article, owner)
    assert not jobs.finish(job, analysis_of())


def test_deleted_articles_are_purged_after_thirty_days(make_article):
    for days in (29, 31):
        made = make_article(analysis_of(), title=str(days))
        Article.objects.filter(pk=made.pk).update(deleted_at=timezone.now() - timedelta(days=days))
    library.purge()
    assert [article.title for article in Article.objects.all()] == ["29"]


def failing_with(error):
    def analyse(text, progress=None):
        raise error

    return analyse


def test_a_missing_model_fails_the_job_with_its_reason_and_keeps_the_text(owner, monkeypatch):
    monkeypatch.setattr(extractor, "analyse", failing_with(extractor.ModelError("The model is missing.")))
    submission.submit(owner, TEXT)
    tasks.work()
    job = Job.objects.get()
    assert (job.status, job.error, job.text) == ("failed", "The model is missing.", TEXT)


def test_an_unexpected_fault_is_logged_without_the_text(owner, monkeypatch, caplog):
    monkeypatch.setattr(extractor, "analyse", failing_with(KeyError(TEXT)))
    submission.submit(owner, TEXT)
    with caplog.at_level(logging.INFO):
        for _ in range(3):
            tasks.work()
    log = "".join(map(PrivateFormatter().format, caplog.records))
    assert "KeyError" in log and "in analyse" in log and "renters" not in log
    assert Job.objects.get().status == "failed" and "renters" not in Job.objects.get().error
