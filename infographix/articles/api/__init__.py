"""/api/v1/, for a newsroom's CMS. The page's download links use it too."""

from django.http import Http404, HttpRequest, HttpResponse
from django.urls import URLPattern, URLResolver
from django.views.decorators.cache import cache_page
from django.views.decorators.http import require_safe
from ninja import NinjaAPI
from ninja.errors import AuthenticationError, HttpError, ValidationError

from infographix.articles.api import articles, corrections, files
from infographix.articles.api.authentication import BearerToken
from infographix.refusals import NOT_FOUND, Refusal
from infographix.storable import one_line

api = NinjaAPI(
    title="Infographix",
    version="1",
    description="Submit articles, correct what was found in them, and export their charts.",
    urls_namespace="api",
    docs_url=None,  # its page would load from a CDN
    docs_decorator=lambda view: require_safe(cache_page(600)(view)),  # the document is public and slow to build
    auth=BearerToken(),
)
for _module in (articles, corrections, files):
    api.add_router("", _module.router)


@api.exception_handler(ValidationError)
def _invalid(request: HttpRequest, error: ValidationError) -> HttpResponse:
    def described(fault: dict) -> str:
        where = fault["loc"][2:] or ["body"] if fault["loc"][0] == "body" else fault["loc"][-1:]
        return one_line(f"{'.'.join(map(str, where))}: {fault['msg']}.", 300)

    return Refusal(422, "invalid", " ".join(map(described, error.errors[:5]))).as_json()


@api.exception_handler(AuthenticationError)
def _unknown(request: HttpRequest, error: AuthenticationError) -> HttpResponse:
    response = Refusal(401, "unauthorized", "Send a valid token in the header “Authorization: Bearer TOKEN”.").as_json()
    response["WWW-Authenticate"] = "Bearer"
    return response


@api.exception_handler(HttpError)
def _malformed(request: HttpRequest, error: HttpError) -> HttpResponse:
    return Refusal(400, "malformed", "The request's body is not valid JSON.").as_json()


@api.exception_handler(Http404)
def _absent(request: HttpRequest, error: Http404) -> HttpResponse:
    return NOT_FOUND.as_json()


@api.exception_handler(Exception)
def _pass_on(request: HttpRequest, error: Exception) -> HttpResponse:
    raise error  # to RefusalMiddleware; ninja would keep it while DEBUG is on


def urls() -> tuple[list[URLPattern | URLResolver], str, str]:
    patterns, app_name, namespace = api.urls
    for pattern in patterns:
        # The API checks its callers itself, and refuses a stranger rather than redirecting.
        pattern.callback.login_required = False  # type: ignore[union-attr]
    return patterns, app_name, namespace
