"""What the chart editor's script calls. It saves through the article page."""

from uuid import UUID

from django.http import HttpRequest, JsonResponse
from django.views.decorators.http import require_GET, require_POST
from pydantic import BaseModel, Field, ValidationError

from extractor.errors import InputError
from infographix.accounts.views import signed_in
from infographix.articles.services import access, house_style, revisions
from infographix.charts.choosing import choose_charts
from infographix.charts.icons import choose_icon, search_icons
from infographix.charts.layout import lay_out
from infographix.editing import apply
from infographix.editing.choice_edits import ChangeChart
from infographix.pages.previews import preview_of

ICONS_SHOWN = 96


class Draft(BaseModel):
    revision: int = Field(ge=1, lt=2**31)
    edit: ChangeChart


@require_POST
def preview(request: HttpRequest, article_id: UUID) -> JsonResponse:
    """A chart as it would be after an edit, which may be empty. Nothing is saved."""
    article = access.get_article(signed_in(request), article_id)
    try:
        draft = Draft.model_validate_json(request.body)
    except ValidationError as error:
        first = error.errors()[0]
        raise InputError(f"{first['loc'][-1] if first['loc'] else 'request'}: {first['msg']}.") from None
    snapshot = revisions.get(article, draft.revision).snapshot
    if draft.edit.given("chart"):
        snapshot = apply(snapshot, draft.edit)
    for spec in choose_charts(snapshot.analysis, snapshot.choices):
        if spec.key == draft.edit.chart:
            scene = lay_out(spec, house=house_style.current())
            return JsonResponse(preview_of(scene) | {"icon": spec.icon or choose_icon(*spec.subject)})
    raise InputError("The article no longer has this chart.")


@require_GET
def icons(request: HttpRequest) -> JsonResponse:
    found = search_icons(request.GET.get("q", "")[:200], ICONS_SHOWN)
    return JsonResponse({"icons": [icon.name for icon in found]})
