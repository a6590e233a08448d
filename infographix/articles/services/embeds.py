"""Public links. Each shows one chart as it stood when it was published, and nothing else of the article."""

import secrets
from dataclasses import replace

from django.contrib.auth.models import User
from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.http import Http404
from django.shortcuts import get_object_or_404
from django.utils import timezone

from extractor.facts import Analysis
from infographix.accounts.roles import is_editor
from infographix.articles.fingerprints import find, fingerprints
from infographix.articles.models import Article, Embed
from infographix.articles.services import access, charts, revisions
from infographix.charts.spec import ChartSpec


def can_publish(user: User, article: Article) -> bool:
    return access.is_author(user, article) or is_editor(user)


def by_chart(article: Article, analysis: Analysis) -> dict[str, Embed]:
    """The links of the charts that `analysis` still has, by chart key."""
    embeds = list(article.embeds.all())
    now = fingerprints(analysis) if embeds else {}
    return {key: embed for embed in embeds if (key := find(now, embed.anchors, embed.facts))}


@transaction.atomic
def publish(article: Article, user: User, key: str) -> Embed:
    """Turns the chart's link on, or brings the link that it has up to date."""
    _require_publisher(user, article)
    access.lock(article)
    revision = revisions.current(article)
    analysis = revision.snapshot.analysis
    chart = fingerprints(analysis).get(key)
    if chart is None:
        raise Http404
    embed = by_chart(article, analysis).get(key) or Embed(article=article, token=secrets.token_urlsafe(24))
    embed.revision, embed.chart_key, embed.by, embed.at = revision, key, user, timezone.now()
    embed.anchors, embed.facts = chart.anchors, chart.facts
    embed.save()
    return embed


def revoke(article: Article, user: User, token: str) -> None:
    _require_publisher(user, article)
    get_object_or_404(article.embeds, token=token).delete()


def public_chart(token: str) -> ChartSpec:
    embed = get_object_or_404(Embed.objects.select_related("revision"), token=token, article__deleted_at=None)
    spec = charts.chart_of(embed.revision, embed.chart_key)
    return replace(spec, data=tuple(replace(datum, sentence="") for datum in spec.data), warnings=())


def _require_publisher(user: User, article: Article) -> None:
    if not can_publish(user, article):
        raise PermissionDenied("Only the article's author or an editor can turn a public link on or off.")
