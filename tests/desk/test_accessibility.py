import pytest
from playwright.sync_api import expect

from infographix.articles.services import jobs, submission
from tests.desk.articles import FACTS, RENTERS, SALES, analysed
from tests.harness.accessibility import violations


@pytest.mark.parametrize(("scheme", "width"), [("light", 1440), ("dark", 768)])
def test_axe_finds_nothing_on_the_desk(page, open_desk, scheme, width):
    page.emulate_media(color_scheme=scheme)
    page.set_viewport_size({"width": width, "height": 1000})
    text = f"{RENTERS} {SALES}\n\nSome 140% of voters backed the plan."
    desk = open_desk(analysed(text, *FACTS[RENTERS], *FACTS[SALES], "140%|voters|backed the plan"))
    expect(desk.card("41%")).to_be_visible()
    assert violations(page) == []
    assert page.evaluate(
        "[...document.querySelectorAll('body, main *:is(section)')].every(e => e.scrollWidth <= e.clientWidth)"
    )

    desk.press("j", "ArrowRight")
    assert violations(page) == []
    for key, shown in {"m": "[role=menu]", "v": "#question", "h": "#history", "?": "#help"}.items():
        desk.press(key)
        expect(page.locator(shown)).to_be_visible()
        assert violations(page) == []
        desk.press("Escape")


def test_axe_finds_nothing_while_waiting_or_revising(page, live_server, sign_in, editor):
    address = live_server.url + submission.submit(editor, RENTERS).get_absolute_url()
    sign_in(page, editor)
    page.goto(address)
    assert violations(page) == []
    jobs.fail(jobs.claim_next("test"), "The model is missing.")
    expect(page.get_by_role("alert")).to_be_visible()
    assert violations(page) == []
    page.get_by_role("link", name="Revise the text").click()
    expect(page.get_by_label("Text of the article")).to_have_value(RENTERS)
    assert violations(page) == []
