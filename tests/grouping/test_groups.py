from dataclasses import replace

import pytest

from extractor.facts import Span
from extractor.grouping import regroup
from tests.grouping.tagging import groups, tagged


def two_parts(first, second, between=" "):
    text = f"Some 61% of nurses {first}.{between}Meanwhile 34% of porters {second}."
    return tagged(text, f"61%|nurses|{first}", f"34%|porters|{second}")


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("own a car", "are car owners"),
        ("smoke", "are smokers"),
        ("say they are in debt", "are in debt"),
        ("back the strike", "are in favour of the strike"),
        ("don't have a pension", "have no pension"),
        ("view banks positively", "say banks have a positive impact"),
    ],
)
def test_parts_that_mean_the_same_match_across_paragraphs(first, second):
    assert groups(two_parts(first, second, "\n\nRain fell.\n\n")) == [("part", [34, 61])]


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("support the strike", "do not support the strike"),
        ("support the strike", "oppose the strike"),
        ("are insured", "are uninsured"),
        ("are employed", "are employers"),
        ("prefer tea to coffee", "prefer coffee to tea"),
        ("are over 50", "are under 50"),
        ("are very worried about pay", "are worried about pay"),
        ("work nights", "only work nights"),
    ],
)
def test_parts_that_differ_stay_apart(first, second):
    assert groups(two_parts(first, second)) == [("single", [34]), ("single", [61])]


def test_wholes_that_mean_the_same_make_a_trend():
    text = "In 2010, 20% of U.S. adults smoked.\n\nTaxes rose.\n\nBy 2020, 12% of Americans smoked."
    assert groups(tagged(text, "20%|U.S. adults|smoked|2010", "12%|Americans|smoked|2020")) == [("time", [12, 20])]


def test_an_abbreviation_matches_the_name_it_was_defined_by():
    text = "In 2019, 40% of Harbour Rail Group (HRG) trains ran late. In 2024, 25% of HRG trains ran late."
    analysis = tagged(text, "40%|Harbour Rail Group (HRG) trains|ran late|2019", "25%|HRG trains|ran late|2024")
    assert groups(analysis) == [("time", [25, 40])]


def test_one_whole_and_three_questions_make_three_charts():
    text = (
        "Some 70% of Americans worry about food and 64% worry about rent. "
        "On news, 58% of Americans watch television and 22% read a paper.\n\n31% of Americans run."
    )
    parts = ["worry about food", "worry about rent", "watch television", "read a paper", "run"]
    facts = [f"{value}%|Americans|{part}" for value, part in zip([70, 64, 58, 22, 31], parts, strict=True)]
    assert groups(tagged(text, *facts)) == [("single", [31]), ("whole", [22, 58]), ("whole", [64, 70])]


def test_a_list_goes_on_into_the_next_sentence():
    text = "About 55% of shoppers pay by card. Another 30% use a phone."
    assert groups(tagged(text, "55%|shoppers|pay by card", "30%|shoppers|use a phone")) == [("whole", [30, 55])]


def test_a_list_goes_on_down_its_lines():
    text = "Of the riders,\n\n- 50% came by bus\n- 30% walked\n- 9% drove"
    analysis = tagged(text, "50%|riders|came by bus", "30%|riders|walked", "9%|riders|drove")
    assert groups(analysis) == [("whole", [9, 30, 50])]


@pytest.mark.parametrize("second_part", ["approve of the mayor", "approve"])
def test_the_same_answers_from_two_wholes_make_a_grid(second_part):
    text = f"Among women, 60% approve of the mayor and 30% disapprove. Among men, 45% {second_part} and 48% disapprove."
    facts = ["60%|women|approve of the mayor", "30%|women|disapprove", f"45%|men|{second_part}", "48%|men|disapprove"]
    analysis = tagged(text, *facts)
    assert groups(analysis) == [("grid", [30, 45, 48, 60])]
    assert analysis.groups[0].exclusive


@pytest.mark.parametrize("between", [" ", "\n\n"])
def test_a_pronoun_matches_only_within_its_passage(between):
    text = between.join(
        [
            "Banks are unloved. Only 40% of adults say they do good.",
            "Charities fare better. 75% of adults say they do good.",
        ]
    )
    analysis = tagged(text, "40%|adults|say they do good", "75%|adults|say they do good")
    assert groups(analysis) == [("single", [40]), ("single", [75])]
    assert not analysis.checks


def test_a_pronoun_matches_the_part_that_names_its_subject():
    text = (
        "In 2010, 40% of students said the library was a good place to work.\n\n"
        "The library has changed: 27% of students now say it is a good place to work."
    )
    first, second = "said the library was a good place to work", "say it is a good place to work"
    assert groups(tagged(text, f"40%|students|{first}|2010", f"27%|students|{second}|now")) == [("time", [27, 40])]


def test_a_place_before_the_figure_narrows_its_whole():
    text = "In Leeds, 40% of homes are damp. In Hull, 25% of homes are damp."
    analysis = tagged(text, "40%|homes|damp", "25%|homes|damp")
    assert groups(analysis) == [("part", [25, 40])]
    assert not analysis.checks


def test_a_place_that_the_sentence_ranks_narrows_its_whole():
    text = "Leeds was the dampest city, with 40% of homes damp. Hull was the driest city, with 25% of homes damp."
    assert groups(tagged(text, "40%|homes|damp", "25%|homes|damp")) == [("part", [25, 40])]


def test_a_rise_with_no_dates_is_a_trend():
    analysis = tagged("The jobless rate rose from 4.1% to 4.6%.", "4.1%||jobless rate", "4.6%||jobless rate")
    assert groups(analysis) == [("time", [4.1, 4.6])]


def test_a_long_comparison_is_cut_into_charts_that_can_be_read():
    towns = [f"Tow{letter}ton" for letter in "abcdefghijklmnopqrst"]
    text = "Turnout was " + ", ".join(f"{30 + at}% in {town}" for at, town in enumerate(towns)) + "."
    analysis = tagged(text, *(f"{30 + at}%|{town}|Turnout" for at, town in enumerate(towns)))
    assert [len(group.figures) for group in analysis.groups] == [7, 7, 6]


@pytest.mark.parametrize(
    ("text", "facts", "restates"),
    [
        ("About half of adults (52%) read.", ["half|adults|read", "52%|adults|read"], [1, None]),
        ("Some 52% of adults, or about half, read.", ["52%|adults|read", "half|adults|read"], [None, 0]),
        ("30% of pupils walk. As noted, 30% of pupils walk.", ["30%|pupils|walk"] * 2, [None, 0]),
        ("A third of firms hire.\n\nIn all, 34% of firms hire.", ["A third|firms|hire", "34%|firms|hire"], [1, None]),
        ("30% of pupils walk and 30% of parents walk.", ["30%|pupils|walk", "30%|parents|walk"], [None, None]),
        ("30% of us ran in 2019. 30% of us ran in 2024.", ["30%|us|ran|2019", "30%|us|ran|2024"], [None, None]),
    ],
)
def test_a_fact_said_twice_is_charted_once(text, facts, restates):
    analysis = tagged(text, *facts)
    assert [figure.restates for figure in analysis.figures] == restates
    charted = sorted(index for group in analysis.groups for index in group.figures)
    assert charted == [index for index, target in enumerate(restates) if target is None]


def test_a_restated_fact_joins_the_company_of_its_second_mention():
    text = "Some 30% of pupils walk.\n\nAs noted, 30% of pupils walk, while 45% of pupils take the bus."
    analysis = tagged(text, "30%|pupils|walk", "30%|pupils|walk", "45%|pupils|take the bus")
    assert [group.figures for group in analysis.groups] == [(0, 2)]


def test_dismissing_the_exact_figure_brings_back_the_vague_one():
    analysis = tagged("About half of adults (52%) read.", "half|adults|read", "52%|adults|read")
    half, exact = analysis.figures
    assert groups(regroup(replace(analysis, figures=(half, replace(exact, dismissed=True))))) == [("single", [50])]


def test_a_figure_added_last_is_read_in_its_place_with_its_typed_label():
    analysis = tagged("60% of women and 45% of men cycle.", "60%|women|cycle", "45%|men|cycle")
    women, men = analysis.figures
    added = replace(women, part=Span(0, 0, "", "are cyclists"))
    assert groups(regroup(replace(analysis, figures=(men, added)))) == [("part", [45, 60])]


@pytest.mark.parametrize(
    ("exclusive", "text", "facts"),
    [
        (True, "Ames won 45% of the vote and Cho 17%.", ["45%|vote|Ames", "17%|vote|Cho"]),
        (True, "Coal supplies 36% of power and gas 22%.", ["36%|power|Coal", "22%|power|gas"]),
        (
            True,
            "41% of members backed the deal and 27% opposed it.",
            ["41%|members|backed the deal", "27%|members|opposed it"],
        ),
        (True, "The town is 81% White and 9% Asian.", ["81%|town|White", "9%|town|Asian"]),
        (True, "70% of staff drive. The remaining 30% walk.", ["70%|staff|drive", "30%|staff|walk"]),
        (False, "34% of gamers stream and 66% own a console.", ["34%|gamers|stream", "66%|gamers|own a console"]),
        (False, "60% of staff are women and 40% are Asian.", ["60%|staff|women", "40%|staff|Asian"]),
        (
            False,
            "60% of fans back the tax and 40% oppose the cuts.",
            ["60%|fans|back the tax", "40%|fans|oppose the cuts"],
        ),
        (False, "Renewables supply 60% of power and wind 40%.", ["60%|power|Renewables", "40%|power|wind"]),
        (False, "Europe made up 60% of sales, including 40% in Spain.", ["60%|sales|Europe", "40%|sales|Spain"]),
        (False, "60% of fans are over 30 and 40% are over 50.", ["60%|fans|over 30", "40%|fans|over 50"]),
    ],
)
def test_wording_and_not_the_sum_makes_parts_exclusive(exclusive, text, facts):
    assert [(group.by, group.exclusive) for group in tagged(text, *facts).groups] == [("whole", exclusive)]


def test_a_fraction_and_the_percentage_beside_it_are_one_fact_whatever_their_spans():
    text = "Today 40% of shops take cash, unlike in 2015, when two-thirds (68%) did."
    facts = "40%|shops|take cash|Today", "two-thirds|shops|take cash|Today", "68%|shops|take cash|2015"
    assert groups(tagged(text, *facts)) == [("time", [40, 68])]
