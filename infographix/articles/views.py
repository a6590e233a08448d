"""Sharing, public embeds, fonts and the corpus download."""

from uuid import UUID

from django.conf import settings
from django.contrib import messages
from django.contrib.auth.decorators import login_not_required
from django.contrib.auth.models import User
from django.http import Http404, HttpRequest, HttpResponse, StreamingHttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.clickjacking import xframe_options_exempt
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from infographix.accounts.views import signed_in
from infographix.articles.models import Article
from infographix.articles.services import access, embeds, exports, house_style, library
from infographix.charts.embed import content_security_policy
from infographix.charts.web_fonts import STYLESHEET, web_font


@require_http_methods(["GET", "HEAD", "POST"])
def sharing(request: HttpRequest, article_id: UUID) -> HttpResponse:
    user = signed_in(request)
    article = access.get_article(user, article_id)
    if request.method == "POST":
        library.share(article, user, everyone="everyone" in request.POST, usernames=request.POST.getlist("people"))
        messages.success(request, "Sharing has been saved.")
        return redirect("articles:sharing", article.pk)
    site = request.build_absolute_uri("/").rstrip("/")
    context = {
        "article": article,
        "is_author": access.is_author(user, article),
        "colleagues": User.objects.filter(is_active=True).exclude(pk=article.author_id).order_by("username"),
        "shared_with": set(article.shared_with.all()),
        "can_publish": embeds.can_publish(user, article),
        "links": embeds.overview(article, site),
        "site": site,
        "is_local": not settings.PUBLIC_URL,
    }
    return render(request, "articles/sharing.html", context)


@require_POST
def publish(request: HttpRequest, article_id: UUID, key: str) -> HttpResponse:
    article = access.get_article(signed_in(request), article_id)
    seen = request.POST.get("revision", "")
    embeds.publish(article, signed_in(request), key, base=int(seen) if seen.isdecimal() and len(seen) < 10 else None)
    return _back_to(article, f"chart-{key}")


@require_POST
def revoke(request: HttpRequest, article_id: UUID, token: str) -> HttpResponse:
    article = access.get_article(signed_in(request), article_id)
    embeds.revoke(article, signed_in(request), token)
    messages.success(request, "The link no longer works.")
    return _back_to(article, "embeds")


def _back_to(article: Article, anchor: str) -> HttpResponse:
    return redirect(f"{reverse('articles:sharing', args=[article.pk])}#{anchor}")


@login_not_required
@require_safe
@xframe_options_exempt
def embed(request: HttpRequest, token: str) -> HttpResponse:
    headers = {
        "Content-Security-Policy": content_security_policy(),
        "Cache-Control": "public, max-age=60",  # a cache may bear a busy story's readers, yet a revocation tells soon
        "X-Robots-Tag": "noindex",
    }
    return HttpResponse(embeds.public_page(token), headers=headers)


@login_not_required
@require_safe
def font(request: HttpRequest, name: str) -> HttpResponse:
    """The sign-in page needs the shipped faces. A newsroom's own, which may be licensed, are for its people alone."""
    download = web_font(name, house_style.current() if request.user.is_authenticated else None)
    if download is None:
        raise Http404
    lasting = {} if name == STYLESHEET else {"Cache-Control": "private, max-age=31536000, immutable"}
    return HttpResponse(download.content, content_type=download.media_type, headers=lasting)


@require_safe
def corpus(request: HttpRequest) -> StreamingHttpResponse:
    headers = {"Content-Disposition": 'attachment; filename="approved.jsonl"'}
    return StreamingHttpResponse(exports.corpus(signed_in(request)), content_type="application/jsonl", headers=headers)
