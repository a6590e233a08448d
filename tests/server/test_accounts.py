import re
from datetime import timedelta

import pytest
from django.contrib.auth.models import User
from django.test import Client
from django.utils import timezone

from extractor.errors import InputError
from infographix.accounts import roles, tokens
from infographix.accounts.models import ApiToken, RateWindow

SIGN_IN = "/accounts/sign-in/"


@pytest.fixture
def attempt(client, owner):
    owner.set_password("right horse battery")
    owner.save()
    return lambda password, name="owner", **more: client.post(SIGN_IN, {"username": name, "password": password, **more})


def status_with(token):
    return Client().get("/api/v1/articles", headers={"Authorization": f"Bearer {token}"}).status_code


def test_a_new_database_has_no_users(db):
    assert not User.objects.exists()


def test_signing_in_leads_only_to_this_site(attempt):
    assert attempt("wrong").status_code == 200
    assert attempt("right horse battery", next="https://example.org/").url == "/"


def test_attempts_are_limited_even_with_the_right_password_until_the_minute_is_up(attempt, settings):
    settings.SIGN_INS_PER_MINUTE = 2
    assert [attempt("wrong", name).status_code for name in ("owner", " OWNER ")] == [200, 200]
    limited = attempt("right horse battery")
    assert limited.status_code == 429 and b"Try again in" in limited.content
    assert attempt("wrong", "someone-else").status_code == 200
    RateWindow.objects.update(ends_at=timezone.now() - timedelta(seconds=1))
    assert attempt("right horse battery").status_code == 302


def test_one_address_cannot_try_every_name(attempt, settings):
    settings.SIGN_INS_PER_MINUTE = 1
    assert [attempt("wrong", f"name{n}").status_code for n in range(31)] == [200] * 30 + [429]


def test_the_admin_has_no_sign_in_form_of_its_own(client, attempt):
    response = client.post("/admin/login/", {"username": "owner", "password": "right horse battery"})
    assert response.url.startswith(SIGN_IN) and "_auth_user_id" not in client.session


def test_only_the_printed_link_signs_the_local_user_in(client, db, settings):
    assert client.get(f"{SIGN_IN}anything/").url == SIGN_IN
    settings.LOCAL_SIGN_IN_KEY = "printed"
    assert client.get(f"{SIGN_IN}guessed/").url == SIGN_IN
    assert not User.objects.exists()
    assert client.get(f"{SIGN_IN}printed/").url == "/"
    local = User.objects.get()
    assert roles.is_editor(local) and local.is_superuser and not local.has_usable_password()


def test_a_user_made_for_a_token_is_a_reporter_with_no_password(db, settings):
    settings.PUBLIC_URL = "https://charts.example.org"
    for user in map(roles.user_named, ("cms", "local")):
        assert not (roles.is_editor(user) or user.is_staff or user.has_usable_password())
    with pytest.raises(InputError):
        roles.user_named("two words")


def test_a_token_is_shown_once_stored_hashed_and_can_be_revoked(client, owner):
    client.force_login(owner)
    secret = re.search(r'value="(ifx_[\w-]+)"', client.post("/accounts/", {"name": "CMS"}).content.decode())[1]
    assert status_with(secret) == 200
    assert secret not in str(list(ApiToken.objects.values())) + client.get("/accounts/").content.decode()
    client.post(f"/accounts/tokens/{ApiToken.objects.get().pk}/revoke/")
    assert status_with(secret) == 401


def test_a_token_dies_with_its_account(owner):
    secret = tokens.create(owner, "CMS")
    User.objects.update(is_active=False)
    assert status_with(secret) == 401


def test_a_session_cannot_change_anything_through_the_api(client, owner, path):
    client.force_login(owner)
    assert client.get(f"/api/v1{path}/charts/c0/svg").status_code == 200
    assert client.delete(f"/api/v1{path}").status_code == 401


def test_a_form_needs_its_csrf_token(owner):
    client = Client(enforce_csrf_checks=True)
    client.force_login(owner)
    assert client.post("/accounts/", {"name": "CMS"}).status_code == 403


def test_an_administrator_sees_the_queue_but_no_draft(admin_client, article, path):
    for url in (
        "/admin/",
        "/admin/articles/job/",
        f"/admin/articles/job/{article.pk}/change/",
        "/admin/accounts/apitoken/",
    ):
        response = admin_client.get(url)
        assert response.status_code == 200
        assert b"renters" not in response.content and b"Getting to work" not in response.content
    assert admin_client.get("/admin/articles/job/?text__contains=memo").status_code == 400
    assert admin_client.get(f"{path}/").status_code == 404
