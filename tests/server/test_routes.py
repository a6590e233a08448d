"""Every route in the URLconf, with every method, as the owner, an editor, another reporter and a stranger."""

import re
from typing import NamedTuple

import pytest
from django.db import transaction
from django.test import Client
from django.urls import URLResolver, get_resolver, reverse

from infographix.accounts import tokens
from infographix.articles.models import Article
from infographix.articles.services import embeds

METHODS = ("GET", "POST", "PUT", "PATCH", "DELETE")
PUBLIC = {"healthz", "readyz", "accounts:sign_in", "accounts:local_sign_in", "articles:embed", "articles:font"}
PUBLIC |= {"api:openapi-json", "api:api-root"}
EDITORS_ONLY = {("GET", "articles:corpus"), ("POST", "pages:house_style"), ("POST", "pages:remove_house_style")}
EDITORS_ONLY |= {("POST", "pages:house_style_preview")}
AUTHOR_ONLY = {("POST", "articles:sharing"), ("DELETE", "api:article"), ("POST", "pages:delete")}
AUTHOR_OR_EDITOR = {
    ("POST", "articles:publish"),
    ("POST", "articles:revoke"),
    ("PUT", "api:embed"),
    ("DELETE", "api:embed"),
}
WHEN_DELETED = {"api:undelete", "pages:undelete", "pages:erase"}
# The API checks a body before it looks for the article.
BODIES = {
    "api:correct_figure": {"revision": 1, "kind": "rate"},
    "api:change_chart": {"revision": 1, "theme": "dark"},
    "api:edit": {"revision": 1, "edits": [{"op": "accept", "figures": [0]}]},
    "api:restore": {"revision": 1},
}


class Route(NamedTuple):
    name: str
    parameters: tuple[str, ...]


def routes_in(patterns, namespace="", parameters=()):
    for entry in patterns:
        own = (*parameters, *entry.pattern.regex.groupindex)
        if not isinstance(entry, URLResolver):
            yield Route(namespace + (entry.name or "unnamed"), own)
        elif entry.namespace != "admin":
            yield from routes_in(entry.url_patterns, f"{entry.namespace}:" if entry.namespace else namespace, own)


ROUTES = sorted(set(routes_in(get_resolver().url_patterns)))
PRIVATE = [route for route in ROUTES if route.name not in PUBLIC]
OF_AN_ARTICLE = [route for route in ROUTES if "article_id" in route.parameters]


@pytest.fixture
def visit(article, owner):
    """Gives the responses to each method that the route takes, and undoes whatever they did."""
    tokens.create(owner, "test")
    values = {"article_id": article.pk, "key": "c0", "index": 0, "number": 1, "format": "svg", "name": "charts.css"}
    values |= {"token": embeds.publish(article, owner, "c0").token, "token_id": owner.api_tokens.get().pk}

    def visit(route, user):
        url = reverse(route.name, kwargs={name: values[name] for name in route.parameters})
        responses = {}
        for method in METHODS:
            with transaction.atomic():
                if route.name in WHEN_DELETED:
                    Article.objects.update(deleted_at=article.created_at)
                client = Client(headers={"Authorization": f"Bearer {tokens.create(user, 'test')}"} if user else {})
                if user:
                    client.force_login(user)
                body = "" if method == "GET" else client._encode_json(BODIES.get(route.name, {}), "application/json")
                responses[method] = client.generic(method, url, body, "application/json")
                transaction.set_rollback(True)
        taken = {method: response for method, response in responses.items() if response.status_code != 405}
        assert taken
        return taken

    return visit


def by_name(route):
    return route.name


def test_the_tables_above_name_real_routes():
    named = PUBLIC | WHEN_DELETED | set(BODIES) | {name for _, name in EDITORS_ONLY | AUTHOR_ONLY | AUTHOR_OR_EDITOR}
    assert named <= {route.name for route in ROUTES}


@pytest.mark.parametrize("route", PRIVATE, ids=by_name)
def test_a_stranger_is_turned_away(route, visit):
    Article.objects.update(shared=True)
    for response in visit(route, None).values():
        if route.name.startswith("api:"):
            assert response.status_code == 401
        else:
            assert response.status_code == 302 and response.url.startswith("/accounts/sign-in/?next=")


@pytest.mark.parametrize("route", OF_AN_ARTICLE, ids=by_name)
@pytest.mark.parametrize("state", [{}, {"stage": "in_review"}, {"shared": True}], ids=["draft", "in review", "shared"])
def test_who_may_use_an_article(route, state, visit, owner, editor, reporter):
    Article.objects.update(**state)
    sees = {owner: True, editor: bool(state), reporter: "shared" in state}
    for user in sees:
        for method, response in visit(route, user).items():
            call = (method, route.name)
            if not sees[user] or (route.name in WHEN_DELETED and user != owner):
                expected = {404}
            elif (call in AUTHOR_ONLY and user != owner) or (call in AUTHOR_OR_EDITOR and user == reporter):
                expected = {403}
            else:
                # A page's own calls are sent an empty body, which they may reject once the caller is let in.
                expected = {200, 202, 204} if route.name.startswith("api:") else {200, 302, 400, 409, 422}
            assert response.status_code in expected, (user, method)


@pytest.mark.parametrize("route", [route for route in PRIVATE if route not in OF_AN_ARTICLE], ids=by_name)
def test_the_other_routes_keep_to_roles_and_show_no_draft(route, visit, owner, editor, reporter):
    for user in (owner, editor, reporter):
        for method, response in visit(route, user).items():
            assert response.status_code < 500
            assert (response.status_code == 403) == ((method, route.name) in EDITORS_ONLY and user != editor)
            assert user == owner or b"Getting to work" not in response.getvalue()
            if route.name == "accounts:revoke_token":
                assert (response.status_code == 404) == (user != owner)


def test_an_article_shared_by_name_reaches_only_that_colleague(client, api_as, path, owner, editor, reporter):
    client.force_login(owner)
    client.post(f"{path}/sharing/", {"people": ["reporter"]})
    assert [api_as(user)("GET", path).status_code for user in (reporter, editor)] == [200, 404]
    assert api_as(reporter)("PATCH", path, {"stage": "in_review"}).status_code == 403
    client.post(f"{path}/sharing/", {})
    assert api_as(reporter)("GET", path).status_code == 404


def test_the_admin_is_for_administrators(client, editor):
    client.force_login(editor)
    for url in ("/admin/", "/admin/auth/user/", "/admin/articles/job/"):
        assert client.get(url, follow=True).request["PATH_INFO"] == "/accounts/sign-in/"


@pytest.mark.parametrize("route", ROUTES, ids=by_name)
def test_every_response_forbids_foreign_and_inline_script(route, visit, owner):
    for response in visit(route, owner).values():
        policy = dict(rule.strip().split(" ", 1) for rule in response["Content-Security-Policy"].split(";"))
        assert policy["default-src"] == "'none'"
        assert re.fullmatch(r"( ?'self'| ?'sha256-[^']+')*", policy.get("script-src", ""))
