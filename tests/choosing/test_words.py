import datetime

import pytest

from infographix.charts.choices import Choices
from infographix.charts.choosing import choose_charts
from tests.grouping.tagging import tagged


def chart_of(text, *facts, choices=None):
    return choose_charts(tagged(text, *facts), choices)[0]


def labels(chart):
    return [datum.label for datum in chart.data]


@pytest.mark.parametrize(
    ("text", "facts", "headline"),
    [
        (
            "Just 12 per cent of landlords carry cover.",
            ["12 per cent|landlords|carry cover"],
            "12% of landlords carry cover",
        ),
        ("Some 58% of farms were in debt.", ["58%|farms|in debt"], "58% of farms were in debt"),
        ("The town was 81% White.", ["81%|town|White"], "81% of the town was White"),
        ("Coal supplies 36% of the power.", ["36%|power|Coal"], "Coal supplies 36% of the power"),
        ("Ames won 20% of the vote and Cho 45%.", ["20%|vote|Ames", "45%|vote|Cho"], "Cho won 45% of the vote"),
        ("Turnout was 67% in Leeds.", ["67%|Leeds|Turnout"], "Turnout was 67% in Leeds"),
        (
            "One in five couriers has no contract.",
            ["One in five|couriers|has no contract"],
            "One in five couriers has no contract",
        ),
        (
            "More than two-thirds of students work.",
            ["two-thirds|students|work"],
            "More than two-thirds of students work",
        ),
        ("Between 35% and 40% of vans are late.", ["35% and 40%|vans|late"], "35–40% of vans are late"),
        (
            "Pay declined, with 44% of staff saying bills hurt.",
            ["44%|staff|saying bills hurt"],
            "44% of staff said bills hurt",
        ),
        ("In 5% of cases, the rash returns.", ["5%|cases|rash returns"], "In 5% of cases, the rash returns"),
        (
            "They ask that 80% of fees be spent on roads.",
            ["80%|fees|spent on roads"],
            "80% of fees to be spent on roads",
        ),
        ("The bridge was 90% complete.", ["90%|bridge|complete"], "90% of the bridge was complete"),
        ("Renters spend 30% of income on rent.", ["30%|income|rent"], "30% of income is spent on rent"),
        (
            "Women (62%) are more likely than men (48%) to back the ban.",
            ["62%|Women|back the ban", "48%|men|back the ban"],
            "62% of women back the ban, against 48% of men",
        ),
        (
            "In 2015, 22% of adults smoked; in 2024, 13% did.",
            ["22%|adults|smoked|2015", "13%|adults|smoked|2024"],
            "13% of adults smoked in 2024, down from 22% in 2015",
        ),
        (
            "27% of members backed the deal and 41% opposed it.",
            ["27%|members|backed the deal", "41%|members|opposed it"],
            "27% of members backed the deal, while 41% opposed it",
        ),
        (
            "22% of adults get news from print and 58% from television.",
            ["22%|adults|get news from print", "58%|adults|from television"],
            "58% of adults get news from television",
        ),
        (
            "Banks are widely seen as greedy: 70% of renters say this.",
            ["70%|renters|greedy"],
            "70% of renters see banks as greedy",
        ),
    ],
)
def test_the_headline_is_a_true_sentence(text, facts, headline):
    assert chart_of(text, *facts).headline == headline


def test_a_long_finding_keeps_its_condition_in_the_caption():
    part = "would stop using the trains altogether if the operator were to raise its peak fares again next year"
    chart = chart_of(f"40% of commuters {part}.", f"40%|commuters|{part}")
    assert len(chart.headline.split()) <= 15
    assert chart.headline.endswith("…")
    assert chart.caption == f"of commuters {part}"


@pytest.mark.parametrize(
    ("wholes", "trimmed", "subtitle"),
    [
        (["jobs in China", "jobs in India"], ["China", "India"], "Share of jobs that are at risk"),
        (["male teachers", "female teachers"], ["Male", "Female"], "Share of teachers who are at risk"),
        (["adults under 30", "those over 65"], ["Under 30", "Over 65"], "Share of adults who are at risk"),
        (["law graduates", "nurses"], ["Law graduates", "Nurses"], "Share of each group who are at risk"),
    ],
)
def test_what_the_labels_repeat_moves_to_the_subtitle(wholes, trimmed, subtitle):
    text = "Some 77% of {} and 69% of {} are at risk.".format(*wholes)
    chart = chart_of(text, f"77%|{wholes[0]}|at risk", f"69%|{wholes[1]}|at risk")
    assert (labels(chart), chart.subtitle) == (trimmed, subtitle)


def test_a_list_is_labelled_by_its_items():
    text = "Some 40% of sales come from Europe, 35% from Asia and 9% from Peru."
    chart = chart_of(text, "40%|sales|come from Europe", "35%|sales|Asia", "9%|sales|from Peru")
    assert (labels(chart), chart.subtitle) == (["Europe", "Asia", "Peru"], "Share of sales that come from…")


def test_relative_dates_are_ordered_and_become_years_once_the_date_is_set():
    text = "Now 50% of homes have a pump. Five years ago 10% did, and last year 40%."
    facts = ["50%|homes|have a pump|Now", "10%|homes|have a pump|Five years ago", "40%|homes|have a pump|last year"]
    assert labels(chart_of(text, *facts)) == ["Five years ago", "Last year", "Now"]
    assert labels(chart_of(text, *facts, choices=Choices(datetime.date(2015, 6, 1)))) == ["2010", "2014", "2015"]


def test_a_year_earlier_counts_back_from_the_figure_and_not_from_today():
    text = "In 2013, 27% of homes were damp, up from 21% a year earlier."
    chart = chart_of(text, "27%|homes|damp|2013", "21%|homes|damp|a year earlier")
    assert labels(chart) == ["A year earlier", "2013"]


@pytest.mark.parametrize(
    ("opening", "source"),
    [
        ("According to the Office for Rail Statistics,", "Office for Rail Statistics"),
        ("A survey of 900 people by Harbour Research found", "Harbour Research"),
        ("A new YouGov poll shows", "YouGov"),
        ("The Rail Users Council (RUC) met. The RUC found that", "Rail Users Council"),
        ("Jo Bloggs said", ""),
        ("A recent survey found", ""),
        ("The Monday report says", ""),
    ],
)
def test_the_source_is_whom_the_article_credits(opening, source):
    assert chart_of(f"{opening} 40% of riders stand.", "40%|riders|stand").source == source


def test_a_credit_does_not_cover_another_study():
    text = "A YouGov poll shows 40% of riders stand. A separate survey found 9% of drivers speed."
    charts = choose_charts(tagged(text, "40%|riders|stand", "9%|drivers|speed"))
    assert {chart.key: chart.source for chart in charts} == {"c0": "YouGov", "c1": ""}


def test_a_pronoun_asks_for_a_topic():
    analysis = tagged("Banks are unloved. Only 40% of adults say they do good.", "40%|adults|say they do good")
    assert choose_charts(analysis)[0].needs_topic
    [chart] = choose_charts(analysis, Choices().with_chart(analysis, "c0", topic="banks"))
    assert (chart.headline, chart.needs_topic) == ("Banks: 40% of adults say they do good", False)
    assert not chart_of(
        "40% of adults say they feel tired at work.", "40%|adults|say they feel tired at work"
    ).needs_topic


def test_alt_text_gives_the_form_the_finding_and_every_value():
    assert chart_of("60% of women and 45% of men run.", "60%|women|run", "45%|men|run").alt == (
        "Donut charts: 60% of women run, against 45% of men. Share of each group who run. Women: 60%; Men: 45%."
    )


def test_charts_with_the_same_words_are_told_apart_by_their_openings():
    text = "In the first round, Ames won 38% of the vote and Cho 33%. In the run-off, Ames won 54% and Cho 46%."
    analysis = tagged(text, "38%|vote|Ames", "33%|vote|Cho", "54%|vote|Ames", "46%|vote|Cho")
    assert {chart.headline for chart in choose_charts(analysis)} == {
        "In the first round: Ames won 38% of the vote",
        "In the run-off: Ames won 54% of the vote",
    }


def test_a_bare_place_takes_its_noun_from_the_other_wholes():
    text = "Women hold 24% of seats in Japan, 38% in Chad and 45% in Peru."
    chart = chart_of(text, "24%|seats in Japan|Women", "38%|Chad|Women", "45%|Peru|Women")
    assert chart.headline == "Women hold 45% of seats in Peru"


def test_a_whole_that_is_only_a_place_takes_the_noun_beside_its_figure():
    text = "In Spain 31% of graduates live at home, against 12% in Sweden."
    chart = chart_of(text, "31%|Spain|live at home", "12%|Sweden|live at home")
    assert chart.headline == "31% of graduates in Spain live at home, against 12% in Sweden"
    assert (labels(chart), chart.subtitle) == (["Spain", "Sweden"], "Share of graduates who live at home")


@pytest.mark.parametrize("whole", ["drive to work", "staff drive to work"])
def test_a_share_of_a_share_names_its_true_whole(whole):
    text = "Some 70% of staff drive to work; of those, 20% share a car."
    charts = choose_charts(tagged(text, "70%|staff|drive to work", f"20%|{whole}|share a car"))
    assert "20% of staff who drive to work share a car" in [chart.headline for chart in charts]


def test_what_people_only_guess_is_folded_away():
    text = "People think that 33% of voters smoke, when in fact it is far fewer."
    assert chart_of(text, "33%|voters|smoke").weak
