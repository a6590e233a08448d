"""Several of an article's charts as one infographic. The page saves through the article page's edit call."""

from collections.abc import Mapping
from typing import Any
from uuid import UUID

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_GET, require_safe

from infographix.accounts.views import signed_in
from infographix.articles.services import access, charts, house_style, revisions
from infographix.charts.export import POSTER_FORMATS
from infographix.charts.forms import FORM_LABELS
from infographix.charts.poster import DEFAULT_SIZE, MOST_CHARTS, lay_out_poster
from infographix.charts.spec import ChartSpec
from infographix.pages.previews import preview_of

WORDS = ("title", "subtitle", "source")


@require_safe
@never_cache  # else the Back button would show an older revision
def poster(request: HttpRequest, article_id: UUID) -> HttpResponse:
    article = access.get_article(signed_in(request), article_id)
    revision = revisions.latest(article)
    if revision is None:
        return redirect(article)
    shown, options = charts.poster_of(article, revision)
    chosen = revision.snapshot.choices.poster
    state = {
        "revision": revision.number,
        "choices": {name: getattr(chosen, name) for name in (*WORDS, "theme", "size")}
        | {"charts": [spec.key for spec in shown] if chosen.charts else None},
        "printed": _printed(shown, options),
    }
    context = {
        "article": article,
        "state": state,
        "charts": [(spec, FORM_LABELS[spec.form]) for spec in charts.charts_of(revision)],
        "formats": POSTER_FORMATS,
        "default_size": DEFAULT_SIZE,
        "most_charts": MOST_CHARTS,
    }
    return render(request, "pages/poster.html", context)


@require_GET
def preview(request: HttpRequest, article_id: UUID) -> JsonResponse:
    """The poster as last saved, with the words and charts that it came to have."""
    article = access.get_article(signed_in(request), article_id)
    revision = revisions.current(article)
    specs, options = charts.poster_of(article, revision)
    scene = lay_out_poster(specs, house=house_style.current(), **options)
    warnings = [*dict.fromkeys(warning for spec in specs for warning in spec.warnings), *scene.warnings]
    about = {"printed": _printed(specs, options), "warnings": warnings, "revision": revision.number}
    return JsonResponse(preview_of(scene) | about)


def _printed(specs: list[ChartSpec], options: Mapping[str, Any]) -> dict[str, Any]:
    return {name: options[name] for name in WORDS} | {"charts": [spec.key for spec in specs]}
