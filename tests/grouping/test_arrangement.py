from dataclasses import replace

import pytest

from extractor.errors import InputError
from extractor.facts import Span
from extractor.grouping import Arrangement, chart_keys, find_chart, regroup
from tests.grouping.tagging import tagged

NONE = Arrangement()


@pytest.fixture
def analysis():
    text = "60% of women, 45% of men and 50% of teens cycle.\n\n"
    text += "70% of cafés open late and 40% deliver.\n\n8% of pubs shut."
    cyclists = ["60%|women|cycle", "45%|men|cycle", "50%|teens|cycle"]
    return tagged(text, *cyclists, "70%|cafés|open late", "40%|cafés|deliver", "8%|pubs|shut")


def members(analysis, arrangement):
    return [group.figures for group in regroup(analysis, arrangement).groups]


def corrected(analysis, index, **changes):
    figures = [replace(it, **changes) if at == index else it for at, it in enumerate(analysis.figures)]
    return replace(analysis, figures=tuple(figures))


def test_each_decision(analysis):
    assert chart_keys(analysis) == ("c0", "c3", "c5")
    assert members(analysis, NONE.move(analysis, 2, "c0", "c5")) == [(0, 1), (2, 5), (3, 4)]
    assert members(analysis, NONE.move(analysis, 2, "c0", None)) == [(0, 1), (2,), (3, 4), (5,)]
    assert members(analysis, NONE.copy(analysis, 5, "c3")) == [(0, 1, 2), (3, 4, 5), (5,)]
    assert members(analysis, NONE.merge(analysis, "c5", "c0")) == [(0, 1, 2, 5), (3, 4)]
    assert members(analysis, NONE.split(analysis, "c0", [0, 2])) == [(0, 2), (1,), (3, 4), (5,)]


def test_a_copy_has_its_own_key_and_can_be_taken_out_again(analysis):
    arrangement = NONE.copy(analysis, 0, None)
    copied = regroup(analysis, arrangement)
    assert chart_keys(copied) == ("c0", "c0-2", "c3", "c5")
    assert members(analysis, arrangement.remove(copied, 0, "c0")) == [(0, 1, 2), (3, 4), (5,)]
    assert members(analysis, arrangement.remove(copied, 0, "c0-2")) == [(0,), (1, 2), (3, 4), (5,)]


def test_a_move_outlasts_corrections_while_other_figures_follow_their_words(analysis):
    arrangement = NONE.move(analysis, 2, "c0", "c3")
    analysis = corrected(analysis, 2, whole=Span(0, 0, "", "children"))
    analysis = corrected(analysis, 5, part=analysis.figures[0].part)
    analysis = corrected(analysis, 3, dismissed=True)
    assert members(analysis, arrangement) == [(0, 1, 5), (2, 4)]


def test_a_figure_goes_home_when_the_chart_it_was_moved_to_is_gone(analysis):
    arrangement = NONE.move(analysis, 2, "c0", "c5")
    assert members(corrected(analysis, 5, kind="change"), arrangement) == [(0, 1, 2), (3, 4)]


def test_ruling_parts_exclusive_checks_their_sum_and_can_be_withdrawn(analysis):
    arrangement = NONE.set_exclusive(analysis, "c3", True)
    ruled = regroup(corrected(analysis, 4, part=Span(0, 0, "", "close early")), arrangement)
    assert [group.exclusive for group in ruled.groups] == [False, True, False]
    assert [check.code for check in ruled.checks] == ["over_100"]
    assert arrangement.set_exclusive(ruled, "c3", None) == NONE


def test_remapping_follows_figures_into_a_revised_text(analysis):
    arrangement = NONE.merge(analysis, "c5", "c3").remap({1: 0, 2: 1, 3: 2, 4: 3, 5: 4})
    assert members(replace(analysis, figures=analysis.figures[1:]), arrangement) == [(0, 1), (2, 3, 4)]


def test_a_chart_is_found_again_when_its_key_changes(analysis):
    assert find_chart(regroup(corrected(analysis, 0, dismissed=True)), (0, 1, 2)) == "c1"
    assert find_chart(analysis, (99,)) is None


@pytest.mark.parametrize(
    ("decision", "arguments", "message"),
    [
        ("move", (5, "c0", "c3"), "not in chart c0"),
        ("move", (0, "c0", "c9"), "no chart 'c9'"),
        ("copy", (0, "c0"), "already has"),
        ("copy", (99, "c0"), "in no chart"),
        ("remove", (0, "c0"), "only chart"),
        ("merge", ("c0", "c0"), "two different"),
        ("split", ("c3", [3, 4]), "not all"),
    ],
)
def test_a_decision_that_makes_no_sense_is_refused(analysis, decision, arguments, message):
    with pytest.raises(InputError, match=message):
        getattr(NONE, decision)(analysis, *arguments)
