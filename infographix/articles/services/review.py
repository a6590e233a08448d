"""From draft to approved, and noticing when a chart's facts change afterwards."""

from collections.abc import Iterable

from django.contrib.auth.models import User
from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.utils import timezone

from extractor.errors import InputError
from extractor.facts import Analysis
from infographix.accounts.roles import is_editor
from infographix.articles.fingerprints import find, fingerprints
from infographix.articles.models import Article, ChartRecord, Export, Stage, StageChange
from infographix.articles.services import access, jobs, revisions
from infographix.refusals import Conflict


def allowed_stages(article: Article, user: User) -> list[str]:
    """Where this person may move the article. An approved article can be approved again after a change."""
    stages = []
    if access.is_author(user, article) or is_editor(user):
        stages += [stage.value for stage in (Stage.DRAFT, Stage.IN_REVIEW) if stage != article.stage]
    return [*stages, Stage.APPROVED.value] if is_editor(user) else stages


@transaction.atomic
def set_stage(article: Article, user: User, stage: str, base: int | None = None) -> None:
    """With `base`, refuses if the article has changed since that revision, so nobody approves what they never saw."""
    if stage not in Stage.values:
        raise InputError(f"The stage must be one of {', '.join(Stage.values)}.")
    access.lock(article)
    if stage == Stage.APPROVED:
        access.require_editor(user, "approve an article")
        if jobs.is_pending(jobs.job_of(article)):
            raise Conflict("The article is being analysed. Approve it when that is done.")
    elif stage == article.stage:
        return
    elif stage not in allowed_stages(article, user):
        raise PermissionDenied("Only the article's author or an editor can change its stage.")
    if base is not None:
        revisions.require_latest(article, base)
    article.stage_changes.create(stage=stage, revision=revisions.current(article), by=user)
    article.stage, article.updated_at = stage, timezone.now()
    article.save(update_fields=["stage", "updated_at"])


def stage_changes(article: Article) -> list[StageChange]:
    """Newest first."""
    return list(article.stage_changes.select_related("by"))


def approval(article: Article) -> StageChange | None:
    """The approval in force."""
    if article.stage != Stage.APPROVED:
        return None
    return article.stage_changes.select_related("revision", "by").first()


def record_export(article: Article, user: User, analysis: Analysis, keys: Iterable[str]) -> None:
    charts = fingerprints(analysis)
    exported = [charts[key] for key in keys]
    with transaction.atomic():
        article.exports.filter(facts__in=[chart.facts for chart in exported]).delete()
        Export.objects.bulk_create(Export(article=article, by=user, **vars(chart)) for chart in exported)


def out_of_date(article: Article, analysis: Analysis) -> dict[str, str]:
    """By chart key, a sentence for each chart whose facts differ from those approved, embedded or last exported."""
    records: dict[str, list[ChartRecord]] = {
        "exported": list(article.exports.all()),
        "made public": list(article.embeds.all()),
    }
    approved = approval(article)
    if not approved and not any(records.values()):
        return {}
    charts = fingerprints(analysis)
    since: dict[str, list[str]] = {key: [] for key in charts}
    if approved:
        known = {chart.facts for chart in fingerprints(approved.revision.snapshot.analysis).values()}
        for key in (key for key, chart in charts.items() if chart.facts not in known):
            since[key].append("approved")
    for event, rows in records.items():
        last = {find(charts, row.anchors, row.facts): row.facts for row in rows}
        for key in (key for key, chart in charts.items() if last.get(key, chart.facts) != chart.facts):
            since[key].append(event)
    return {
        key: f"Its facts have changed since it was {' and '.join(events)}." for key, events in since.items() if events
    }
