"""An article's history. A save names the revision it started from, so nobody's work is overwritten unseen."""

import json

from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import QuerySet
from django.shortcuts import get_object_or_404
from django.utils import timezone

from extractor.facts import Analysis
from infographix.accounts.roles import display_name
from infographix.articles import word_index
from infographix.articles.models import Article, Job, Revision, Status
from infographix.articles.services import access
from infographix.editing import Edit, Snapshot, apply, carry_over, summarise
from infographix.refusals import Conflict
from infographix.storable import one_line, storable


class StaleRevision(Conflict):
    def __init__(self, latest: Revision) -> None:
        super().__init__(f"{latest.author_name} has saved this article since; its latest revision is {latest.number}.")
        self.latest = latest


def latest(article: Article) -> Revision | None:
    """None until the first analysis is done."""
    return get(article, article.revision_number) if article.revision_number else None


def current(article: Article) -> Revision:
    revision = latest(article)
    if revision is None:
        raise Conflict("The article has not been analysed yet.")
    return revision


def get(article: Article, number: int) -> Revision:
    return get_object_or_404(article.revisions.select_related("author"), number=number)


def history(article: Article) -> QuerySet[Revision]:
    """Newest first, without loading the snapshots."""
    return article.revisions.select_related("author").defer("data")


def require_latest(article: Article, base: int) -> None:
    if base != article.revision_number:
        raise StaleRevision(current(article))


def starting_from(article: Article, base: int) -> Snapshot:
    """The snapshot to change, if `base` is still the latest revision."""
    require_latest(article, base)
    return current(article).snapshot


@transaction.atomic
def save(article: Article, user: User, base: int, snapshot: Snapshot, summary: str) -> Revision:
    access.lock(article)
    require_latest(article, base)
    # Going back to an older revision may bring back an older text.
    done = Job.objects.filter(pk=article.pk, status=Status.DONE)
    if done.exclude(text=snapshot.analysis.text).update(text=snapshot.analysis.text):
        word_index.update(article, snapshot.analysis.text)
    return _append(article, user, snapshot, summary)


def edit(article: Article, user: User, base: int, *edits: Edit) -> Revision:
    """Applies the edits in order and saves them as one revision, or saves nothing."""
    snapshot, summaries = starting_from(article, base), []
    for each in edits:
        before, snapshot = snapshot, apply(snapshot, each)
        summaries.append(summarise(before, each))
    return save(article, user, base, snapshot, "; ".join(summaries))


def restore(article: Article, user: User, base: int, number: int) -> Revision:
    """Saves a copy of an earlier revision as the latest."""
    return save(article, user, base, get(article, number).snapshot, f"Restored revision {number}")


def add_analysis(article: Article, analysis: Analysis) -> Revision:
    """Adds the model's output. The caller holds the article's lock, so every save until now is carried over."""
    previous = latest(article)
    if previous is None:
        return _append(article, None, Snapshot.first(analysis), "Analysed the text")
    revised = previous.snapshot.analysis.text != analysis.text
    summary = f"Analysed the text as revised by {display_name(article.job.requested_by)}"
    return _append(article, None, carry_over(previous.snapshot, analysis), summary if revised else "Analysed again")


def _append(article: Article, user: User | None, snapshot: Snapshot, summary: str) -> Revision:
    figures = snapshot.analysis.figures
    article.revision_number += 1
    article.updated_at = timezone.now()
    article.share_count = sum(figure.kind == "share" and not figure.dismissed for figure in figures)
    article.chart_count = len(snapshot.analysis.groups)
    article.save(update_fields=["revision_number", "updated_at", "share_count", "chart_count"])
    return article.revisions.create(
        number=article.revision_number,
        author=user,
        summary=one_line(summary, 300),
        data=storable(json.dumps(snapshot.to_json(), ensure_ascii=False, separators=(",", ":"))),
    )
