"""Correcting figures, in Chromium."""

from dataclasses import replace

from playwright.sync_api import expect

from tests.desk.articles import FACTS, RENTERS, analysed, sample
from tests.desk.desk_page import centre


def test_a_span_fixed_by_mouse_survives_a_reload_and_is_in_the_svg(desk):
    assert "cycle to work" not in desk.downloaded_words(desk.card("41%"))
    desk.assign("41%", "Part", "cycle to work")
    expect(desk.card("41%")).to_contain_text("ycle to work")
    desk.reload()
    assert "cycle to work" in desk.downloaded_words(desk.card("41%"))


def test_a_span_fixed_by_keyboard_alone_survives_a_reload_and_is_in_the_svg(desk):
    desk.press("j", *["ArrowRight"] * 3, "Shift+ArrowRight", "Shift+ArrowRight", "p")
    expect(desk.role("Part")).to_have_value("cycle to work")
    desk.reload()  # at once, whether or not the save has been answered
    assert "cycle to work" in desk.downloaded_words(desk.card("41%"))


def test_a_span_is_set_by_tapping_its_first_and_last_word(desk):
    session = desk.page.context.new_cdp_session(desk.page)
    session.send("Emulation.setTouchEmulationEnabled", {"enabled": True})

    def tap(target):
        x, y = centre(target)
        session.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [{"x": x, "y": y}]})
        session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    first, last = desk.words("cycle to work")
    tap(first)
    expect(desk.page.locator("#picked-figure")).to_have_text("41%")  # the nearest, since none was picked
    tap(last)
    expect(last).to_contain_class("selected")
    tap(desk.button("Part", desk.page.locator("#selection-bar")))
    expect(desk.role("Part")).to_have_value("cycle to work")


def test_any_run_of_words_can_be_dragged_over_in_either_direction(desk):
    desk.figure("70%").click()
    for phrase in ("take the bus", "farms in Chile", "of water", "Sales of pumps"):
        first, last = desk.words(phrase)
        for start, end in ((first, last), (last, first)):
            desk.drag(start, end)
            assert "".join(desk.page.locator("#copy .selected").all_text_contents()) == phrase
            desk.press("Escape")


def test_emoji_and_crlf_before_a_span_do_not_shift_it(open_desk):
    desk = open_desk(analysed(f"👩‍👩‍👧 Families 🚲🚲 𝒜.\r\n\r\nMore 🇳🇴 news.\r\n{RENTERS}", *FACTS[RENTERS]))
    desk.assign("41%", "Part", "cycle to work")
    desk.reload()
    desk.figure("41%").click()
    expect(desk.role("Part")).to_have_value("cycle to work")
    assert "".join(desk.page.locator(".is-part").all_text_contents()) == "cycle to work"


def test_markup_in_the_article_and_in_a_label_is_only_text(open_desk):
    markup = "</script><img src=x onerror=alert(1)><b>Bold</b> &amp; more."
    desk = open_desk(analysed(f"{markup}\n{RENTERS}", *FACTS[RENTERS]))
    expect(desk.page.locator(".paragraph").first).to_have_text(markup)
    desk.figure("41%").click()
    desk.role("Part").fill("<i>ride</i>")
    desk.press("Enter")
    expect(desk.card("41%")).to_contain_text("<i>ride</i>")
    desk.press("h")
    expect(desk.page.locator("#history")).to_contain_text("Set the part of 41% to “<i>ride</i>”")
    expect(desk.page.locator("#copy img, #copy b, #history li i")).to_have_count(0)


def test_a_span_is_dragged_reused_swapped_and_cleared(desk):
    desk.figure("41%").click()
    desk.drag(desk.page.locator(".handle.role-part.at-end"), desk.words("work")[0])
    expect(desk.role("Part")).to_have_value("cycle to work")
    desk.button("Reuse another figure’s whole").click()
    desk.choose("farms in Chile")
    desk.press("r")
    desk.button("Clear the whole").click()
    desk.reload()
    desk.figure("41%").click()
    expect(desk.role("Whole")).to_have_value("")
    expect(desk.role("Part")).to_have_value("farms in Chile")


def test_a_correction_is_offered_to_the_figures_that_shared_the_mistake(desk):
    desk.assign("70%", "Part", "water")
    expect(desk.page.locator("#spread")).to_contain_text("The same part for 55%?")
    desk.wait_until_saved()
    desk.press("e")
    desk.reload()
    desk.figure("55%").click()
    expect(desk.role("Part")).to_have_value("water")
    expect(desk.page.locator("#spread")).to_be_hidden()


def test_a_value_that_differs_from_the_text_is_marked_and_charted(desk):
    desk.press("j", "v")
    desk.page.get_by_label("Value, in percent").fill("44")
    desk.page.get_by_label("Qualifier").select_option("over")
    desk.button("Save").click()
    expect(desk.page.locator("#picked-edited")).to_be_visible()
    expect(desk.card("44%")).to_contain_text("ore than 44%")


def test_an_uncharted_figure_gives_its_reason_and_comes_in_with_one_click(desk):
    listed = desk.page.locator("#uncharted li")
    expect(listed).to_contain_text("A rise, fall or difference")
    desk.button("Chart it", listed).click()
    expect(desk.cards).to_have_count(3)
    desk.press("s")
    desk.choose("A rate")
    expect(listed).to_contain_text("A rate or level")


def test_a_restatement_can_be_charted_in_place_of_the_exact_figure(open_desk):
    desk = open_desk(analysed("About half of adults (52%) walk.", "half|adults|walk", "52%|adults|walk"))
    desk.button("Chart this instead").click()
    expect(desk.page.get_by_role("article", name="About half")).to_be_visible()
    expect(desk.page.locator("#copy .figure.dismissed")).to_have_text(["52%"])


def test_with_no_figures_the_page_says_what_it_looked_for_and_one_can_be_added(open_desk):
    desk = open_desk(replace(analysed("Here 45 walk, and most drive."), warnings=("This may not be English.",)))
    expect(desk.page.locator("#no-figures")).to_contain_text("one in five")
    expect(desk.page.get_by_text("This may not be English.")).to_be_visible()
    desk.words("45")[0].click()
    desk.button("New figure").click()
    expect(desk.card("45")).to_be_visible()
    desk.words("most")[0].click()
    desk.press("f")
    desk.button("Type its value").click()
    desk.page.get_by_label("Value, in percent").fill("60")
    desk.press("Enter")
    expect(desk.card("60%")).to_be_visible()


def test_the_review_queue_goes_from_the_least_confident_to_done(open_desk):
    analysis = sample()
    sure = zip(analysis.figures, (0.9, 0.3, 0.8, 0.6, 0.99), strict=True)
    desk = open_desk(replace(analysis, figures=tuple(replace(figure, confidence=value) for figure, value in sure)))
    for key, words in zip("naxa", ("20%", "55%", "70%", "41%"), strict=True):
        desk.press(key)
        expect(desk.page.locator("#picked-figure")).to_have_text(words)
    desk.press("a")
    desk.reload()
    expect(desk.page.locator("#dock-hint")).to_have_text("Everything charted has been checked.")
    expect(desk.page.locator("#copy .figure.dismissed")).to_have_text(["55%"])


def test_a_warning_stands_after_its_sentence_until_dismissed(open_desk):
    text = f"Some 140% of voters backed the plan. {RENTERS}"
    desk = open_desk(analysed(text, "140%|voters|backed the plan", *FACTS[RENTERS]))
    warning = desk.page.locator(".sentence:has-text('140%') + .copy-check")
    expect(warning).to_contain_text("An impossible share")
    desk.button("Dismiss", warning).click()
    desk.reload()
    expect(warning).to_contain_text("Dismissed")
