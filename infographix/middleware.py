from collections.abc import Callable

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.deprecation import MiddlewareMixin

from infographix.refusals import Refusal, refusal_for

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


def refuse(request: HttpRequest, refusal: Refusal) -> HttpResponse:
    """A page for a browser that is navigating, JSON for everything else."""
    if request.path.startswith("/api/") or "text/html" not in request.headers.get("Accept", ""):
        return refusal.as_json()
    response = render(request, "refusal.html", {"refusal": refusal}, status=refusal.status)
    for name, value in refusal.headers.items():
        response[name] = value
    return response


class RefusalMiddleware(MiddlewareMixin):
    """Answers the errors that services raise, so that views need catch only those they can show better."""

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        refusal = refusal_for(error)
        return refuse(request, refusal) if refusal else None
