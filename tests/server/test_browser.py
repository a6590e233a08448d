"""The sign-in, account and sharing pages and a public embed, in Chromium, and the worker on real Redis."""

import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect

from tests.harness.accessibility import violations
from tests.harness.server import Server
from tests.server.rigged import finished_once


@pytest.fixture
def news_site(tmp_path):
    """Another origin, which serves `tmp_path`."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=tmp_path)) as site:
        threading.Thread(target=site.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{site.server_port}/"
        site.shutdown()


def test_signing_in_making_a_token_and_publishing_a_chart(
    page, live_server, owner, reporter, article, tmp_path, news_site
):
    owner.set_password("right horse battery")
    owner.save()
    page.goto(f"{live_server.url}/accounts/")
    assert violations(page) == []
    page.get_by_label("User name").fill("owner")
    page.get_by_label("Password").fill("right horse battery")
    page.get_by_role("button", name="Sign in").click()

    page.get_by_label("What will use a new token?").fill("<b>CMS</b>")
    page.get_by_role("button", name="Make a token").click()
    assert page.get_by_label("New token", exact=True).input_value().startswith("ifx_")
    expect(page.get_by_role("cell", name="<b>CMS</b>", exact=True)).to_be_visible()
    assert violations(page) == []
    page.get_by_role("link", name="Change password").click()
    assert violations(page) == []

    page.goto(f"{live_server.url}/articles/{article.pk}/sharing/")
    page.get_by_label("reporter").check()
    page.get_by_role("button", name="Save sharing").click()
    expect(page.get_by_label("reporter")).to_be_checked()
    page.locator("#chart-c0").get_by_role("button", name="Make a public link").click()
    code = page.get_by_label("Embed code").input_value()
    assert violations(page) == []

    page.context.clear_cookies()
    (tmp_path / "index.html").write_text(f"<!doctype html><title>A story</title>{code}")
    page.goto(news_site)
    expect(page.frame_locator("iframe").locator(".js-plotly-plot")).to_contain_text("30%", timeout=30_000)


def test_the_shipped_model_runs_in_a_worker_on_redis_and_postgresql(tmp_path, services):
    with Server(tmp_path, **services) as server:
        article_id = server.api.submit("Nearly 30% of renters cycle to work, while 20% of owners cycle to work.")
        assert finished_once(server.api, article_id, timeout=180)
        assert [figure["value"] for figure in server.api.wait(article_id)["analysis"]["figures"]] == [30, 20]
        assert not (tmp_path / "spool").exists()
