"""A revision's charts."""

from datetime import date
from functools import lru_cache
from typing import Any

from django.http import Http404

from infographix.articles.models import Article, Revision
from infographix.charts.choosing import choose_charts
from infographix.charts.spec import ChartSpec

POSTER_CHARTS = 4


def charts_of(revision: Revision) -> list[ChartSpec]:
    """Best first."""
    return list(_chosen(revision, revision.data, date.today()))


@lru_cache(maxsize=64)
def _chosen(revision: Revision, data: str, today: date) -> list[ChartSpec]:
    """A page asks once for each chart. `data` tells apart revisions that reuse an id, and "now" moves with the day."""
    return choose_charts(revision.snapshot.analysis, revision.snapshot.choices)


def chart_of(revision: Revision, key: str) -> ChartSpec:
    for spec in charts_of(revision):
        if spec.key == key:
            return spec
    raise Http404


def poster_of(article: Article, revision: Revision) -> tuple[list[ChartSpec], dict[str, Any]]:
    """The poster's charts and options: as chosen, or else the best charts under the article's title."""
    snapshot = revision.snapshot
    specs = {spec.key: spec for spec in charts_of(revision)}
    chosen = [specs[key] for key in snapshot.choices.poster_keys(snapshot.analysis) if key in specs]
    shown = chosen or ([spec for spec in specs.values() if not spec.weak] or list(specs.values()))[:POSTER_CHARTS]
    poster = snapshot.choices.poster
    sources = "; ".join(dict.fromkeys(spec.source for spec in shown if spec.source))
    return shown, {
        "title": article.title if poster.title is None else poster.title,
        "subtitle": poster.subtitle or "",
        "source": sources if poster.source is None else poster.source,
        "theme": poster.theme,
        "size": poster.size,
    }
