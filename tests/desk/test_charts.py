"""The chart cards, in Chromium."""

from pathlib import Path

from playwright.sync_api import expect

from tests.desk.articles import FACTS, RENTERS, analysed
from tests.desk.desk_page import centre


def test_charts_are_merged_split_and_a_fact_moved(desk):
    desk.button("Arrange", desk.card("41%")).click()
    desk.choose("Merge")
    desk.choose("70%")
    expect(desk.cards).to_have_count(1)
    desk.button("Arrange").click()
    desk.choose("Split")
    desk.page.get_by_role("checkbox", name="55%").check()
    desk.button("Split").click()
    expect(desk.cards).to_have_count(2)
    desk.figure("70%").click()
    desk.press("m")
    desk.choose("55%")
    desk.assign("41%", "Part", "cycle to work")
    desk.reload()
    expect(desk.card("55%")).to_contain_text("70%")
    expect(desk.card("41%")).not_to_contain_text("70%")


def test_a_topic_and_exclusive_parts_change_the_chart(desk):
    desk.button("Arrange", desk.card("41%")).click()
    desk.choose("Set the topic")
    desk.page.locator("#question").get_by_label("Topic").fill("Commuting")
    desk.press("Enter")
    expect(desk.card("41%")).to_contain_text("Commuting")
    desk.button("Arrange", desk.card("41%")).click()
    desk.choose("exclude each other")
    desk.reload()
    desk.button("Arrange", desk.card("41%")).click()
    expect(desk.page.get_by_role("menuitemradio", name="exclude each other")).to_be_checked()


def test_a_mark_and_its_sentence_light_each_other(desk):
    desk.figure("20%").hover()
    outline = desk.card("20%").locator(".outline")
    expect(outline).to_have_count(1)
    outline.scroll_into_view_if_needed()
    box = desk.card("20%").locator(".plot .bars .point").first
    desk.page.mouse.move(*centre(box), steps=3)
    expect(desk.page.locator(".sentence.lit")).to_have_text(RENTERS)
    expect(outline).to_have_count(0)


def test_a_weak_chart_is_folded_away_until_its_figure_is_picked(open_desk):
    desk = open_desk(analysed(f"{RENTERS}\n\nIt was 9% of pupils.", *FACTS[RENTERS], "9%|pupils"))
    weak = desk.page.locator("#weak .chart-card")
    expect(weak).to_have_count(1)
    expect(weak).to_be_hidden()
    desk.figure("9%").click()
    expect(weak.locator(".js-plotly-plot")).to_be_in_viewport()


def test_source_sentences_are_in_an_svg_only_when_asked_for(desk):
    assert "In Norvale, 41%" not in desk.download(desk.card("41%"))
    desk.page.get_by_text("Export", exact=True).first.click()
    desk.page.get_by_label("Put the source sentences in SVGs").check()
    desk.press("Escape")
    assert "In Norvale, 41%" in desk.download(desk.card("41%"))


def test_the_other_formats_are_in_a_menu(desk):
    desk.button("Other formats", desk.card("41%")).click()
    with desk.page.expect_download() as started:
        desk.choose("CSV")
    assert RENTERS in Path(started.value.path()).read_text()


def test_a_change_after_approval_or_export_flags_only_its_chart(desk):
    desk.download(desk.card("41%"))
    desk.button("Approve").click()
    expect(desk.page.locator("#stage")).to_have_text("Approved")
    desk.assign("41%", "Part", "cycle to work")
    expect(desk.card("41%")).to_contain_text("Out of date. Its facts have changed since it was approved and exported.")
    expect(desk.card("70%")).not_to_contain_text("Out of date")
    desk.button("Approve again").click()
    desk.download(desk.card("41%"))
    expect(desk.card("41%")).not_to_contain_text("Out of date")
    desk.page.locator("#stage").click()
    expect(desk.page.get_by_role("menu")).to_contain_text("Approved · editor")
