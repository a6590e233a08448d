"""The list of articles, and what can be done to one from there."""

from typing import Any, NamedTuple
from uuid import UUID

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe

from extractor.errors import InputError
from infographix.accounts.views import signed_in
from infographix.articles.models import Stage, Status
from infographix.articles.services import access, library

PAGE_SIZE = 25
JUST_DELETED = "just_deleted"


class Filter(NamedTuple):
    label: str
    criteria: dict[str, Any]


FILTERS = {
    "": Filter("All", {}),
    **{stage: Filter(str(label), {"stage": stage}) for stage, label in Stage.choices},
    "failed": Filter("Failed", {"status": Status.FAILED}),
    "deleted": Filter("Deleted", {"deleted": True}),
}


@require_safe
def articles(request: HttpRequest) -> HttpResponse:
    user = signed_in(request)
    query, mine = request.GET.get("q", "").strip(), bool(request.GET.get("mine"))
    show = request.GET.get("show", "") if request.GET.get("show") in FILTERS else ""
    pages = Paginator(library.search(user, query, mine=mine, **FILTERS[show].criteria), PAGE_SIZE)
    page = pages.get_page(request.GET.get("page"))
    deleted_id = request.session.pop(JUST_DELETED, None)
    context = {
        "query": query,
        "mine": mine,
        "show": show,
        "filters": FILTERS,
        "page": page,
        "page_numbers": pages.get_elided_page_range(page.number, on_each_side=2, on_ends=1),
        "just_deleted": deleted_id and access.visible_to(user, deleted=True).filter(pk=deleted_id).first(),
        "days_kept": library.KEPT_AFTER_DELETION.days,
    }
    return render(request, "pages/library.html", context)


@require_POST
def rename(request: HttpRequest, article_id: UUID) -> HttpResponse:
    try:
        library.rename(access.get_article(signed_in(request), article_id), request.POST.get("title", ""))
    except InputError as error:
        messages.error(request, str(error))
    return _back_to_list(request)


@require_POST
def delete(request: HttpRequest, article_id: UUID) -> HttpResponse:
    user = signed_in(request)
    library.delete(access.get_article(user, article_id), user)
    request.session[JUST_DELETED] = str(article_id)
    return _back_to_list(request)


@require_POST
def undelete(request: HttpRequest, article_id: UUID) -> HttpResponse:
    user = signed_in(request)
    article = access.get_article(user, article_id, deleted=True)
    library.undelete(article, user)
    messages.success(request, f"“{article.title}” is back in the library.")
    return _back_to_list(request)


@require_POST
def erase(request: HttpRequest, article_id: UUID) -> HttpResponse:
    user = signed_in(request)
    library.erase(access.get_article(user, article_id, deleted=True), user)
    messages.success(request, "The article has been deleted for good.")
    return _back_to_list(request)


def _back_to_list(request: HttpRequest) -> HttpResponse:
    """Each action's address carries the search, filter and page that it was taken from."""
    return redirect(reverse("pages:library", query=request.GET))
