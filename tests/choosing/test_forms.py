from dataclasses import replace

import pytest

from extractor.errors import InputError
from extractor.grouping import Arrangement, regroup
from infographix.charts.choosing import choose_charts, uncharted
from tests.grouping.tagging import tagged

ADDING_UP = {"donut", "pie", "stacked"}
TWO_WHOLES = "60% of women and 40% of men run.", ["60%|women|run", "40%|men|run"]
OVERLAPPING = "60% of fans sing and 40% drink.", ["60%|fans|sing", "40%|fans|drink"]


def vote(first, second):
    return f"Ames won {first} of the vote and Cho {second}.", [f"{first}|vote|Ames", f"{second}|vote|Cho"]


def grid(one, other):
    text = f"Among women, 60% {one} and 30% {other}. Among men, 45% {one} and 48% {other}."
    return text, [f"60%|women|{one}", f"30%|women|{other}", f"45%|men|{one}", f"48%|men|{other}"]


@pytest.mark.parametrize(
    ("form", "text", "facts"),
    [
        ("pictogram", "12% of landlords sell.", ["12%|landlords|sell"]),
        ("waffle", "12% of bridges leak.", ["12%|bridges|leak"]),
        ("icons", "One in five bridges leak.", ["One in five|bridges|leak"]),
        ("number", "10-15% of bridges leak.", ["10-15%|bridges|leak"]),
        ("donuts", *TWO_WHOLES),
        ("bars", *OVERLAPPING),
        ("donut", *vote("55%", "45%")),
        ("bars", *vote("45%", "30%")),
        ("diverging", *grid("back the ban", "oppose the ban")),
        ("stacked", *grid("voted for Ames", "voted for Cho")),
        ("grouped", *grid("run", "swim")),
        ("columns", "In 2015, 22% of adults ran; in 2024, 13% did.", ["22%|adults|ran|2015", "13%|adults|ran|2024"]),
        (
            "slope",
            "In 2015, 22% of men and 18% of women ran. In 2024, 13% of men and 11% of women ran.",
            ["22%|men|ran|2015", "18%|women|ran|2015", "13%|men|ran|2024", "11%|women|ran|2024"],
        ),
    ],
)
def test_the_form_follows_the_meaning(form, text, facts):
    [chart] = choose_charts(tagged(text, *facts))
    assert chart.form == chart.forms[0] == form
    assert chart.reason


@pytest.mark.parametrize(("text", "facts"), [TWO_WHOLES, OVERLAPPING, vote("64%", "49%"), vote("50-55%", "45%")])
def test_parts_that_cannot_be_added_are_never_offered_one_ring(text, facts):
    [chart] = choose_charts(tagged(text, *facts), form="pie")
    assert ADDING_UP.isdisjoint({chart.form, *chart.forms})


@pytest.mark.parametrize(("case", "offered"), [(OVERLAPPING, True), (TWO_WHOLES, False)])
def test_an_editor_can_rule_parts_exclusive_but_not_wholes(case, offered):
    analysis = tagged(case[0], *case[1])
    [chart] = choose_charts(regroup(analysis, Arrangement().set_exclusive(analysis, "c0", True)))
    assert ("pie" in chart.forms) == offered


def test_an_asked_for_form_applies_where_it_suits():
    analysis = tagged(TWO_WHOLES[0], *TWO_WHOLES[1])
    assert choose_charts(analysis, form="bars")[0].form == "bars"
    with pytest.raises(InputError, match="no form 'radar'"):
        choose_charts(analysis, form="radar")


def test_rounding_is_noted_and_values_are_left_alone():
    text, facts = vote("55%", "46%")
    [chart] = choose_charts(tagged(text, *facts))
    assert ([datum.value for datum in chart.data], "rounding" in chart.note) == ([55, 46], True)


def test_the_figure_for_everyone_is_set_apart():
    text = "While 30% of men and 44% of women swim, 48% of adults swim."
    [chart] = choose_charts(tagged(text, "30%|men|swim", "44%|women|swim", "48%|adults|swim"))
    assert [(it.label, it.reference) for it in chart.data] == [("All adults", True), ("Men", False), ("Women", False)]
    assert chart.headline == "44% of women swim"


def test_an_edited_value_is_printed_in_place_of_the_text():
    analysis = tagged("Nearly half of fans sing.", "half|fans|sing")
    edited = replace(analysis.figures[0], value=47.5, value_edited=True)
    assert choose_charts(replace(analysis, figures=(edited,)))[0].data[0].printed == "Nearly 47.5%"


def test_the_lead_finding_comes_first_and_doubtful_charts_last():
    text = "Rents soar\n\n9% of pubs shut.\n\n58% of tenants say rents are too high.\n\nIt was 3%. 20% of dogs bark."
    analysis = tagged(text, "9%|pubs|shut", "58%|tenants|say rents are too high", "3%", "20%|dogs|bark")
    doubtful, *rest = analysis.figures
    charts = choose_charts(replace(analysis, figures=(replace(doubtful, confidence=0.1), *rest)))
    assert [(chart.key, chart.weak) for chart in charts[:2]] == [("c1", False), ("c3", False)]
    assert all(chart.weak for chart in charts[2:])
    accepted = replace(analysis, figures=(replace(doubtful, confidence=0.1, reviewed=True), *rest))
    assert {chart.key for chart in choose_charts(accepted) if chart.weak} == {"c2"}


def test_every_figure_left_out_has_its_reason():
    text = "Sales rose 5%. Half of fans (52%) sing. 130% of men run."
    analysis = tagged(text, "5%||||change", "Half|fans|sing", "52%|fans|sing", "130%|men|run")
    assert [(it.figure, it.code) for it in uncharted(analysis)] == [(0, "change"), (1, "restates"), (3, "impossible")]
