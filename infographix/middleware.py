from collections.abc import Callable

from django.conf import settings
from django.core.exceptions import DisallowedHost, RequestDataTooBig
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.template.loader import render_to_string
from django.utils.deprecation import MiddlewareMixin

from infographix.refusals import NOT_FOUND, TOO_LARGE, Refusal, refusal_for

View = Callable[[HttpRequest], HttpResponse]

# plotly.js adds its rules to an empty <style>, which this hash admits, and styles its marks by attribute.
EMPTY_STYLE = "'sha256-47DEQpj8HBSa+/TImW+5JCeuQeRkm5NMpJWZG3hSuFU='"
PAGE_POLICY = (
    f"default-src 'none'; script-src 'self'; style-src 'self' {EMPTY_STYLE}; style-src-attr 'unsafe-inline'; "
    "img-src 'self' data: blob:; font-src 'self' data:; connect-src 'self'; "
    "base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)


def protective_headers(get_response: View) -> View:
    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        response.headers.setdefault("Content-Security-Policy", PAGE_POLICY)
        response.headers.setdefault("Cache-Control", "private, no-cache")
        return response

    return middleware


def _is_api(request: HttpRequest) -> bool:
    return request.path.startswith("/api/")


def refuse(request: HttpRequest, refusal: Refusal) -> HttpResponse:
    """A page for a browser that is navigating, JSON for everything else."""
    if "text/html" not in request.headers.get("Accept", "") or (_is_api(request) and not _has_session(request)):
        return refusal.as_json()
    # A fault of ours may lie in the database, so its page must not need the session.
    page = render_to_string("refusal.html", {"refusal": refusal}, request if refusal.status < 500 else None)
    return HttpResponse(page, status=refusal.status, headers=refusal.headers)


def _has_session(request: HttpRequest) -> bool:
    return settings.SESSION_COOKIE_NAME in request.COOKIES


class RefusalMiddleware(MiddlewareMixin):
    """Answers the errors that services raise, so that views need catch only those they can show better."""

    def process_request(self, request: HttpRequest) -> HttpResponse | None:
        length = request.headers.get("Content-Length", "")
        is_upload = request.content_type == "multipart/form-data" and not _is_api(request)
        limit = settings.MAX_REQUEST_BYTES if is_upload else settings.DATA_UPLOAD_MAX_MEMORY_SIZE
        return refuse(request, TOO_LARGE) if length.isdecimal() and int(length) > limit else None

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        refusal = refusal_for(error)
        return refuse(request, refusal) if refusal else None

    def process_response(self, request: HttpRequest, response: HttpResponseBase) -> HttpResponseBase:
        if response.status_code != 405:
            return response
        refused = refuse(request, Refusal(405, "wrong_method", f"This address takes {response['Allow']}."))
        refused["Allow"] = response["Allow"]
        return refused


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if isinstance(exception, DisallowedHost):
        return Refusal(400, "wrong_host", "Infographix does not answer to this name. Set INFOGRAPHIX_URL.").as_json()
    if isinstance(exception, RequestDataTooBig):
        return refuse(request, TOO_LARGE)
    return refuse(request, Refusal(400, "malformed", "The request could not be read."))


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    return refuse(request, NOT_FOUND)


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    return refuse(request, Refusal(403, "forbidden", "This page has expired. Go back, reload it and try again."))


def server_error(request: HttpRequest) -> HttpResponse:
    return refuse(request, Refusal(500, "server_error", "Something went wrong on the server. Its log has the place."))
