"""The paste page, the library and the house style in a real browser."""

import re

import pytest
from playwright.sync_api import expect

from extractor.facts import Analysis
from infographix.articles.models import Article
from infographix.articles.services import house_style
from infographix.pages.paste import EXAMPLE
from tests.pages.browsing import picture

ARTICLE_PAGE = re.compile("/articles/")


def test_pasted_text_survives_a_reload_and_an_outage_and_is_stored_as_it_is(visit):
    page, text = visit("/"), "\n  🎓 40% of nurses borrow.\n\nSo do <b>others</b>. "
    box = page.get_by_label("Article text")
    page.get_by_role("button", name="Make charts").click()
    expect(page.get_by_role("alert")).to_contain_text("The text is empty")
    box.fill(text)
    page.reload()
    expect(box).to_have_value(text)
    page.context.set_offline(True)
    box.press("Control+Enter")
    expect(page.get_by_role("alert")).to_contain_text("cannot be reached")
    page.context.set_offline(False)
    page.get_by_role("button", name="Make charts").dblclick()
    page.wait_for_url(ARTICLE_PAGE)
    assert Article.objects.get().text == text
    page.get_by_role("link", name="New article").click()
    expect(box).to_have_value("")


def test_the_example_and_files_fill_the_box_and_what_they_replace_can_be_put_back(visit):
    page = visit("/")
    box = page.get_by_label("Article text")
    box.fill("My own words")
    page.get_by_role("button", name="Try an example").click()
    expect(box).to_have_value(EXAMPLE)
    page.get_by_role("button", name="Put my text back").click()
    expect(box).to_have_value("My own words")

    page.get_by_label("Upload a file").set_input_files({"name": "a.pdf", "mimeType": "", "buffer": b"no"})
    expect(page.get_by_role("alert")).to_contain_text("a.pdf could not be read")
    expect(box).to_have_value("My own words")

    files = page.evaluate_handle(
        "() => { const held = new DataTransfer(); held.items.add(new File(['5% of cafés'], 'b.txt')); return held }"
    )
    page.dispatch_event("h1", "drop", {"dataTransfer": files})
    expect(box).to_have_value("5% of cafés")


def test_being_signed_out_is_explained_and_keeps_the_text(visit, settings):
    page = visit("/")
    page.context.clear_cookies(name=settings.SESSION_COOKIE_NAME)
    page.get_by_label("Article text").fill("5% of cats swim.")
    page.get_by_role("button", name="Make charts").click()
    expect(page.get_by_role("alert")).to_contain_text("signed out")
    expect(page.get_by_label("Article text")).to_have_value("5% of cats swim.")


def test_search_rename_delete_and_undo_in_the_library(visit, article, make_article):
    make_article(Analysis("Harbour plans"))
    page = visit("/library/")
    titles = page.get_by_role("rowheader")
    page.get_by_role("searchbox").fill("ferry")
    expect(titles).to_have_text(["Debt after college"])
    page.get_by_role("button", name="Rename Debt after college").click()
    page.keyboard.type("Who owes\n")
    expect(titles).to_have_text(["Who owes"])
    page.get_by_role("button", name="Delete Who owes").click()
    expect(page.get_by_text("No article matches")).to_be_visible()
    page.get_by_role("button", name="Undo").click()
    expect(titles).to_have_text(["Who owes"])
    page.get_by_label("Approved").check()
    expect(titles).to_have_count(0)


def test_the_house_style_is_previewed_warned_about_and_saved(visit, editor, logo):
    page = visit("/house-style/", editor)
    page.get_by_label("Chart colour 1", exact=True).fill("#ffee99")
    expect(page.get_by_text("#ffee99 has a contrast")).to_be_visible()
    page.get_by_label("Chart colour 1", exact=True).fill("7a1fa2")
    page.get_by_role("button", name="Remove chart colour 2").click()
    page.get_by_role("button", name="Add a colour").click()
    page.keyboard.type("#b50")
    page.get_by_label("Logo", exact=True).set_input_files({"name": "l.png", "mimeType": "image/png", "buffer": logo})
    picture(page.locator(".samples img").nth(1), holding=("#7a1fa2", "#bb5500", "<image"))
    expect(page.get_by_text("has a contrast")).to_have_count(0)
    page.get_by_role("button", name="Save house style").click()
    expect(page.get_by_text("The house style is saved")).to_be_visible()
    assert house_style.current().colours == ("#7a1fa2", "#bb5500") and house_style.current().logo


@pytest.mark.parametrize(("system", "switched"), [("light", "dark"), ("dark", "light")])
def test_the_colour_scheme_can_be_switched_and_is_remembered(visit, system, switched):
    page = visit("/")
    page.emulate_media(color_scheme=system)
    page.get_by_role("button", name="Switch between light and dark").click()
    page.reload()
    expect(page.locator("html")).to_have_css("color-scheme", switched)
