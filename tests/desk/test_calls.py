import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from infographix.articles.services import access, jobs, revisions, submission
from infographix.desk.tokens import Tokens
from tests.desk.articles import FARMS, RENTERS, analysed, article_of, sample

DISMISS = {"op": "correct", "figure": 0, "dismissed": True}


@pytest.fixture
def article(make_article, client, owner):
    client.force_login(owner)
    return make_article(sample())


def url(name, article):
    return reverse(f"desk:{name}", args=[article.id])


def save(client, article, **body):
    return client.post(url("edit", article), body, content_type="application/json")


def test_a_save_answers_with_only_what_is_new_to_the_page(client, article):
    before = client.get(url("state", article)).json()
    in_hand = {"text": before["text_digest"], "width": 600, "charts": [chart["digest"] for chart in before["charts"]]}
    after = save(client, article, revision=1, edit=DISMISS, **in_hand).json()
    assert (after["revision"], after["text"], after["saved"]["summary"]) == (2, None, "Dismissed 41%")
    assert list(after["plots"]) == [chart["digest"] for chart in after["charts"] if chart["figures"] == [1]]


def test_a_change_sent_twice_is_saved_once(client, article):
    answers = [save(client, article, revision=1, edit=DISMISS).json() for _ in range(2)]
    assert [answer["holds_change"] for answer in answers] == [2, 2]
    assert article.revisions.count() == 2


def test_a_change_that_changes_nothing_makes_no_revision(client, article):
    assert save(client, article, revision=1, edit={"op": "date", "date": None}).json()["revision"] == 1


@pytest.mark.parametrize("stale", [1, 7])
def test_a_save_from_another_revision_is_a_conflict(client, article, stale):
    save(client, article, revision=1, edit=DISMISS)
    assert save(client, article, revision=stale, edit={"op": "accept", "figures": [2]}).status_code == 409
    assert article.revisions.count() == 2


def test_an_edit_is_read_against_the_revision_that_was_on_screen(client, article):
    save(client, article, revision=1, edit=DISMISS)  # chart c0 becomes c1
    state = save(client, article, revision=2, seen=1, edit={"op": "chart", "chart": "c0", "note": "Kept"}).json()
    assert {chart["key"]: chart["choices"]["note"] for chart in state["charts"]} == {"c1": "Kept", "c2": None}


@pytest.mark.parametrize(
    "body",
    [
        "{",
        "[]",
        {"revision": 1},
        {"revision": "x", "edit": DISMISS},
        {"revision": 2**70, "edit": DISMISS},
        {"revision": 1, "edit": {}},
    ],
)
def test_a_malformed_save_is_refused(client, article, body):
    response = client.post(url("edit", article), body, content_type="application/json")
    assert response.status_code == 422
    assert response.json()["error"]["message"]


def test_nobody_approves_a_revision_they_have_not_seen(client, article, editor):
    approve = {"stage": "approved", "revision": 1}
    assert client.post(url("stage", article), approve, content_type="application/json").status_code == 403
    client.post(url("stage", article), {"stage": "in_review", "revision": 1}, content_type="application/json")
    save(client, article, revision=1, edit=DISMISS)
    client.force_login(editor)
    assert client.post(url("stage", article), approve, content_type="application/json").status_code == 409


def test_the_page_costs_the_same_queries_however_many_figures(client, article, make_article):
    def queries(of):
        with CaptureQueriesContext(connection) as made:
            assert client.get(of.get_absolute_url()).status_code == 200
        return len(made)

    assert queries(make_article(article_of(*[RENTERS, FARMS] * 10))) == queries(article)


def test_refused_text_stays_in_the_box(client, article):
    started_from = client.get(url("text", article)).context["started_from"]
    response = client.post(url("text", article), {"text": "x" * 200_001, "started_from": started_from})
    assert response.status_code == 422
    assert "x" * 200_001 in response.text


def test_a_text_revised_meanwhile_is_replaced_only_on_a_second_save(client, article, owner):
    started_from = client.get(url("text", article)).context["started_from"]
    submission.revise(article, owner, RENTERS)
    jobs.finish(jobs.claim_next("test"), article_of(RENTERS))
    told = client.post(url("text", article), {"text": FARMS, "started_from": started_from})
    assert (told.status_code, told.context["text"]) == (409, FARMS)
    client.post(url("text", article), {"text": FARMS, "started_from": told.context["started_from"]})
    article = access.get_article(owner, article.id)
    assert (article.text, revisions.current(article).snapshot.analysis.text) == (FARMS, RENTERS)


def test_hard_wrapping_makes_no_paragraph():
    tokens = Tokens(analysed("One long\r\nline.\r\nNext one. Same\n\nbut apart.")).to_json()
    assert [tokens["words"][first][0] for first in tokens["paragraphs"]] == ["One", "Next", "but"]


def test_a_word_is_cut_where_a_span_ends_inside_it():
    analysis = analysed("Of the city’s homes, 9% are empty.", "9%|city|empty")
    tokens = Tokens(analysis)
    first, last = tokens.covering(analysis.figures[0].whole)
    assert [text for text, _, _ in tokens.to_json()["words"][first : last + 2]] == ["city", "’s"]
