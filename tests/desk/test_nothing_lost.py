"""Undo, history, failed saves and conflicts, in Chromium."""

import pytest
from playwright.sync_api import expect

from infographix.articles.models import Article, Revision
from infographix.articles.services import jobs, submission
from tests.desk.articles import FARMS, RENTERS, article_of
from tests.desk.desk_page import DeskPage

SAVES = "**/desk/edit"


def summaries():
    return list(Revision.objects.order_by("number").values_list("summary", flat=True))[1:]


@pytest.fixture
def other_tab(desk):
    """A second tab that has not yet heard of the first one's saves."""
    page = desk.page.context.new_page()
    page.route("**/desk/pulse*", lambda route: route.abort())
    page.goto(desk.page.url)
    return DeskPage(page)


def test_undo_and_redo_go_step_by_step_even_after_a_reload(desk):
    desk.assign("41%", "Part", "cycle to work")
    desk.assign("41%", "Whole", "Norvale")
    desk.wait_until_saved()
    desk.reload()
    desk.figure("41%").click()
    desk.press("u")
    expect(desk.role("Whole")).to_have_value("renters")
    expect(desk.role("Part")).to_have_value("cycle to work")
    desk.press("Control+z")
    expect(desk.role("Part")).to_have_value("cycle")
    expect(desk.button("Undo")).to_be_disabled()
    desk.button("Redo").click()
    expect(desk.card("41%")).to_contain_text("ycle to work")
    assert summaries()[-1] == "Redid: Set the part of 41% to “cycle to work”"


def test_a_save_that_lands_during_a_reload_is_shown(desk):
    drawn_too_early = desk.page.request.get(desk.page.url)
    desk.assign("41%", "Part", "cycle to work")
    desk.wait_until_saved()
    desk.page.route("**/desk/pulse*", lambda route: route.abort())
    desk.page.route(desk.page.url, lambda route: route.fulfill(response=drawn_too_early), times=1)
    desk.reload()
    assert "cycle to work" in desk.downloaded_words(desk.card("41%"))


def test_the_history_says_who_changed_what_and_restores_it(desk):
    desk.press("j", "x")
    desk.wait_until_saved()
    desk.press("h")
    rows = desk.page.locator("#history li")
    expect(rows.first).to_contain_text("Dismissed 41%")
    expect(rows.first).to_contain_text("editor")
    desk.button("Restore", rows.last).click()
    expect(desk.card("20%")).to_contain_text("41%")


def test_a_failed_save_is_shown_survives_a_reload_and_is_retried(desk):
    desk.page.route(SAVES, lambda route: route.abort())
    desk.assign("41%", "Part", "cycle to work")
    desk.assign("41%", "Whole", "Norvale")
    expect(desk.page.locator("#notices")).to_contain_text("2 changes not saved")
    desk.page.reload()
    expect(desk.status).to_have_text("Not saved")
    desk.figure("41%").click()
    expect(desk.role("Whole")).to_have_value("Norvale")
    assert summaries() == []
    desk.page.unroute(SAVES)
    desk.wait_until_saved()
    assert summaries() == ["Set the part of 41% to “cycle to work”", "Set the whole of 41% to “Norvale”"]


def test_a_save_whose_answer_is_lost_is_no_conflict(desk):
    def lose_the_answer(route):
        route.fetch()
        route.abort()

    desk.page.route(SAVES, lose_the_answer, times=1)
    desk.press("j", "x")
    desk.wait_until_saved()
    assert summaries() == ["Dismissed 41%"]


def test_the_later_of_two_tabs_is_told_and_applies_its_change_again(desk, other_tab):
    desk.assign("41%", "Part", "cycle to work")
    desk.wait_until_saved()
    other_tab.assign("41%", "Whole", "Norvale")
    told = other_tab.page.locator("#conflict")
    expect(told).to_contain_text("editor: Set the part of 41% to “cycle to work”")
    expect(told).to_contain_text("Set the whole of 41% to “Norvale”")
    assert len(summaries()) == 1
    other_tab.page.reload()
    other_tab.button("Apply mine again").click()
    other_tab.wait_until_saved()

    expect(desk.role("Whole")).to_have_value("Norvale")
    expect(desk.role("Part")).to_have_value("cycle to work")
    expect(desk.button("Undo")).to_be_disabled()  # it would drop the other tab's change


def test_the_later_tab_may_discard_its_change(desk, other_tab):
    desk.press("j", "x")
    desk.wait_until_saved()
    other_tab.assign("20%", "Whole", "Norvale")
    other_tab.button("Discard mine").click()
    other_tab.reload()
    assert summaries() == ["Dismissed 41%"]


def test_a_change_made_on_an_old_text_is_applied_to_the_revised_one(other_tab, editor):
    submission.revise(Article.objects.get(), editor, f"{FARMS}\n\n{RENTERS}")
    jobs.finish(jobs.claim_next("test"), article_of(FARMS, RENTERS))
    other_tab.assign("41%", "Part", "cycle to work")
    other_tab.button("Apply mine again").click()
    expect(other_tab.card("41%")).to_contain_text("ycle to work")


def test_a_revision_being_typed_survives_a_reload(desk):
    desk.page.goto(f"{desk.page.url}text/")
    desk.page.get_by_label("Text of the article").fill("Half done")
    desk.page.reload()
    expect(desk.page.get_by_label("Text of the article")).to_have_value("Half done")


def test_a_waiting_article_shows_progress_then_its_failure_and_is_retried(page, live_server, sign_in, editor):
    article = submission.submit(editor, RENTERS)
    sign_in(page, editor)
    page.goto(live_server.url + article.get_absolute_url())
    job = jobs.claim_next("test")
    expect(page.get_by_role("status")).to_contain_text("Finding the figures")
    jobs.fail(job, "The model is missing.")
    expect(page.get_by_role("alert")).to_have_text("The model is missing.")
    page.get_by_role("button", name="Retry").click()
    expect(page.get_by_role("status")).to_contain_text("Waiting")
    jobs.finish(jobs.claim_next("test"), article_of(RENTERS))
    expect(DeskPage(page).card("41%")).to_be_visible()
