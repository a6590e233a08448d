import datetime

import pytest

from extractor.errors import InputError
from infographix.charts.choosing import choose_charts
from infographix.editing import Snapshot
from tests.desk.articles import analysed, place
from tests.editing.steps import edited, members


def chart(snapshot, key):
    return next(spec for spec in choose_charts(snapshot.analysis, snapshot.choices) if spec.key == key)


@pytest.mark.parametrize(
    ("edit", "groups"),
    [
        ({"op": "move", "figure": 1, "chart": "c0", "to": "c2"}, [[0], [1, 2, 3]]),
        ({"op": "move", "figure": 1, "chart": "c0"}, [[0], [1], [2, 3]]),
        ({"op": "copy", "figure": 1, "to": "c2"}, [[0, 1], [1, 2, 3]]),
        ({"op": "merge", "chart": "c2", "to": "c0"}, [[0, 1, 2, 3]]),
        ({"op": "split", "chart": "c2", "figures": [3]}, [[0, 1], [2], [3]]),
    ],
)
def test_a_regrouping_outlasts_a_later_correction(first, edit, groups):
    after = edited(first, **edit)
    assert members(after) == groups
    assert members(edited(after, "correct", figure=0, part=place(first.analysis.text, "cycle to work"))) == groups


def test_a_copy_can_be_taken_out_again(first):
    copied = edited(first, "copy", figure=3, to="c0")
    assert members(edited(copied, "remove", figure=3, chart="c0")) == members(first)


def test_a_donut_is_allowed_only_once_the_parts_exclude_each_other(first):
    overlapping = edited(first, "exclusive", chart="c0", exclusive=False)
    with pytest.raises(InputError, match="would misstate"):
        edited(overlapping, "chart", chart="c0", form="donut")
    exclusive = edited(first, "exclusive", chart="c0", exclusive=True)
    assert chart(edited(exclusive, "chart", chart="c0", form="donut"), "c0").form == "donut"


def test_a_choice_is_set_and_made_automatic_again(first):
    chosen = edited(first, "chart", chart="c2", headline="Dry farms", theme="dark")
    assert (chart(chosen, "c2").headline, chart(chosen, "c2").theme) == ("Dry farms", "dark")
    assert edited(chosen, "chart", chart="c2", headline=None, theme=None) == first


def test_a_figure_moves_to_another_row(first):
    data = chart(edited(first, "row", figure=2, chart="c2", row="Andes"), "c2").data
    assert next(datum.label for datum in data if datum.figure == 2) == "Andes"


def test_the_poster_and_the_date_are_kept(first):
    after = edited(edited(first, "poster", title="Norvale", charts=["c2", "c0"]), "date", date="2024-05-01")
    assert (after.choices.poster.title, after.choices.poster_keys(after.analysis)) == ("Norvale", ["c2", "c0"])
    assert after.choices.date == datetime.date(2024, 5, 1)


def test_a_warning_is_dismissed_and_brought_back():
    before = Snapshot.first(analysed("Some 140% of voters backed the plan.", "140%|voters|backed the plan"))
    [check] = before.analysis.checks
    dismissed = edited(before, "warning", code=check.code, figures=[0])
    assert dismissed.choices.is_dismissed(check)
    assert edited(dismissed, "warning", code=check.code, figures=[0], dismissed=False) == before


@pytest.mark.parametrize(
    ("edit", "cause"),
    [
        ({"op": "chart", "chart": "c9", "note": "x"}, "no chart"),
        ({"op": "chart", "chart": "c0"}, "something to change"),
        ({"op": "chart", "chart": "c0", "theme": "neon"}, "no theme"),
        ({"op": "chart", "chart": "c0", "icon": "no-such-icon"}, "no icon"),
        ({"op": "chart", "chart": "c0", "highlight": [3]}, "not in this chart"),
        ({"op": "poster", "size": "huge"}, "no size"),
        ({"op": "date", "date": "0001-01-01"}, "date"),
        ({"op": "warning", "code": "conflict", "figures": [0]}, "no such warning"),
    ],
)
def test_a_bad_choice_is_refused_with_its_cause(first, edit, cause):
    with pytest.raises(InputError, match=cause):
        edited(first, **edit)
