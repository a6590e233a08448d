import json
from io import BytesIO
from urllib.parse import urlencode
from zipfile import ZipFile

import pytest

from infographix.articles.models import Article, Revision
from infographix.articles.services import jobs
from tests.server.samples import TEXT, analysis_of, words


def error_of(response):
    body = response.json()
    assert list(body) == ["error"] and list(body["error"]) == ["code", "message"]
    return response.status_code, body["error"]["code"]


def chart_with(article_json, figure):
    return next(chart for chart in article_json["charts"] if figure in chart["figures"])


def test_a_submitted_article_is_queued_then_running_then_done(api):
    response = api("POST", "/articles", {"text": TEXT})
    assert response.status_code == 202
    path = f"/articles/{response.json()['id']}"
    assert response["Location"] == f"/api/v1{path}"
    queued = api("GET", path).json()
    assert (queued["status"], queued["revision"], queued["analysis"], queued["charts"]) == ("queued", None, None, [])
    job = jobs.claim_next("test")
    assert api("GET", path).json()["status"] == "running"
    jobs.finish(job, analysis_of())
    done = api("GET", path).json()
    assert (done["status"], done["revision"], done["title"]) == ("done", 1, "Getting to work")
    assert done["analysis"] == analysis_of().to_json()
    assert api("GET", done["charts"][0]["svg"]).content.startswith(b"<svg")
    assert {"data", "layout"} <= set(api("GET", done["charts"][0]["plotly"]).json())


def test_the_text_is_stored_as_sent(api):
    text = "  😀 Café\r\n\r\n40% of cats purr.\r\n "
    assert Article.objects.get(pk=api("POST", "/articles", {"text": text}).json()["id"]).text == text


def test_a_correction_makes_a_revision_and_shows_in_the_svg(api, path):
    response = api("PATCH", f"{path}/figures/2", {"revision": 1, "part": words(TEXT, "memo")})
    assert response.status_code == 200
    assert response.json()["revision"] == 2
    assert response.json()["analysis"]["figures"][2]["part"]["text"] == "memo"
    assert b"memo" in api("GET", chart_with(response.json(), 2)["svg"]).content.lower()


def test_a_stale_revision_is_refused_and_changes_nothing(api, path):
    api("PATCH", f"{path}/figures/0", {"revision": 1, "kind": "rate"})
    assert error_of(api("PATCH", f"{path}/figures/0", {"revision": 1, "kind": "change"})) == (409, "conflict")
    assert api("GET", path).json()["analysis"]["figures"][0]["kind"] == "rate"


def test_edits_are_saved_together_or_not_at_all(api, path):
    good = {"op": "correct", "figure": 0, "kind": "rate"}
    bad = {"op": "correct", "figure": 99, "kind": "rate"}
    assert error_of(api("POST", f"{path}/edits", {"revision": 1, "edits": [good, bad]})) == (422, "invalid")
    assert Revision.objects.count() == 1
    done = api("POST", f"{path}/edits", {"revision": 1, "edits": [good, {**good, "figure": 1}]}).json()
    assert (done["revision"], [figure["kind"] for figure in done["analysis"]["figures"]]) == (
        2,
        ["rate", "rate", "share"],
    )


def test_chart_choices_are_saved_and_a_misleading_form_is_refused(api, path):
    key = chart_with(api("GET", path).json(), 0)["key"]
    changed = api("PATCH", f"{path}/charts/{key}", {"revision": 1, "headline": "On two wheels"}).json()
    assert chart_with(changed, 0)["headline"] == "On two wheels"
    assert error_of(api("PATCH", f"{path}/charts/{key}", {"revision": 2, "form": "pie"})) == (422, "invalid")


def test_history_says_who_did_what_and_any_revision_can_be_restored(api, path):
    api("PATCH", f"{path}/figures/0", {"revision": 1, "dismissed": True})
    restored = api("POST", f"{path}/revisions/1/restore", {"revision": 2}).json()
    assert restored["analysis"] == analysis_of().to_json()
    history = api("GET", f"{path}/revisions").json()["items"]
    assert [(row["number"], row["author"]) for row in history] == [(3, "owner"), (2, "owner"), (1, None)]
    assert "30%" in history[1]["summary"]


@pytest.mark.parametrize(
    ("format", "start"),
    [
        ("svg", b"<svg"),
        ("outlined", b"<svg"),
        ("png", b"\x89PNG"),
        ("pdf", b"%PDF"),
        ("html", b"<!doctype"),
        ("zip", b"PK"),
    ],
)
def test_each_export_is_a_download(api, path, format, start):
    response = api("GET", f"{path}/charts/c0/{format}")
    assert response.content.startswith(start)
    assert response["Content-Disposition"].startswith("attachment; filename=")


def test_export_options(api, path):
    assert b'width="400"' in api("GET", f"{path}/charts/c0/svg?width=400").content
    assert b"secret memo" not in api("GET", f"{path}/charts/c2/svg").content
    assert b"secret memo" in api("GET", f"{path}/charts/c2/svg?sentences=true").content
    assert b"secret memo" in api("GET", f"{path}/charts/c2/csv").content
    assert b"Getting to work" in api("GET", f"{path}/poster/svg").content
    names = ZipFile(BytesIO(api("GET", f"{path}/charts.zip").content)).namelist()
    assert sum(name.endswith(".png") for name in names) == len(api("GET", path).json()["charts"])


def test_an_idempotency_key_makes_one_article_per_person(api, api_as, reporter):
    def submit(caller, text):
        return caller("POST", "/articles", {"text": text}, **{"Idempotency-Key": "story-1"})

    first = submit(api, TEXT).json()
    assert submit(api, TEXT).json() == first
    assert error_of(submit(api, "Other text.")) == (409, "conflict")
    assert submit(api_as(reporter), TEXT).json() != first
    assert Article.objects.count() == 2


def test_listing_searches_filters_and_pages(api, article, make_article):
    make_article(analysis_of("Ferries\n9% of pilots swim."))
    api("POST", "/articles", {"text": "Waiting"})

    def titles(query):
        return [item["title"] for item in api("GET", f"/articles?{query}").json()["items"]]

    assert titles("") == ["Waiting", "Ferries", "Getting to work"]
    assert titles("q=PILOTS+swim") == ["Ferries"]
    assert titles("q=_") == []
    assert titles("status=queued") == ["Waiting"]
    assert titles("stage=approved") == []
    assert titles("limit=1&offset=1") == ["Ferries"]


def test_search_ignores_case_and_accents_and_follows_every_change(api, path):
    def found(query):
        return api("GET", f"/articles?{urlencode({'q': query})}").json()["count"] == 1

    assert found("PILOT") and found("30%") and found('"boat" renters,')
    assert not (found("3%") or found("pilots OR cats") or found("'&*"))
    api("PATCH", path, {"title": "Émigrés’ Straße"})
    assert found("emigres STRASSE") and found("émigrés") and found("boat")
    api("POST", f"{path}/analyse", {"text": "9% of cats swim."})
    jobs.finish(jobs.claim_next("test"), analysis_of("9% of cats swim."))
    assert found("cats") and not found("boat")
    api("POST", f"{path}/revisions/1/restore", {"revision": 2})
    assert found("boat") and not found("cats")


def test_deletion_can_be_undone_unless_it_is_forever(api, path):
    assert api("DELETE", path).status_code == 204
    assert error_of(api("GET", path)) == (404, "not_found")
    assert api("GET", "/articles?deleted=true").json()["count"] == 1
    assert api("POST", f"{path}/undelete").json()["revision"] == 1
    api("DELETE", path)
    assert api("DELETE", f"{path}?forever=true").status_code == 204
    assert not Revision.objects.exists()


def test_a_refused_change_undoes_the_others_in_its_request(api, path):
    assert error_of(api("PATCH", path, {"title": "New", "stage": "approved"})) == (403, "forbidden")
    assert api("GET", path).json()["title"] == "Getting to work"


@pytest.mark.parametrize(
    ("method", "ending", "body", "expected"),
    [
        ("PATCH", "/figures/99", {"revision": 1, "kind": "rate"}, (404, "not_found")),
        ("PATCH", "/figures/0", {"kind": "rate"}, (422, "invalid")),
        ("PATCH", "/figures/0", {"revision": 1}, (422, "invalid")),
        ("PATCH", "/figures/0", {"revision": 1, "part": {"start": 9, "end": 2}}, (422, "invalid")),
        ("PATCH", "/figures/0", {"revision": 1, "part": {"start": 0, "end": 10**30}}, (422, "invalid")),
        ("PATCH", "/figures/0", {"revision": 10**30, "kind": "rate"}, (409, "conflict")),
        ("PATCH", "/figures/0", b'{"revision": 1, "value": NaN}', (422, "invalid")),
        ("PATCH", "", {"shared_with": ["nobody\0"]}, (422, "invalid")),
        ("POST", f"/revisions/{10**30}/restore", {"revision": 1}, (404, "not_found")),
        ("GET", "/charts/c99/svg", None, (404, "not_found")),
        ("GET", "/charts/c0/gif", None, (422, "invalid")),
        ("GET", "/charts/c0/svg?width=1", None, (422, "invalid")),
        ("GET", "/charts/c0/svg?size=huge", None, (422, "invalid")),
        ("GET", "/nothing", None, (404, "not_found")),
        ("PUT", "", None, (405, "wrong_method")),
    ],
)
def test_every_error_has_one_shape(api, path, method, ending, body, expected):
    assert error_of(api(method, path + ending, body)) == expected


@pytest.mark.parametrize(
    ("body", "status", "cause"),
    [
        ({"text": " \n"}, 422, "empty"),
        ({"text": "\0"}, 422, "empty"),
        ({"text": "x" * 200_001}, 422, "200,000"),
        ({"text": "x" * 4_000_000}, 413, "200,000"),
        ({"text": 5}, 422, "text"),
        ({}, 422, "text"),
        (b"[]", 422, "body"),
        (b"", 422, "body"),
        (b'{"text": ', 400, "JSON"),
        (b"\xff\xfe\xfd", 400, "JSON"),
        (b"[" * 100_000, 400, "JSON"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_submission_is_told_why(api, body, status, cause):
    response = api("POST", "/articles", body)
    assert error_of(response)[0] == status
    assert cause in response.json()["error"]["message"]
    assert not Article.objects.exists()


def test_the_longest_article_fits_however_it_is_escaped(api):
    assert api("POST", "/articles", json.dumps({"text": "😀" * 200_000}).encode()).status_code == 202


def test_a_nul_or_lone_surrogate_is_replaced_in_place(api):
    response = api("POST", "/articles", rb'{"text": "a\u0000b\ud800c", "title": "\udfff\u0000"}')
    article = Article.objects.get(pk=response.json()["id"])
    assert (article.text, article.title) == ("a b\ufffdc", "\ufffd")


def test_submissions_are_rate_limited_per_person(api, api_as, reporter, settings):
    settings.SUBMISSIONS_PER_MINUTE = 2
    responses = [api("POST", "/articles", {"text": TEXT}) for _ in range(3)]
    assert [response.status_code for response in responses] == [202, 202, 429]
    assert 0 < int(responses[2]["Retry-After"]) <= 60
    assert api_as(reporter)("POST", "/articles", {"text": TEXT}).status_code == 202
