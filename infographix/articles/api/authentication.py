from django.conf import settings
from django.contrib.auth.models import User
from django.http import HttpRequest
from ninja.security import APIKeyCookie, HttpBearer

from infographix.accounts import tokens


class BearerToken(HttpBearer):
    def authenticate(self, request: HttpRequest, token: str) -> User | None:
        return tokens.owner_of(token)


class Session(APIKeyCookie):
    """For the page's own download links. Only GET routes take it."""

    param_name = settings.SESSION_COOKIE_NAME

    def authenticate(self, request: HttpRequest, key: str | None) -> User | None:
        return request.user if isinstance(request.user, User) else None


def caller(request: HttpRequest) -> User:
    return request.auth  # type: ignore[attr-defined]
