"""The chart editor's and the poster's pictures."""

import pytest
from django.urls import reverse

from extractor.facts import Analysis
from infographix.articles.services import revisions, submission
from infographix.editing import read_edit
from tests.pages.saved import FERRY, HEATING, LOANS, key_of, latest


def preview(client, article, figure=LOANS, revision=1, **changes):
    draft = {"revision": revision, "edit": {"chart": key_of(article, figure), **changes}}
    return client.post(reverse("pages:chart_preview", args=[article.id]), draft, "application/json")


def test_a_preview_is_the_file_that_saving_would_give(as_owner, article, owner):
    changes = {"headline": "Law <costs> most", "theme": "dark", "size": "square"}
    answer = preview(as_owner, article, **changes).json()
    assert (answer["width"], answer["height"], latest(article).number) == (1080, 1080, 1)
    assert "Law &lt;costs&gt; most" in answer["svg"]
    revisions.edit(article, owner, 1, read_edit({"op": "chart", "chart": key_of(article, LOANS), **changes}))
    assert as_owner.get(reverse("api:chart", args=[article.id, key_of(article, LOANS), "svg"])).text == answer["svg"]


def test_a_preview_names_the_icon_and_missing_characters(as_owner, article):
    assert preview(as_owner, article, HEATING).json()["icon"] == "person"
    answer = preview(as_owner, article, HEATING, icon="fire", note="暖房").json()
    assert answer["icon"] == "fire"
    assert "U+6696" in answer["warnings"][0]


@pytest.mark.parametrize(
    ("changes", "reason"),
    [
        ({"form": "pie"}, "would misstate"),
        ({"theme": "neon"}, "no theme"),
        ({"headline": "x" * 501}, "headline"),
        ({"chart": "c999"}, "no longer has"),
        ({"revision": 2**40}, "revision"),
    ],
)
def test_a_bad_draft_is_refused(as_owner, article, changes, reason):
    response = preview(as_owner, article, **changes)
    assert response.status_code == 422
    assert reason in response.json()["error"]["message"]


def test_a_draft_that_is_not_json_is_refused(as_owner, article):
    assert as_owner.post(reverse("pages:chart_preview", args=[article.id]), "{", "application/json").status_code == 422


def test_icons_are_searched_by_meaning(as_owner):
    assert "graduation-cap" in as_owner.get(reverse("pages:icons"), {"q": "college"}).json()["icons"]
    assert as_owner.get(reverse("pages:icons"), {"q": "qqqq"}).json() == {"icons": []}


def test_the_poster_preview_is_its_download(as_owner, article, owner):
    keys = [key_of(article, FERRY), key_of(article, LOANS)]
    edit = {"op": "poster", "charts": keys, "subtitle": "Who owes", "theme": "newsprint", "size": "story"}
    revisions.edit(article, owner, 1, read_edit(edit))
    answer = as_owner.get(reverse("pages:poster_preview", args=[article.id])).json()
    assert answer["printed"] == {"title": article.title, "subtitle": "Who owes", "source": "", "charts": keys}
    assert (answer["width"], answer["height"]) == (1080, 1920)
    assert as_owner.get(reverse("api:poster", args=[article.id, "svg"])).text == answer["svg"]


def test_there_is_no_poster_without_charts(as_owner, make_article, owner):
    bare = make_article(Analysis("No figures here."))
    assert "has no charts yet" in as_owner.get(reverse("pages:poster", args=[bare.id])).text
    assert as_owner.get(reverse("pages:poster_preview", args=[bare.id])).status_code == 422
    waiting = submission.submit(owner, "5% of cats swim.")
    assert as_owner.get(reverse("pages:poster", args=[waiting.id])).url == waiting.get_absolute_url()


@pytest.mark.parametrize(("name", "status"), [(None, 302), ("reporter", 404), ("editor", 404)])
def test_a_draft_article_is_its_authors_alone(client, request, article, name, status):
    if name:
        client.force_login(request.getfixturevalue(name))
    assert preview(client, article).status_code == status
    for view in ("pages:poster", "pages:poster_preview"):
        assert client.get(reverse(view, args=[article.id])).status_code == status
