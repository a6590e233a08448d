"""The first page: text or a file goes in."""

from importlib.resources import files

from django.conf import settings
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_POST

import extractor
from extractor.errors import InputError
from extractor.files import MAX_BYTES, SUFFIXES, read_article
from infographix.accounts import limits
from infographix.accounts.views import signed_in
from infographix.articles.models import Article
from infographix.articles.services import library, submission
from infographix.refusals import RateLimited, refusal_for

EXAMPLE = (files("infographix.pages") / "example.txt").read_text(encoding="utf-8")
RECENT = 6


@require_http_methods(["GET", "HEAD", "POST"])
def paste(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return _page(request)
    # The page's script posts here itself, since a plain form would turn each line end into CRLF.
    if request.headers.get("Accept") == "application/json":
        return JsonResponse({"url": _submit(request).get_absolute_url()}, status=201)
    try:
        return redirect(_submit(request))
    except (InputError, RateLimited) as error:
        refusal = refusal_for(error)
        assert refusal
        response = _page(request, refusal.message)
        response.status_code = refusal.status
        return response


@require_POST
def read_file(request: HttpRequest) -> JsonResponse:
    """A file's text, so that it can be checked in the box before it is analysed."""
    return JsonResponse({"text": _uploaded_text(request)})


def _submit(request: HttpRequest) -> Article:
    text = _uploaded_text(request) if request.FILES else request.POST.get("text", "")
    return submission.submit(signed_in(request), text, request.POST.get("title", ""))


def _uploaded_text(request: HttpRequest) -> str:
    upload = request.FILES.get("file")
    if upload is None:
        raise InputError("No file was sent.")
    limits.spend("uploads", str(request.user.pk), settings.SUBMISSIONS_PER_MINUTE)
    return read_article(upload.read(MAX_BYTES + 1), upload.name or "")


def _page(request: HttpRequest, error: str = "") -> HttpResponse:
    context = {
        "error": error,
        "text": request.POST.get("text", ""),
        "title": request.POST.get("title", ""),
        "example": EXAMPLE,
        "recent": library.search(signed_in(request))[:RECENT],
        "suffixes": ",".join(SUFFIXES),
        "max_bytes": MAX_BYTES,
        "max_characters": extractor.MAX_CHARACTERS,
    }
    return render(request, "pages/paste.html", context)
