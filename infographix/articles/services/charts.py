"""A revision's charts."""

from django.http import Http404

from infographix.articles.models import Revision
from infographix.charts.choosing import choose_charts
from infographix.charts.spec import ChartSpec


def charts_of(revision: Revision) -> list[ChartSpec]:
    """Best first."""
    return choose_charts(revision.snapshot.analysis, revision.snapshot.choices)


def chart_of(revision: Revision, key: str) -> ChartSpec:
    for spec in charts_of(revision):
        if spec.key == key:
            return spec
    raise Http404
