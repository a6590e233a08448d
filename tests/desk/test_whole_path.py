"""From the paste box to a corrected SVG, through `infographix serve`, its worker and the shipped model."""

from playwright.sync_api import expect

from tests.desk.desk_page import DeskPage

ARTICLE = "In Norvale, 41% of renters cycle to work.\n\nThe council meets in May."
NEW_SENTENCE = "Elsewhere, 70% of farms are short of water."
FIRST_ANALYSIS_MS = 180_000


def test_paste_correct_download_and_revise(signed_in_page):
    page = signed_in_page
    page.get_by_label("Article text").fill(ARTICLE)
    page.get_by_role("button", name="Make charts").click()
    page.wait_for_selector("#copy .figure", timeout=FIRST_ANALYSIS_MS)
    desk = DeskPage(page)
    desk.figure("41%").click()
    expect(desk.card("41%").locator(".js-plotly-plot")).to_be_visible()
    assert "council meets" not in desk.downloaded_words(desk.card("41%"))

    desk.assign("41%", "Part", "council meets")
    assert "council meets" in desk.downloaded_words(desk.card("41%"))

    page.locator("summary", has_text="Article").click()
    page.get_by_role("link", name="Revise the text").click()
    page.get_by_label("Text of the article").fill(f"{NEW_SENTENCE}\n\n{ARTICLE}")
    page.get_by_role("button", name="Save and analyse").click()
    expect(page.locator(".sentence.new")).to_have_text([NEW_SENTENCE], timeout=FIRST_ANALYSIS_MS)
    desk.figure("41%").click()
    expect(desk.role("Part")).to_have_value("council meets")
    desk.button("Got it").click()
    expect(page.locator(".sentence.new")).to_have_count(0)
