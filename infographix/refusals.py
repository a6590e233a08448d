"""Why a request is turned down, and the one shape in which JSON clients are told."""

from dataclasses import dataclass

from django.core.exceptions import PermissionDenied, RequestDataTooBig
from django.http import Http404, JsonResponse

from extractor import MAX_CHARACTERS, InputError


class Conflict(Exception):
    """The request was made against a state that has since changed. The message is safe to show."""


class RateLimited(Exception):
    def __init__(self, what: str, retry_after: int) -> None:
        super().__init__(f"Too many {what}. Try again in {retry_after} seconds.")
        self.retry_after = retry_after


@dataclass(frozen=True)
class Refusal:
    status: int
    code: str
    message: str
    retry_after: int | None = None

    @property
    def headers(self) -> dict[str, str]:
        return {"Retry-After": str(self.retry_after)} if self.retry_after else {}

    def as_json(self) -> JsonResponse:
        body = {"error": {"code": self.code, "message": self.message}}
        return JsonResponse(body, status=self.status, headers=self.headers)


NOT_FOUND = Refusal(404, "not_found", "There is nothing here, or it has not been shared with you.")
TOO_LARGE = Refusal(
    413, "too_large", f"That is too large to send. An article may hold up to {MAX_CHARACTERS:,} characters."
)


def refusal_for(error: Exception) -> Refusal | None:
    """None if the error is a fault of ours."""
    match error:
        case InputError():
            return Refusal(422, "invalid", str(error))
        case Conflict():
            return Refusal(409, "conflict", str(error))
        case RateLimited():
            return Refusal(429, "rate_limited", str(error), error.retry_after)
        case PermissionDenied():
            return Refusal(403, "forbidden", str(error) or "You may not do that.")
        case Http404():
            return NOT_FOUND
        case RequestDataTooBig():
            return TOO_LARGE
    return None
