"""Models as the API's JSON."""

from typing import Any

from django.http import HttpRequest
from django.urls import reverse

from infographix.articles.models import Article, Revision
from infographix.articles.services import charts, embeds, review, revisions


def summary(article: Article) -> dict[str, Any]:
    names = ("id", "title", "status", "stage", "created_at", "updated_at")
    plain = {name: getattr(article, name) for name in names}
    return {**plain, "author": article.author.username, "revision": article.revision_number or None}


def detail(request: HttpRequest, article: Article) -> dict[str, Any]:
    revision = revisions.latest(article)
    return {
        **summary(article),
        "shared": article.shared,
        "shared_with": sorted(article.shared_with.values_list("username", flat=True)),
        "progress": article.job.progress,
        "error": article.job.error or None,
        "analysis": revision and revision.snapshot.analysis.to_json(),
        "charts": _charts(request, article, revision) if revision else [],
    }


def _charts(request: HttpRequest, article: Article, revision: Revision) -> list[dict[str, Any]]:
    stale = review.out_of_date(article, revision.snapshot.analysis)
    public = embeds.by_chart(article, revision.snapshot.analysis)

    def file(key: str, format: str) -> str:
        return request.build_absolute_uri(reverse("api:chart", args=[article.pk, key, format]))

    return [
        {
            **{name: getattr(spec, name) for name in ("key", "form", "forms", "headline", "subtitle", "alt")},
            "figures": [datum.figure for datum in spec.data],
            "weak": spec.weak,
            "warnings": spec.warnings,
            "out_of_date": stale.get(spec.key),
            "embed": request.build_absolute_uri(public[spec.key].get_absolute_url()) if spec.key in public else None,
            "svg": file(spec.key, "svg"),
            "plotly": file(spec.key, "plotly"),
        }
        for spec in charts.charts_of(revision)
    ]
