"""What a graphics editor would send back: broken sentences, false comparisons and doubtful charts near the top."""

from dataclasses import replace

import pytest

from extractor.grouping import mend_spans, regroup
from infographix.charts.choosing import choose_charts
from tests.grouping.tagging import groups, tagged


def charts(text, *facts, confidences=()):
    analysis = tagged(text, *facts)
    if confidences:
        figures = (replace(it, confidence=level) for it, level in zip(analysis.figures, confidences, strict=True))
        analysis = replace(analysis, figures=tuple(figures))
    return choose_charts(analysis)


@pytest.mark.parametrize(
    ("text", "fact", "headline"),
    [
        ("Ferries are busy. They carry 31% of the freight.", "31%|freight|Ferries", "Ferries carry 31% of the freight"),
        ("Peat, though costly, supplied 9% of the heat.", "9%|heat|Peat", "Peat supplied 9% of the heat"),
        ("Norvik is small, with 4% of the market.", "4%|market|Norvik", "Norvik has 4% of the market"),
        ("Rot was found in 14% of piers.", "14%|piers|Rot was found", "Rot was found in 14% of piers"),
        (
            "It expects 30% of sales to come from Peru.",
            "30%|sales|come from Peru",
            "30% of sales are expected to come from Peru",
        ),
        ("The plan passed on a turnout of 53%.", "53%||turnout", "Turnout was 53%"),
        ("Faith in juries stands at 36%.", "36%||Faith in juries", "Faith in juries is 36%"),
        ("The share of pupils owning a bike climbed to 21%.", "21%|pupils|owning a bike", "21% of pupils owned a bike"),
        (
            "Now 40% of tenants would move, if rents rose.",
            "40%|tenants|would move",
            "40% of tenants would move if rents rose",
        ),
        (
            "Some 9% of mills were either sold or razed.",
            "9%|mills|either sold",
            "9% of mills were either sold or razed",
        ),
        ("In 5% of cases, the spots return later.", "5%|cases|spots", "In 5% of cases, the spots return later"),
        (
            "In 8% of games the call was reversed.",
            "8%|games|call was reversed",
            "In 8% of games, the call was reversed",
        ),
        (
            "Between May and July, 9% of vans broke.",
            "9%|vans|broke|May and July",
            "9% of vans broke between May and July",
        ),
        ("Some 5% of adults have asthma in Peru.", "5%|adults|have asthma", "5% of adults have asthma in Peru"),
        ("Some 5% in Peru have asthma.", "5%|in Peru|have asthma", "5% in Peru have asthma"),
        ("Some 5% of farms are mixed in Peru, Laos and Mali.", "5%|farms|mixed", "5% of farms are mixed"),
        ("So 61 of the 240 peers rebelled.", "61 of the 240|240 peers|rebelled", "61 of the 240 peers rebelled"),
        (
            "Hull had the highest share of empty shops, at 19%.",
            "19%|Hull|empty shops",
            "The share of empty shops was 19% in Hull",
        ),
        (
            "Wells became the first city in which 60% of homes were insulated.",
            "60%|homes|insulated",
            "60% of homes in Wells were insulated",
        ),
    ],
)
def test_a_headline_is_a_true_sentence(text, fact, headline):
    assert charts(text, fact)[0].headline == headline


def test_a_verb_of_saying_is_not_doubled():
    text = "Once, 35% of nurses said rotas had a good effect; today 45% say this."
    part = "said rotas had a good effect"
    chart = charts(text, f"35%|nurses|{part}|Once", f"45%|nurses|{part}|today")[0]
    assert chart.subtitle == "Share of nurses who said rotas had a good effect"


def test_a_lone_subtitle_does_not_repeat_the_headline():
    assert charts("Some 12% of landlords carry cover.", "12%|landlords|carry cover")[0].subtitle == ""


@pytest.mark.parametrize(
    ("opening", "when", "ending"),
    [
        ("In 2019", "2019", ", 2019"),
        ("During the strike", "strike", ", during the strike"),
        ("For a tenth year", "tenth year", ""),
    ],
)
def test_a_subtitle_gives_a_date_that_reads_as_one(opening, when, ending):
    text = f"{opening}, 40% of men and 30% of women walked."
    chart = charts(text, f"40%|men|walked|{when}", f"30%|women|walked|{when}")[0]
    assert chart.subtitle == f"Share of each group who walked{ending}"


def test_a_subtitle_keeps_the_question():
    text = "Asked why they had quit, 35% of members blamed fees and 20% moved away."
    chart = charts(text, "35%|members|blamed fees", "20%|members|moved away")[0]
    assert chart.subtitle == "Share of members, when asked why they had quit"


@pytest.mark.parametrize(
    ("text", "facts"),
    [
        ("Satisfaction is 92% and 75% of members swim.", ["92%|members|Satisfaction", "75%|members|swim"]),
        ("Ames took 20% of the vote in her race and Cho 5% in his.", ["20%|vote|Ames", "5%|vote|Cho"]),
        (
            "Some 12% of towns are water stressed. On the coast, 20% of towns face water stress.",
            ["12%|towns|water stressed", "20%|towns|face water stress"],
        ),
        (
            "Some 12% of farms were owned by women. Land is dear. So 4% of exports were women-owned.",
            ["12%|farms|owned by women", "4%|exports|women-owned"],
        ),
    ],
)
def test_figures_that_answer_different_questions_stay_apart(text, facts):
    assert [by for by, _ in groups(tagged(text, *facts))] == ["single", "single"]


def test_a_date_that_opens_a_passage_does_not_part_its_figures():
    text = "Last year, 71% of undergraduates cycled. The same was true of 65% of postgraduates."
    [chart] = charts(text, "71%|undergraduates|cycled|Last year", "65%|postgraduates|cycled")
    assert chart.subtitle == "Share of each group who cycled"


def test_the_same_means_the_part_just_before():
    text = "Some 70% of staff saw a change, with 47% of cooks noting a big gain while 40% of porters said the same."
    analysis = tagged(text, "70%|staff|saw a change", "47%|cooks|noting a big gain", "40%|porters|saw a change")
    assert groups(regroup(mend_spans(analysis))) == [("part", [40, 47]), ("single", [70])]


def test_a_chart_about_a_bare_pronoun_is_weak_and_asks_for_a_topic():
    chart = charts("He received 3% of the vote.", "3%|vote|He")[0]
    assert chart.weak
    assert chart.needs_topic


def test_a_trend_with_unsure_tags_is_weak():
    facts = ["30%|homes|had a garage|2001", "40%|homes|had a garage|2021"]
    text = "In 2001, 30% of homes had a garage, and in 2021 it was 40%."
    assert not charts(text, *facts, confidences=(0.95, 0.8))[0].weak
    assert charts(text, *facts, confidences=(0.95, 0.3))[0].weak


def test_one_fact_at_two_values_is_weak():
    assert charts("While 42% of men smoke by one count, 13% do today.", "42%|men|smoke", "13%|men|smoke|today")[0].weak


def test_a_median_is_noted():
    assert charts("A median of 54% of adults cycle.", "54%|adults|cycle")[0].note == "54% is a median."


@pytest.mark.parametrize(
    ("text", "facts"),
    [
        ("This type of rash, which accounts for 2% of cases, fades.", ["2%|cases|rash"]),
        ("Getting women to 50% in any one place is hard.", ["50%|any one place|women"]),
        (
            "The top tenth in Peru own 70% of the land, while the top tenth in Ghana own 18%.",
            ["70%|land|top tenth in Peru", "18%|Ghana|top tenth"],
        ),
    ],
)
def test_a_chart_whose_spans_miss_the_subject_is_weak(text, facts):
    assert charts(text, *facts)[0].weak


def test_a_figure_that_people_overestimate_is_weak():
    text = "Voters overestimate it: 37% of adults rent, they reckon, but it is actually far fewer."
    assert charts(text, "37%|adults|rent")[0].weak


def test_places_share_what_the_sentence_counts():
    text = "Only 10% of judges are women in Peru, when 44% are in Sweden."
    chart = charts(text, "10%|Peru|women", "44%|Sweden|women")[0]
    assert chart.headline.startswith("44% of judges in Sweden are women")
    assert sorted(datum.label for datum in chart.data) == ["Peru", "Sweden"]


def test_an_unsure_twin_does_not_fold_a_sure_figure_away():
    text = "Morale is high at 92% and 75% of staff cycle."
    found = charts(text, "92%|staff|cycle", "75%|staff|cycle", confidences=(0.6, 0.99))
    assert [(chart.data[0].value, chart.weak) for chart in found] == [(75, False), (92, True)]


def test_words_that_are_no_date_and_no_part_are_mended():
    text = "For the third year running, 29% of those asked rarely vote."
    figure = mend_spans(tagged(text, "29%||asked rarely vote|third year running")).figures[0]
    assert (figure.part.text, figure.when) == ("rarely vote", None)


def test_a_sure_chart_comes_before_an_earlier_unsure_one():
    text = "News.\nMore news.\nSome 30% of homes flood.\nAnd 60% of pubs serve food.\n" + "It rained.\n" * 5
    facts = ["30%|homes|flood", "60%|pubs|serve food"]
    assert charts(text, *facts, confidences=(0.9, 0.99))[0].data[0].value == 30
    assert charts(text, *facts, confidences=(0.5, 0.99))[0].data[0].value == 60


def test_a_rounded_repeat_of_a_chart_goes_last():
    text = "A third of rural clinics lease scanners.\nWaits are long.\n"
    text += "In all, 34% of rural practices lease body scanners, "
    text += "as do 17% of urban practices.\nOnly 8% of nurses cycle."
    facts = ["A third|rural clinics|lease scanners", "34%|rural practices|lease body scanners"]
    found = charts(text, *facts, "17%|urban practices|lease body scanners", "8%|nurses|cycle")
    assert [chart.data[0].printed for chart in found] == ["34%", "8%", "A third"]


@pytest.mark.parametrize(
    ("opening", "source"),
    [
        ("We ran the Harbour User Survey in May.", "Harbour User Survey"),
        (
            "Trade is slow, according to a Lumen Institute analysis of data from the Port Bureau.",
            "Lumen Institute; Port Bureau",
        ),
        ("Trade is slow.", ""),
    ],
)
def test_the_study_that_an_article_is_built_on_is_its_source(opening, source):
    text = f"{opening}\n" + "It rained.\n" * 14 + "Some 40% of respondents sail."
    assert charts(text, "40%|respondents|sail")[0].source == source
