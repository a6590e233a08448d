import datetime
import json
from dataclasses import replace

import pytest

from extractor.errors import InputError
from extractor.grouping import regroup
from infographix.charts.choices import Choices
from infographix.charts.choosing import choose_charts
from tests.grouping.tagging import tagged


@pytest.fixture
def analysis():
    text = "60% of women, 45% of men and 50% of teens cycle.\n\nA quarter of drivers (41%) speed."
    cyclists = ["60%|women|cycle", "45%|men|cycle", "50%|teens|cycle"]
    return tagged(text, *cyclists, "A quarter|drivers|speed", "41%|drivers|speed")


def charts(analysis, choices):
    return {chart.key: chart for chart in choose_charts(analysis, choices)}


def test_every_choice_reaches_the_chart(analysis):
    plain = {"form": "bars", "theme": "dark", "icon": "bicycle", "size": "phone"}
    words = {"headline": "Women ride", "subtitle": "", "source": "Us", "note": "Made up"}
    choices = Choices().with_chart(analysis, "c0", order="ascending", highlight=[1], labels={2: "Teenagers"})
    chart = charts(analysis, choices.with_chart(analysis, "c0", **plain, **words))["c0"]
    assert (plain | words).items() <= vars(chart).items()
    assert [(it.label, it.highlighted) for it in chart.data] == [("Men", True), ("Teenagers", False), ("Women", False)]


def test_choices_follow_a_chart_whose_key_changes(analysis):
    choices = Choices().with_chart(analysis, "c0", theme="dark").with_poster(analysis, keys=["c4", "c0"])
    first, *rest = analysis.figures
    analysis = regroup(replace(analysis, figures=(replace(first, dismissed=True), *rest)))
    assert charts(analysis, choices)["c1"].theme == "dark"
    assert choices.poster_keys(analysis) == ["c4", "c1"]


def test_a_typed_headline_stays_with_the_larger_half_of_a_split(analysis):
    choices = Choices().with_chart(analysis, "c0", headline="Typed")
    analysis = regroup(analysis, choices.arrangement.split(analysis, "c0", [0]))
    assert [key for key, chart in charts(analysis, choices).items() if chart.headline == "Typed"] == ["c1"]


def test_a_form_that_would_mislead_is_not_drawn(analysis):
    assert charts(analysis, Choices().with_chart(analysis, "c0", form="pie"))["c0"].form == "donuts"


def test_none_makes_a_choice_automatic_again(analysis):
    assert Choices().with_chart(analysis, "c0", note="x").with_chart(analysis, "c0", note=None) == Choices()


def test_a_fact_moves_to_another_row():
    text = "Among women, 60% run and 30% swim. Among men, 45% run and 48% swim."
    analysis = tagged(text, "60%|women|run", "30%|women|swim", "45%|men|run", "48%|men|swim")
    chart = charts(analysis, Choices().move_to_row(analysis, "c0", 3, "Boys"))["c0"]
    assert [(it.label, it.series) for it in chart.data if it.figure == 3] == [("Boys", "Swim")]


def test_a_warning_shows_until_it_is_dismissed(analysis):
    dismissed = Choices().with_warning(analysis.checks[0])
    assert charts(analysis, Choices())["c4"].warnings == (analysis.checks[0].message,)
    assert charts(analysis, dismissed)["c4"].warnings == ()
    assert dismissed.with_warning(analysis.checks[0], False) == Choices()


@pytest.fixture
def full(analysis):
    choices = Choices(datetime.date(2024, 3, 1), Choices().arrangement.split(analysis, "c0", [2]))
    choices = choices.with_chart(analysis, "c0", labels={1: "Gents"}, highlight=[0], topic="Bikes")
    return choices.with_warning(analysis.checks[0]).with_poster(analysis, title="Roads", keys=["c4"])


def test_json_round_trip(full):
    assert Choices.from_json(json.loads(json.dumps(full.to_json()))) == full


def test_remapping_renumbers_everything_and_forgets_what_is_gone(full):
    moved = full.remap({1: 11, 2: 12, 4: 14})
    assert (moved.charts[0].figures, moved.charts[0].labels, moved.charts[0].highlight) == (
        (11, 12),
        {11: "Gents"},
        None,
    )
    assert (moved.poster.charts, moved.dismissed, moved.arrangement.steps[0].figures) == (((14,),), (), (12,))


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"form": "radar"}, "form"),
        ({"headline": "x" * 501}, "headline"),
        ({"note": "a\0b"}, "not text"),
        ({"source": "\ud800"}, "source"),
        ({"labels": {4: "Drivers"}}, "figure 4 is not in this chart"),
        ({"colour": "red"}, "no such choice"),
    ],
)
def test_a_bad_choice_is_refused_by_name(analysis, changes, message):
    with pytest.raises(InputError, match=message):
        Choices().with_chart(analysis, "c0", **changes)


@pytest.mark.parametrize(
    "data",
    [[], {"format": 2}, {"format": 1, "date": "soon"}, {"format": 1, "arrangement": {"steps": [{"figures": "x"}]}}],
)
def test_bad_json_is_refused(data):
    with pytest.raises(InputError):
        Choices.from_json(data)
