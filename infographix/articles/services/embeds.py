"""Public links. Each shows one chart as it stood when it was published, and nothing else of the article."""

import math
import secrets
from dataclasses import dataclass, replace
from functools import lru_cache

from django.contrib.auth.models import User
from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.db.models import prefetch_related_objects
from django.http import Http404
from django.shortcuts import get_object_or_404
from django.templatetags.static import static
from django.utils import timezone
from django.utils.html import format_html

from extractor.facts import Analysis
from infographix.accounts.roles import is_editor
from infographix.articles.fingerprints import find, fingerprints
from infographix.articles.models import Article, Embed
from infographix.articles.services import access, charts, house_style, revisions
from infographix.charts.embed import WIDTHS, to_html
from infographix.charts.house import HouseStyle
from infographix.charts.layout import lay_out
from infographix.charts.spec import ChartSpec
from infographix.storable import storable


@dataclass(frozen=True)
class Link:
    chart: ChartSpec | None
    embed: Embed | None
    stale: bool = False  # the facts differ from the public ones
    changed: bool = False  # anything does
    code: str = ""  # HTML to paste into a story


def can_publish(user: User, article: Article) -> bool:
    return access.is_author(user, article) or is_editor(user)


def by_chart(article: Article, analysis: Analysis) -> dict[str, Embed]:
    """The links of the charts that `analysis` still has, by chart key."""
    embeds = list(article.embeds.all())
    now = fingerprints(analysis) if embeds else {}
    return {key: embed for embed in embeds if (key := find(now, embed.anchors, embed.facts))}


@transaction.atomic
def publish(article: Article, user: User, key: str, base: int | None = None) -> Embed:
    """Turns the chart's link on, or brings the link that it has up to date."""
    _require_publisher(user, article)
    access.lock(article)
    if base is not None:
        revisions.require_latest(article, base)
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
    get_object_or_404(article.embeds, token=storable(token)).delete()


def revoke_chart(article: Article, user: User, key: str) -> None:
    embed = by_chart(article, revisions.current(article).snapshot.analysis).get(key)
    if embed is None:
        raise Http404
    revoke(article, user, embed.token)


def overview(article: Article, site: str) -> list[Link]:
    """Every chart with its link, then any link whose chart has since gone, so that it can still be revoked."""
    revision = revisions.latest(article)
    if revision is None:
        return []
    prefetch_related_objects([article], "embeds__revision")
    house = house_style.current()
    links, now = by_chart(article, revision.snapshot.analysis), fingerprints(revision.snapshot.analysis)
    rows = []
    for spec in charts.charts_of(revision):
        if embed := links.get(spec.key):
            changed = _public(embed) != replace(_bare(spec), key=embed.chart_key)
            rows.append(Link(spec, embed, embed.facts != now[spec.key].facts, changed, _iframe(embed, site, house)))
        else:
            rows.append(Link(spec, None))
    gone = [embed for embed in article.embeds.all() if embed not in links.values()]
    return rows + [Link(None, embed, stale=True, code=_iframe(embed, site, house)) for embed in gone]


def _iframe(embed: Embed, site: str, house: HouseStyle | None) -> str:
    spec = _public(embed)
    height = max(lay_out(spec, width, house=house).height for width in WIDTHS[:2])
    tag = (
        '<iframe src="{}{}" title="{}" height="{}" loading="lazy" style="width:100%;max-width:{}px;border:0"></iframe>'
    )
    return format_html(tag, site, embed.get_absolute_url(), spec.headline, math.ceil(height), WIDTHS[1])


def public_page(token: str) -> str:
    embed = get_object_or_404(Embed.objects.select_related("revision"), token=token, article__deleted_at=None)
    return _page(_public(embed), house_style.current())


@lru_cache(maxsize=64)
def _page(spec: ChartSpec, house: HouseStyle | None) -> str:
    return to_html(spec, house, plotly_url=static("plotly/plotly.min.js"))


def _public(embed: Embed) -> ChartSpec:
    return _bare(charts.chart_of(embed.revision, embed.chart_key))


def _bare(spec: ChartSpec) -> ChartSpec:
    return replace(spec, data=tuple(replace(datum, sentence="") for datum in spec.data), warnings=())


def _require_publisher(user: User, article: Article) -> None:
    if not can_publish(user, article):
        raise PermissionDenied("Only the article's author or an editor can turn a public link on or off.")
