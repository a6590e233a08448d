import json
from dataclasses import replace

import pytest

from extractor.errors import InputError
from extractor.facts import Explanation
from infographix.editing import Snapshot, read_edit, summarise
from tests.desk.articles import analysed, place
from tests.editing.steps import edited, members


def test_a_span_snaps_to_words_and_marks_its_figure_reviewed(first):
    after = edited(first, "correct", figure=0, part=place(first.analysis.text, "ycle to wo"))
    assert after.figure(0).part.text == "cycle to work"
    assert after.figure(0).reviewed
    assert after.analysis.figures[1:] == first.analysis.figures[1:]


def test_a_span_may_lie_in_another_sentence_and_regroups_its_figure(first):
    after = edited(first, "correct", figure=0, part=place(first.analysis.text, "short of water"))
    assert after.figure(0).part == after.figure(2).part


def test_a_span_is_typed_or_cleared(first):
    after = edited(first, "correct", figure=0, whole={"label": " people who\nrent "}, part=None)
    assert (after.figure(0).whole.reads, after.figure(0).whole.text) == ("people who rent", "")
    assert after.figure(0).part is None


def test_another_role_gives_way_to_the_words_just_chosen(first):
    text = first.analysis.text
    long_whole = edited(first, "correct", figure=0, whole=place(text, "renters cycle to work"))
    assert long_whole.figure(0).part is None
    after = edited(long_whole, "correct", figure=0, part=place(text, "cycle to work"))
    assert after.figure(0).whole.text == "renters"


@pytest.mark.parametrize(("taken", "left"), [("Peru", "farms"), ("farms", "Peru")])
def test_a_trimmed_span_is_left_with_no_dangling_word(first, taken, left):
    assert edited(first, "correct", figure=2, part=place(first.analysis.text, taken)).figure(2).whole.text == left


def test_whole_and_part_can_be_swapped_in_one_edit(first):
    text = first.analysis.text
    figure = edited(first, "correct", figure=0, whole=place(text, "cycle"), part=place(text, "renters")).figure(0)
    assert (figure.whole.text, figure.part.text) == ("cycle", "renters")


def test_a_figure_and_its_twin_in_brackets_are_corrected_together():
    text = "About half of adults (52%) walk to work."
    before = Snapshot.first(analysed(text, "half|adults|walk", "52%|adults|walk"))
    for index in (0, 1):
        after = edited(before, "correct", figure=index, part=place(text, "walk to work"))
        assert [figure.part.text for figure in after.analysis.figures] == ["walk to work"] * 2
        assert members(after) == [[1]]


def test_a_span_is_given_to_other_figures(first):
    after = edited(first, "spread", figure=2, role="part", figures=[0, 1])
    assert {figure.part.text for figure in after.analysis.figures[:4]} == {"short of water"}


def test_dismissing_a_chart_takes_its_restatements_too():
    before = Snapshot.first(analysed("About half of adults (52%) walk.", "half|adults|walk", "52%|adults|walk"))
    assert members(edited(before, "dismiss", figures=[1])) == []


def test_a_value_that_differs_from_the_text_is_marked_until_it_is_put_back(first):
    changed = edited(first, "correct", figure=0, value=44, high=46)
    assert (changed.figure(0).value, changed.figure(0).high, changed.figure(0).value_edited) == (44, 46, True)
    for value in (41, None):
        back = edited(changed, "correct", figure=0, value=value).figure(0)
        assert (back.value, back.high, back.value_edited) == (41, None, False)


def test_a_qualifier_gets_words_to_print(first):
    figure = edited(first, "correct", figure=0, qualifier="over").figure(0)
    assert (figure.qualifier, figure.qualifier_words) == ("over", "more than")


def test_kind_and_dismissal_decide_what_is_charted(first):
    assert members(edited(first, "correct", figure=4, kind="share")) == [[0, 1], [2, 3], [4]]
    dismissed = edited(first, "correct", figure=0, dismissed=True)
    assert members(dismissed) == [[1], [2, 3]]
    assert members(edited(dismissed, "correct", figure=0, dismissed=False)) == members(first)


def test_a_new_kind_drops_the_explanation_of_the_old(first):
    explained = first.with_figures({4: replace(first.figure(4), explanation=Explanation("Sales rose 5%", ("rose",)))})
    assert edited(explained, "correct", figure=4, kind="change").figure(4).explanation
    assert edited(explained, "correct", figure=4, kind="rate").figure(4).explanation is None


def test_a_missed_figure_is_added_after_the_others():
    text = "A third of pupils walk, most parents drive and 9% of staff run."
    before = Snapshot.first(analysed(text, "9%|staff|run"))
    read = edited(before, "add", **place(text, "A third")).figure(1)
    assert (round(read.value), read.value_edited, read.reviewed) == (33, False, True)
    typed = edited(before, "add", **place(text, "most"), value=60).figure(1)
    assert (typed.text, typed.value, typed.value_edited) == ("most", 60, True)


@pytest.mark.parametrize(
    ("edit", "cause"),
    [
        ({"op": "correct", "figure": 9, "kind": "rate"}, "no figure 9"),
        ({"op": "correct", "figure": -1, "kind": "rate"}, "figure"),
        ({"op": "correct", "figure": 0}, "something to change"),
        ({"op": "correct", "figure": 0, "kind": None}, "kind"),
        ({"op": "correct", "figure": 0, "colour": "red"}, "colour"),
        ({"op": "correct", "figure": 0, "part": {"start": 3}}, "a start and an end"),
        ({"op": "correct", "figure": 0, "part": {"label": "  "}}, "or a label"),
        ({"op": "correct", "figure": 0, "part": {"label": "a\0b"}}, "not text"),
        ({"op": "correct", "figure": 0, "part": {"start": 3, "end": 9999}}, "length of the text"),
        ({"op": "correct", "figure": 0, "part": {"start": 3, "end": 30}}, "“41%” itself"),
        ({"op": "correct", "figure": 0, "value": float("nan")}, "value"),
        ({"op": "correct", "figure": 0, "value": 50, "high": 40}, "top of a range"),
        ({"op": "add", "start": 12, "end": 15}, "a figure already"),
        ({"op": "add", "start": 3, "end": 10}, "no figure"),
        ({"op": "paint"}, "paint"),
    ],
)
def test_a_bad_edit_is_refused_with_its_cause(first, edit, cause):
    with pytest.raises(InputError, match=cause):
        edited(first, **edit)


@pytest.mark.parametrize(
    ("edit", "line"),
    [
        ({"op": "correct", "figure": 0, "part": {"start": 27, "end": 40}}, "Set the part of 41% to “cycle to work”"),
        ({"op": "correct", "figure": 0, "when": None, "kind": "rate"}, "Cleared the when of 41%; marked 41% as a rate"),
        ({"op": "correct", "figure": 0, "value": 4, "high": 6}, "Set the value of 41% to 4–6%"),
        ({"op": "accept", "figures": [0, 1, 2, 3]}, "Accepted 41%, 20%, 70% and 1 more"),
        ({"op": "move", "figure": 0, "chart": "c0", "to": "c2"}, "Moved 41% to the chart of 70%, 55%"),
        ({"op": "chart", "chart": "c2", "note": "Dry"}, "Set the note of the chart of 70%, 55% to “Dry”"),
    ],
)
def test_the_history_gets_one_plain_line(first, edit, line):
    assert summarise(first, read_edit(edit)) == line


def test_a_snapshot_survives_its_json(first):
    after = edited(first, "correct", figure=0, whole={"label": "tenants"}, value=44)
    after = edited(edited(after, "merge", chart="c2", to="c0"), "chart", chart="c0", labels={"2": "Peru"})
    assert Snapshot.from_json(json.loads(json.dumps(after.to_json()))) == after
    with pytest.raises(InputError, match="newer"):
        Snapshot.from_json(after.to_json() | {"format": 2})
