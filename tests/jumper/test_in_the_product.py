from dataclasses import replace

import pytest
from playwright.sync_api import expect

from extractor import Analysis, InputError, analyse, deciding
from extractor.facts import Explanation
from extractor.jumper import Verdict
from infographix.editing import Snapshot, apply, carry_over, read_edit

TEXT = "Some 30% of renters cycle to work. After a long winter, rents rose by 5%, the agency said."
WHY = Explanation("rents rose by 5%", ("rose",))


@pytest.fixture(scope="module")
def analysis():
    return analyse(TEXT)


def corrected(analysis, **changes):
    return apply(Snapshot.first(analysis), read_edit({"op": "correct", "figure": 1, **changes}))


def test_only_a_figure_that_is_no_share_is_explained(analysis):
    assert [figure.explanation for figure in analysis.figures] == [None, WHY]


def test_a_verdict_that_differs_from_the_taggers_explains_nothing(monkeypatch):
    monkeypatch.setattr(deciding, "explain", lambda passages: [[Verdict("rate", 1, WHY)] for _ in passages])
    assert [(figure.kind, figure.explanation) for figure in analyse(TEXT).figures] == [
        ("share", None),
        ("change", None),
    ]


def test_json_holds_an_explanation_only_where_there_is_one(analysis):
    data = analysis.to_json()
    assert "explanation" not in data["figures"][0]
    assert data["figures"][1]["explanation"] == {"clause": "rents rose by 5%", "clues": ["rose"]}
    assert Analysis.from_json(data) == analysis


@pytest.mark.parametrize("bad", ["rose", {"clues": []}, {"clause": "a", "clues": [1]}, {"clause": "a", "clues": ["b"]}])
def test_a_malformed_explanation_is_refused(analysis, bad):
    data = analysis.to_json()
    data["figures"][1]["explanation"] = bad
    with pytest.raises(InputError, match=r"figures\[1\]\.explanation"):
        Analysis.from_json(data)


@pytest.mark.parametrize(("kind", "left"), [("share", None), ("rate", None), ("change", WHY)])
def test_changing_the_kind_drops_it(analysis, kind, left):
    assert corrected(analysis, kind=kind).analysis.figures[1].explanation == left


@pytest.mark.parametrize(("changes", "left"), [({"value": 6.0}, WHY), ({"kind": "rate"}, None)])
def test_carrying_over_keeps_it_as_the_editor_left_it(analysis, changes, left):
    revised = analyse(f"Here is a new opening. {TEXT}")
    assert carry_over(corrected(analysis, **changes), revised).analysis.figures[1].explanation == left


def test_the_uncharted_list_shows_it_as_text(analysis, page, live_server, sign_in, make_article, editor):
    share, change = analysis.figures
    marked_up = replace(change, explanation=replace(WHY, clause="<b>rents</b> rose by 5%"))
    article = make_article(replace(analysis, figures=(share, marked_up)), author=editor)
    sign_in(page, editor)
    page.goto(live_server.url + article.get_absolute_url())
    listed = page.locator("#uncharted li")
    expect(listed.locator("em")).to_be_visible(timeout=30_000)
    expect(listed.locator("em")).to_have_text("rose")
    expect(listed).to_contain_text("a change: rose", ignore_case=True)
    expect(listed).to_contain_text("<b>rents</b> rose by 5%")
