import pytest
from django.test import Client

from infographix.accounts import tokens
from tests.server.samples import analysis_of


class TokenClient(Client):
    """Takes paths under /api/v1, or whole URLs."""

    def __init__(self, user):
        super().__init__(headers={"Authorization": f"Bearer {tokens.create(user, 'test')}"})

    def call(self, method, path, body=None, **headers):
        url = path if path.startswith("http") else f"/api/v1{path}"
        data = "" if body is None else body if isinstance(body, bytes) else self._encode_json(body, "application/json")
        return self.generic(method, url, data, "application/json", headers=headers)


@pytest.fixture
def api_as(db):
    return lambda user: TokenClient(user).call


@pytest.fixture
def api(api_as, owner):
    return api_as(owner)


@pytest.fixture
def article(make_article):
    return make_article(analysis_of())


@pytest.fixture
def path(article):
    return f"/articles/{article.pk}"


@pytest.fixture
def services(postgres, redis_server):
    return {"DATABASE_URL": postgres.new_database(), "REDIS_URL": redis_server.url}


@pytest.fixture(params=["embedded", "services"])
def backend(request):
    """The environment for SQLite and the spool, and then for PostgreSQL and Redis."""
    return request.getfixturevalue("services") if request.param == "services" else {}
