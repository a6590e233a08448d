"""The pages: an article, the wait for its first analysis, and its text."""

from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_GET, require_http_methods, require_POST

from extractor.errors import InputError
from infographix.accounts.views import signed_in
from infographix.articles.models import Article
from infographix.articles.services import access, charts, revisions, submission
from infographix.charts.export import FORMATS
from infographix.desk.state import page_state, pulse
from infographix.desk.tokens import digest
from infographix.refusals import Conflict, RateLimited, refusal_for

REVISED_MEANWHILE = (
    "Someone changed the text while you were editing it. Yours is still in the box: open the article in another tab "
    "to see theirs, or save again to replace it."
)


@require_GET
@never_cache  # else the Back button would show an older revision
@ensure_csrf_cookie
def article_page(request: HttpRequest, article_id: UUID) -> HttpResponse:
    user = signed_in(request)
    article = access.get_article(user, article_id)
    revision = revisions.latest(article)
    if revision is None:
        return render(request, "desk/waiting.html", {"article": article, "pulse": pulse(article)})
    state = page_state(article, user, revision, charts.charts_of(revision))
    context = {"article": article, "state": state | {"formats": FORMATS}, "is_author": access.is_author(user, article)}
    return render(request, "desk/article.html", context)


@require_http_methods(["GET", "POST"])
def text_page(request: HttpRequest, article_id: UUID) -> HttpResponse:
    user = signed_in(request)
    article = access.get_article(user, article_id)
    context = {"article": article, "text": article.text, "started_from": digest(article.text.split())}
    if request.method == "GET":
        return render(request, "desk/text.html", context)
    text = request.POST.get("text", "")
    try:
        _require_same_text(article, request.POST.get("started_from", ""))
        submission.revise(article, user, text)
    except (InputError, Conflict, RateLimited) as error:
        refusal = refusal_for(error)
        context |= {"text": text, "error": str(error)}
        return render(request, "desk/text.html", context, status=refusal.status if refusal else 400)
    return redirect(article)


@require_POST
def analyse_again(request: HttpRequest, article_id: UUID) -> HttpResponse:
    user = signed_in(request)
    article = access.get_article(user, article_id)
    try:
        submission.revise(article, user)
    except RateLimited as error:
        messages.error(request, str(error))
    return redirect(article)


def _require_same_text(article: Article, started_from: str) -> None:
    if started_from != digest(article.text.split()):
        raise Conflict(REVISED_MEANWHILE)
