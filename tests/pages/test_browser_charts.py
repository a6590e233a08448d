"""The chart editor and the poster in a real browser."""

from io import BytesIO

import numpy
from django.urls import reverse
from PIL import Image
from playwright.sync_api import expect

from infographix.articles.services import revisions
from infographix.charts.choices import Choices
from infographix.editing import read_edit
from tests.pages.browsing import downloaded, open_editor, picture
from tests.pages.saved import FERRY, HEATING, LOANS, chart, key_of, latest


def saved(within):
    expect(within.locator("[data-save-state]")).to_have_text("Saved")


def test_every_choice_is_previewed_saved_exported_and_can_be_reset(visit, article):
    page = visit(article.get_absolute_url())
    editor = open_editor(page, key_of(article, LOANS))
    expect(editor.get_by_role("button", name="Undo")).to_be_disabled()
    expect(editor.get_by_role("radio", name="Pie")).to_have_count(0)
    expect(editor.get_by_text(chart(article, LOANS).reason)).to_be_visible()
    editor.get_by_role("radio", name="Bars", exact=True).check()
    editor.get_by_role("radio", name="Dark").check()
    editor.get_by_label("Size").select_option("square")
    editor.get_by_label("Order").select_option("ascending")
    editor.get_by_role("checkbox", name="Teachers").check()
    editor.get_by_role("tab", name="Words").click()
    editor.get_by_label("Headline", exact=True).fill("Law <costs> most")
    editor.get_by_label("Label for 42%").fill("")
    page.keyboard.type("Midwives")
    editor.get_by_label("Source", exact=True).fill("County survey")
    editor.get_by_label("Note", exact=True).fill("Rounded")
    words = ("Law &lt;costs&gt; most", "Midwives", "County survey", "Rounded")
    picture(editor.locator("[data-preview]"), holding=words)

    editor.get_by_role("tab", name="Export").click()
    svg = downloaded(page, editor.get_by_role("button", name="SVG, editable text")).decode()
    assert all(each in svg for each in words)
    spec = chart(article, LOANS)
    assert (spec.form, spec.theme, spec.size) == ("bars", "dark", "square")
    assert [datum.value for datum in spec.data] == [42, 55, 71] and spec.data[1].highlighted

    editor.get_by_role("button", name="Reset to automatic").click()
    saved(editor)
    assert latest(article).snapshot.choices == Choices()
    editor.get_by_role("button", name="Undo").click()
    picture(editor.locator("[data-preview]"), holding=words)
    editor.get_by_role("tab", name="Words").click()
    expect(editor.get_by_label("Label for 42%")).to_have_value("Midwives")
    editor.get_by_role("button", name="Redo").click()
    expect(editor.get_by_label("Label for 42%")).to_have_value("Nurses")


def test_a_save_in_mid_sentence_leaves_the_caret_alone(visit, article):
    page = visit(article.get_absolute_url())
    editor = open_editor(page, key_of(article, LOANS))
    editor.get_by_role("tab", name="Words").click()
    headline = editor.get_by_label("Headline", exact=True)
    headline.fill("owe most")
    page.keyboard.press("Home")
    for words in ("Young ", "lawyers "):
        page.keyboard.type(words)
        saved(editor)
    assert headline.input_value() == chart(article, LOANS).headline == "Young lawyers owe most"


def test_an_icon_is_found_and_typing_is_saved_on_closing(visit, article):
    page = visit(article.get_absolute_url())
    editor = open_editor(page, key_of(article, HEATING))
    editor.get_by_role("radio", name="Pictogram").check()
    expect(editor.get_by_role("radio", name="Person", exact=True)).to_be_checked()
    editor.get_by_label("Search icons").fill("fire")
    editor.get_by_role("radio", name="Fire", exact=True).check()
    editor.get_by_role("tab", name="Words").click()
    editor.get_by_label("Note", exact=True).fill("暖房")
    page.keyboard.press("Escape")

    editor = open_editor(page, key_of(article, HEATING))
    expect(editor.get_by_text("The chart's font lacks")).to_be_visible()
    editor.get_by_role("tab", name="Export").click()
    editor.get_by_role("button", name="PNG").click()
    expect(editor.get_by_role("alert")).to_contain_text("U+6696")
    assert (chart(article, HEATING).icon, chart(article, HEATING).note) == ("fire", "暖房")


def test_a_late_preview_does_not_hide_why_a_download_failed(visit, article):
    page, previews = visit(article.get_absolute_url()), []
    page.route(
        f"**{page.locator('#chart-editor').get_attribute('data-preview-url')}", lambda route: previews.append(route)
    )
    page.route("**/png?*", lambda route: route.abort())
    page.locator(".chart-card").first.get_by_role("button", name="Edit", exact=True).click()
    editor = page.locator("#chart-editor")
    editor.get_by_role("tab", name="Export").click()
    editor.get_by_role("button", name="PNG").click()
    expect(editor.get_by_role("alert")).to_contain_text("cannot be reached")
    previews[0].continue_()
    expect(editor.locator("[data-size]")).to_contain_text("px")
    assert "cannot be reached" in editor.get_by_role("alert").inner_text()


def test_the_preview_can_be_seen_without_red_or_green(visit, article):
    editor = open_editor(visit(article.get_absolute_url()), key_of(article, LOANS))

    def gap_between_red_and_green():
        pixels = numpy.asarray(Image.open(BytesIO(editor.locator("[data-preview]").screenshot())), dtype=int)
        return numpy.abs(pixels[..., 0] - pixels[..., 1]).max()

    as_drawn = gap_between_red_and_green()
    editor.get_by_label("View with").select_option("deuteranopia")
    assert gap_between_red_and_green() < as_drawn / 3


def test_a_failed_save_shows_in_the_editor_and_goes_through_later(visit, article):
    page = visit(article.get_absolute_url())
    editor = open_editor(page, key_of(article, LOANS))
    page.context.set_offline(True)
    editor.get_by_role("radio", name="Newsprint").check()
    expect(editor.locator("[data-save-state]")).to_have_text("Not saved yet")
    page.context.set_offline(False)
    saved(editor)
    picture(editor.locator("[data-preview]"), holding=["Libre Franklin"])
    expect(editor.locator("[data-errors]")).to_be_empty()
    assert chart(article, LOANS).theme == "newsprint"


def test_a_poster_is_composed_saved_and_downloaded(visit, article):
    page = visit(reverse("pages:poster", args=[article.id]))
    rows = page.locator("[data-charts] li")
    row = {figure: page.locator(f"[data-key={key_of(article, figure)}]") for figure in (LOANS, HEATING, FERRY)}
    row[HEATING].get_by_role("checkbox").uncheck()
    was_first = rows.first.get_attribute("data-key")
    rows.nth(1).drag_to(rows.first)
    expect(rows.nth(1)).to_have_attribute("data-key", was_first)
    rows.nth(1).get_by_role("button", name="Move up").click()
    expect(rows.first).to_have_attribute("data-key", was_first)
    if was_first != key_of(article, FERRY):
        row[FERRY].drag_to(rows.first)
    page.get_by_role("radio", name="Dark").check()
    page.get_by_label("Size").select_option("story")
    page.get_by_label("Title", exact=True).fill("Owing")
    picture(page.locator("[data-preview]"), holding=["Owing"])
    saved(page)

    page.reload()
    expect(page.get_by_label("Title", exact=True)).to_have_value("Owing")
    expect(rows.first).to_have_attribute("data-key", key_of(article, FERRY))
    page.locator("summary", has_text="Download").click()
    svg = downloaded(page, page.get_by_role("button", name="SVG, editable text")).decode()
    assert 'viewBox="0 0 1080 1920"' in svg and svg.index("56%") < svg.index("71%") and "43%" not in svg


def test_a_poster_never_overwrites_a_later_save_unasked(visit, article, owner):
    page = visit(reverse("pages:poster", args=[article.id]))
    picture(page.locator("[data-preview]"), holding=[article.title])
    revisions.edit(article, owner, 1, read_edit({"op": "poster", "source": "Theirs"}))
    page.get_by_label("Title", exact=True).fill("Mine")
    expect(page.locator("[data-save-state]")).to_have_text("Not saved")
    assert latest(article).number == 2
    page.get_by_role("button", name="Apply my changes to theirs").click()
    expect(page.get_by_label("Source", exact=True)).to_have_value("Theirs")
    expect(page.get_by_label("Title", exact=True)).to_have_value("Mine")
