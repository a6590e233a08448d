"""What the article page's scripts call. These are the page's own, and no part of the public API."""

from typing import Annotated, TypeVar
from uuid import UUID

from django.core.paginator import Paginator
from django.http import HttpRequest, JsonResponse
from django.views.decorators.http import require_GET, require_POST
from pydantic import BaseModel, Field, ValidationError

from extractor.errors import InputError
from infographix.accounts.views import signed_in
from infographix.articles.models import Article
from infographix.articles.services import access, charts, library, review, revisions
from infographix.charts.sizes import MAX_WIDTH, MIN_WIDTH
from infographix.desk import saving, state
from infographix.desk.tokens import digest

PLOTS_WITH_A_SAVE = 2
PLOTS_AT_ONCE = 12
HISTORY_PAGE = 50

Width = Annotated[int, Field(ge=MIN_WIDTH, le=MAX_WIDTH)]
Form = TypeVar("Form", bound=BaseModel)


class Save(saving.Change):
    """With what the page already has, so that the answer holds only what is new to it."""

    text: str = ""
    width: Width | None = None
    charts: list[str] = []


class PlotsWanted(BaseModel):
    revision: saving.Number
    width: Width
    keys: str


class NewStage(BaseModel):
    revision: saving.Number
    stage: str


class NewTitle(BaseModel):
    title: str


@require_GET
def pulse(request: HttpRequest, article_id: UUID) -> JsonResponse:
    return JsonResponse(state.pulse(_article(request, article_id)))


@require_GET
def current_state(request: HttpRequest, article_id: UUID) -> JsonResponse:
    article = _article(request, article_id)
    revision = revisions.current(article)
    specs = charts.charts_of(revision)
    return JsonResponse(state.page_state(article, signed_in(request), revision, specs, request.GET.get("text", "")))


@require_POST
def edit(request: HttpRequest, article_id: UUID) -> JsonResponse:
    """Answers with the new state and the charts that changed, so that a correction is one round trip."""
    user, article = signed_in(request), _article(request, article_id)
    save = _read(Save, request)
    saved = saving.save(article, user, save)
    revision = saved if saved.number == article.revision_number else revisions.current(article)
    specs = charts.charts_of(revision)
    answer = state.page_state(article, user, revision, specs, save.text) | {"holds_change": saved.number}
    if save.width:
        changed = [spec for spec in specs if digest(spec) not in save.charts]
        figure = (save.edit or {}).get("figure")
        changed.sort(key=lambda spec: all(datum.figure != figure for datum in spec.data))
        answer["plots"] = state.plots(changed[:PLOTS_WITH_A_SAVE], save.width)
    return JsonResponse(answer)


@require_GET
def plots(request: HttpRequest, article_id: UUID) -> JsonResponse:
    article, wanted = _article(request, article_id), _read(PlotsWanted, request)
    keys = wanted.keys.split(",")[:PLOTS_AT_ONCE]
    specs = [spec for spec in charts.charts_of(revisions.get(article, wanted.revision)) if spec.key in keys]
    return JsonResponse(state.plots(specs, wanted.width))


@require_GET
def history(request: HttpRequest, article_id: UUID) -> JsonResponse:
    page = Paginator(revisions.history(_article(request, article_id)), HISTORY_PAGE).get_page(request.GET.get("page"))
    return JsonResponse({"revisions": [state.revision_json(revision) for revision in page], "more": page.has_next()})


@require_POST
def stage(request: HttpRequest, article_id: UUID) -> JsonResponse:
    article, wanted = _article(request, article_id), _read(NewStage, request)
    review.set_stage(article, signed_in(request), wanted.stage, wanted.revision)
    return JsonResponse(state.pulse(article))


@require_POST
def title(request: HttpRequest, article_id: UUID) -> JsonResponse:
    article = _article(request, article_id)
    library.rename(article, _read(NewTitle, request).title)
    return JsonResponse(state.pulse(article))


def _article(request: HttpRequest, article_id: UUID) -> Article:
    return access.get_article(signed_in(request), article_id)


def _read(form: type[Form], request: HttpRequest) -> Form:
    try:
        if request.method == "GET":
            return form.model_validate(request.GET.dict())
        return form.model_validate_json(request.body)
    except ValidationError as error:
        first = error.errors()[0]
        raise InputError(f"{'.'.join(map(str, first['loc'])) or 'request'}: {first['msg']}.") from None
