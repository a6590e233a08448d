"""Shared fixtures: people and articles in the test database, a browser, and real servers."""

import os
import shutil

import pytest
from django.contrib.auth.models import Group, User

from infographix.accounts.roles import EDITORS
from tests.harness.server import Server
from tests.harness.services import Postgres, Redis
from tests.harness.waiting import missing

BROWSERS = ("chromium", "chromium-browser", "google-chrome")


@pytest.fixture
def owner(db):
    return User.objects.create_user("owner")


@pytest.fixture
def reporter(db):
    return User.objects.create_user("reporter")


@pytest.fixture
def editor(db):
    user = User.objects.create_user("editor")
    user.groups.add(Group.objects.get(name=EDITORS))
    return user


@pytest.fixture
def make_article(owner):
    """Stores an Analysis as a finished article, through the real queue but with no worker or model."""
    from infographix.articles.services import access, jobs, submission

    def make(analysis, author=owner, title=""):
        article = submission.submit(author, analysis.text, title)
        job = jobs.claim_next("test")
        assert job.pk == article.pk, "another article is still queued"
        jobs.finish(job, analysis)
        return access.get_article(author, article.pk)

    return make


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """`infographix serve` with the shipped model, shared by all tests."""
    with Server(tmp_path_factory.mktemp("home")) as running:
        yield running


@pytest.fixture
def redis_server():
    running = Redis().start()
    yield running
    running.stop()


@pytest.fixture(scope="session")
def postgres():
    running = Postgres().start()
    yield running
    running.stop()


@pytest.fixture(scope="session")
def browser():
    from playwright.sync_api import sync_playwright

    program = next(filter(None, map(shutil.which, BROWSERS)), None) or missing("Chromium")
    # Playwright keeps an event loop in this thread, which Django would take for async code.
    os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "true"
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program)


@pytest.fixture
def page(browser):
    """A tab that fails the test on an uncaught script error or a breach of the Content-Security-Policy."""
    context = browser.new_context(viewport={"width": 1440, "height": 900})
    context.set_default_timeout(60_000)
    faults = []
    context.on("weberror", lambda event: faults.append(str(event.error)))
    context.on("console", lambda line: "Content Security Policy" in line.text and faults.append(line.text))
    yield context.new_page()
    context.close()
    assert not faults


@pytest.fixture
def signed_in_page(page, server):
    page.goto(server.sign_in_url)
    return page


@pytest.fixture
def sign_in(live_server, client, settings):
    """Signs a user in to pytest-django's `live_server`, which has no worker."""

    def as_user(page, user):
        client.force_login(user)
        name = settings.SESSION_COOKIE_NAME
        page.context.add_cookies([{"name": name, "value": client.cookies.pop(name).value, "url": live_server.url}])

    return as_user
