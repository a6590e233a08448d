"""Stages, charts that go out of date, public links and the corpus."""

import json

import pytest
from django.core.exceptions import PermissionDenied

from infographix.articles.services import house_style, jobs, review, submission
from infographix.charts.house import HouseStyle
from tests.server.samples import TEXT, analysis_of
from tests.server.test_api import chart_with


def flagged(api, path):
    return {
        tuple(sorted(chart["figures"])): chart["out_of_date"]
        for chart in api("GET", path).json()["charts"]
        if chart["out_of_date"]
    }


def correct(api, path, figure, **changes):
    response = api("PATCH", f"{path}/figures/{figure}", {"revision": api("GET", path).json()["revision"], **changes})
    assert response.status_code == 200


def revise(article, owner, text):
    submission.revise(article, owner, text)
    jobs.finish(jobs.claim_next("test"), analysis_of(text))


@pytest.fixture
def approved(api, api_as, path, editor):
    api("PATCH", path, {"stage": "in_review"})
    assert api_as(editor)("PATCH", path, {"stage": "approved", "revision": 1}).json()["stage"] == "approved"


def test_stages_record_who_and_when(article, approved):
    changes = review.stage_changes(article)
    assert [(change.stage, change.by_name) for change in changes] == [("approved", "editor"), ("in_review", "owner")]
    assert changes[0].at >= changes[1].at


def test_an_editor_cannot_approve_what_they_have_not_seen(api, api_as, path, editor):
    api("PATCH", path, {"stage": "in_review"})
    correct(api, path, 0, value=35)
    assert api_as(editor)("PATCH", path, {"stage": "approved", "revision": 1}).status_code == 409
    api("POST", f"{path}/analyse", {"text": "Other text."})
    assert api_as(editor)("PATCH", path, {"stage": "approved", "revision": 2}).status_code == 409


def test_a_changed_fact_flags_its_own_chart_until_it_is_approved_again(api, api_as, path, editor, approved):
    api("PATCH", f"{path}/charts/c2", {"revision": 1, "theme": "dark"})
    assert flagged(api, path) == {}
    correct(api, path, 2, value=60)
    assert flagged(api, path) == {(2,): "Its facts have changed since it was approved."}
    api_as(editor)("PATCH", path, {"stage": "approved"})
    assert flagged(api, path) == {}


def test_a_download_is_recorded_and_a_preview_is_not(api, path):
    api("GET", f"{path}/charts/c0/svg?preview=true")
    api("GET", f"{path}/charts/c2/svg")
    correct(api, path, 0, value=31)
    correct(api, path, 2, value=60)
    assert flagged(api, path) == {(2,): "Its facts have changed since it was exported."}
    api("GET", f"{path}/charts/c2/png")
    assert flagged(api, path) == {}


def test_an_exported_chart_is_recognised_in_revised_text(api, path, article, owner):
    api("GET", f"{path}/charts/c2/svg")
    moved = "5% of cats swim.\n" + TEXT
    revise(article, owner, moved)
    assert flagged(api, path) == {}
    revise(article, owner, moved.replace("61%", "16%"))
    assert list(flagged(api, path)) == [(3,)]


def test_a_public_link_shows_one_chart_and_nothing_else(api, path, client):
    assert [chart["embed"] for chart in api("GET", path).json()["charts"]] == [None, None]
    url = api("PUT", f"{path}/charts/c2/embed").json()["url"]
    assert len(url.rsplit("/", 1)[1]) >= 32
    response = client.get(url)
    page = response.content.decode()
    assert "own a boat" in page and "X-Frame-Options" not in response and not response.cookies
    for private in ("secret memo", "renters", "Getting to work", path.rsplit("/", 1)[1]):
        assert private not in page


def test_later_changes_stay_private_until_the_link_is_updated(api, path, client):
    url = api("PUT", f"{path}/charts/c2/embed").json()["url"]
    correct(api, path, 2, part={"label": "took bribes"})
    assert b"took bribes" not in client.get(url).content
    assert "made public" in chart_with(api("GET", path).json(), 2)["out_of_date"]
    assert api("PUT", f"{path}/charts/c2/embed").json()["url"] == url
    assert b"took bribes" in client.get(url).content


def test_a_link_ends_when_it_is_revoked_or_its_article_is_deleted(api, path, client):
    url = api("PUT", f"{path}/charts/c2/embed").json()["url"]
    api("DELETE", path)
    assert client.get(url).status_code == 404
    api("POST", f"{path}/undelete")
    assert client.get(url).status_code == 200
    assert api("DELETE", f"{path}/charts/c2/embed").status_code == 204
    assert api("PUT", f"{path}/charts/c2/embed").json()["url"] != url
    assert client.get(url).status_code == 404


def test_a_link_can_be_revoked_after_its_chart_has_gone(api, path, client, owner):
    token = api("PUT", f"{path}/charts/c2/embed").json()["url"].rsplit("/", 1)[1]
    correct(api, path, 2, dismissed=True)
    client.force_login(owner)
    revoke = f"{path}/sharing/links/{token}/revoke/"
    assert revoke in client.get(f"{path}/sharing/").content.decode()
    client.post(revoke)
    assert client.get(f"/embed/{token}").status_code == 404


def test_the_corpus_holds_approved_articles_as_they_were_approved(api, path, client, editor, approved, make_article):
    make_article(analysis_of("9% of cats swim."))
    correct(api, path, 0, kind="rate")
    client.force_login(editor)
    rows = [json.loads(line) for line in b"".join(client.get("/approved.jsonl").streaming_content).splitlines()]
    figures = [(figure["text"], figure["kind"]) for row in rows for figure in row["figures"]]
    assert figures == [("30%", "share"), ("20%", "share"), ("61%", "share")]


def test_the_house_style_is_an_editors_to_set_and_reaches_exports(api, path, owner, editor):
    style = HouseStyle(colours=("#123abc",))
    with pytest.raises(PermissionDenied):
        house_style.save(owner, style)
    house_style.save(editor, style)
    assert house_style.current() == style
    assert b"#123abc" in api("GET", f"{path}/charts/c2/svg").content
    house_style.save(editor, None)
    assert b"#123abc" not in api("GET", f"{path}/charts/c2/svg").content
