"""Every page but the article's, in light and dark: axe finds nothing, and nothing overflows a tablet."""

import pytest
from django.urls import reverse

from extractor.facts import Analysis
from infographix.articles.models import Article, Job
from infographix.articles.services import embeds, house_style, library, submission
from infographix.charts.house import HouseStyle
from tests.harness.accessibility import violations
from tests.pages.browsing import open_editor
from tests.pages.saved import HEATING, LOANS, key_of


@pytest.fixture
def faults(page):
    """`faults.note(name)` checks the page as it stands."""

    class Faults(list):
        def note(self, name):
            for scheme in ("light", "dark"):
                page.emulate_media(color_scheme=scheme)
                self.extend(f"{name}, {scheme}: {fault}" for fault in violations(page))
            if page.evaluate("document.documentElement.scrollWidth > innerWidth"):
                self.append(f"{name} is wider than the window")

    page.set_viewport_size({"width": 768, "height": 1024})
    return Faults()


def test_the_pages(visit, faults, article, make_article, owner, logo):
    owner.is_superuser = owner.is_staff = True
    owner.save()
    page = visit("/")
    page.get_by_role("button", name="Make charts").click()
    page.get_by_text("The text is empty").wait_for()
    faults.note("paste")

    for stage in ("in_review", "approved"):
        Article.objects.filter(pk=make_article(Analysis("W" * 150)).pk).update(stage=stage)
    Job.objects.filter(article=make_article(Analysis("Failed"))).update(status="failed")
    library.delete(make_article(Analysis("Deleted")), owner)
    waiting = submission.submit(owner, "Queued")
    embeds.publish(article, owner, key_of(article, LOANS))
    house_style.save(owner, HouseStyle(("#ffee99",), logo=logo))
    paths = [
        "/library/?show=deleted",
        "/library/?q=nowhere",
        "/no-such-page/",
        waiting.get_absolute_url(),
        *(reverse(name) for name in ("accounts:account", "accounts:password")),
        *(reverse(name, args=[article.id]) for name in ("articles:sharing", "desk:text")),
    ]
    for path in paths:
        visit(path)
        faults.note(path)
    for path in ("/house-style/", reverse("pages:poster", args=[article.id])):
        visit(path).locator(".stage img").first.wait_for()
        faults.note(path)

    visit("/library/").locator(".site-header summary").click()
    faults.note("library")
    page.get_by_role("button", name="Rename Queued").click()
    faults.note("rename")
    page.keyboard.press("Escape")
    page.locator(".site-header summary").click()
    page.get_by_role("button", name="Sign out").click()
    page.get_by_label("Password").wait_for()
    faults.note("sign in")
    assert faults == []


def test_the_chart_editor(visit, faults, article):
    page = visit(article.get_absolute_url())
    editor = open_editor(page, key_of(article, HEATING))
    editor.get_by_role("radio", name="Pictogram").check()
    editor.get_by_role("radio", name="Person", exact=True).wait_for()
    faults.note("icons")
    page.keyboard.press("Escape")
    editor = open_editor(page, key_of(article, LOANS))
    for tab in ("Look", "Words", "Export"):
        editor.get_by_role("tab", name=tab).click()
        faults.note(tab)
    assert faults == []
