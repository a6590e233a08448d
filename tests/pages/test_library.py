from datetime import timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from django.utils import timezone

from extractor.facts import Analysis
from infographix.articles.models import Article, Job
from infographix.articles.services import review, submission
from infographix.pages.library import PAGE_SIZE
from infographix.pages.templatetags.pages import briefly


def titles(client, **query):
    return [article.title for article in client.get("/library/", query).context["page"]]


def act(client, action, article, query="", **data):
    return client.post(reverse(f"pages:{action}", args=[article.id]) + query, data)


def test_search_looks_in_titles_and_text(as_owner, article, make_article):
    make_article(Analysis("Nothing of note."), title="Harbour plans")
    assert titles(as_owner) == ["Harbour plans", "Debt after college"]
    assert titles(as_owner, q="HARBOUR") == ["Harbour plans"]
    assert titles(as_owner, q="ferry lawyers") == ["Debt after college"]
    assert titles(as_owner, q="ferry harbour") == []


def test_each_filter_shows_its_own(as_owner, article, make_article, owner):
    review.set_stage(article, owner, "in_review")
    make_article(Analysis("A draft"))
    Job.objects.filter(article=make_article(Analysis("A failure"))).update(status="failed")
    assert titles(as_owner, show="in_review") == ["Debt after college"]
    assert titles(as_owner, show="draft") == ["A failure", "A draft"]
    assert titles(as_owner, show="failed") == ["A failure"]
    assert titles(as_owner, show="approved") == titles(as_owner, show="deleted") == []


def test_an_editor_sees_what_is_sent_for_review_and_can_hide_it(client, article, owner, editor):
    client.force_login(editor)
    assert titles(client) == []
    review.set_stage(article, owner, "in_review")
    assert titles(client) == [article.title]
    assert titles(client, mine=1) == []


def test_pages_keep_the_search_and_cost_no_more_queries(as_owner, owner):
    def queries():
        with CaptureQueriesContext(connection) as captured:
            as_owner.get("/library/")
        return len(captured)

    submission.submit(owner, "Story 0")
    for_one = queries()
    for number in range(1, PAGE_SIZE + 2):
        submission.submit(owner, f"Story {number}")
    assert queries() == for_one
    assert 'href="?q=story&amp;page=2"' in as_owner.get("/library/?q=story").text
    assert titles(as_owner, q="story", page=2) == ["Story 1", "Story 0"]


@pytest.mark.parametrize("query", [{"page": "x"}, {"page": 10**30}, {"page": -1}, {"show": "\0"}, {"q": "debt\0"}])
def test_a_mangled_address_still_lists(as_owner, article, query):
    assert titles(as_owner, **query) == [article.title]


def test_rename_returns_to_the_same_list_and_shows_markup_as_text(as_owner, article):
    assert act(as_owner, "rename", article, "?q=ferry", title="<i>New</i>").url == "/library/?q=ferry"
    page = as_owner.get("/library/").text
    assert "&lt;i&gt;New" in page and "<i>New" not in page


def test_an_empty_title_is_refused(as_owner, article):
    act(as_owner, "rename", article, title="  ")
    assert "A title cannot be empty." in as_owner.get("/library/").text
    assert titles(as_owner) == ["Debt after college"]


def test_delete_offers_undo_once_and_can_be_undone_later(as_owner, article):
    act(as_owner, "delete", article)
    assert ">Undo<" in as_owner.get("/library/").text
    assert ">Undo<" not in as_owner.get("/library/").text
    assert (titles(as_owner), titles(as_owner, show="deleted")) == ([], [article.title])
    act(as_owner, "undelete", article)
    assert (titles(as_owner), titles(as_owner, show="deleted")) == ([article.title], [])


def test_only_a_deleted_article_can_be_erased(as_owner, article):
    assert act(as_owner, "erase", article).status_code == 404
    act(as_owner, "delete", article)
    act(as_owner, "erase", article)
    assert not Article.objects.exists()


def test_an_editor_may_rename_but_not_delete(client, article, owner, editor):
    review.set_stage(article, owner, "in_review")
    client.force_login(editor)
    assert act(client, "delete", article).status_code == 403
    act(client, "rename", article, title="Subbed")
    assert titles(client) == ["Subbed"]


@pytest.mark.parametrize("action", ["rename", "delete", "undelete", "erase"])
def test_actions_need_a_post_by_someone_who_can_see_the_article(client, article, owner, reporter, action):
    if action in ("undelete", "erase"):
        Article.objects.update(deleted_at=timezone.now())
    before = list(Article.objects.values())
    assert act(client, action, article, title="x").url.startswith("/accounts/sign-in/")
    client.force_login(reporter)
    assert act(client, action, article, title="x").status_code == 404
    client.force_login(owner)
    assert client.get(reverse(f"pages:{action}", args=[article.id])).status_code == 405
    assert list(Article.objects.values()) == before


def test_times_are_brief():
    noon = timezone.localtime().replace(hour=12, minute=5)
    assert briefly(noon) == "Today, 12:05"
    assert briefly(noon - timedelta(days=1)) == "Yesterday, 12:05"
    assert briefly(noon.replace(year=2020, month=3, day=4)) == "4 Mar 2020"
