import json
from pathlib import Path

import pytest

from extractor.errors import InputError
from extractor.reading.cleaning import clean
from extractor.reading.figures import MAX_FIGURES, figure_at, find_figures
from extractor.reading.fractions import as_ratio

LINES = Path(__file__).with_name("awkward.txt").read_text("utf-8").splitlines()
AWKWARD = [[side.strip() for side in line.split("=>")] for line in LINES if line and not line.startswith("#")]
CASES_FILE = Path(__file__).parents[1] / "cases" / "reading.jsonl"
CASES = [json.loads(line) for line in CASES_FILE.read_bytes().splitlines()]


def figures_of(text):
    return find_figures(clean(text).text)


def described(figure):
    ends = [end for end in (figure.value, figure.high) if end is not None]
    value = "..".join(f"{round(end, 3 if abs(end) < 1 else 2):g}" for end in ends)
    words = figure.qualifier, value, figure.computed and "computed", figure.kind != "share" and figure.kind
    return " ".join(filter(None, words))


@pytest.mark.parametrize(("text", "expected"), AWKWARD)
def test_awkward_input(text, expected):
    assert "; ".join(map(described, figures_of(text))) == expected


def test_capitals_make_no_difference():
    told_by_capitals = ("one PC", "No. 1", "Point five", "PlayStation", "Group C")
    for text, expected in AWKWARD:
        if not any(words in text for words in told_by_capitals):
            assert "; ".join(map(described, figures_of(text.upper()))) == expected, text


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["id"])
def test_every_share_of_a_case_is_read(case):
    found = figures_of(case["text"])
    if case["id"] == "points-and-change":  # telling that "rents rose 9%" is no share is the tagger's work
        found = found[:-1]
    assert [(round(f.value, 2), f.high, f.kind) for f in found] == [
        (share["value"], share.get("high"), "share") for share in case["shares"]
    ]
    for figure, share in zip(found, case["shares"], strict=True):
        assert figure.qualifier == share.get("qualifier")


@pytest.mark.parametrize(
    ("text", "words", "qualifier_words"),
    [
        ("Slightly more than two-thirds agree.", "two-thirds", "Slightly more than"),
        ("<1% agree.", "1%", "<"),
        ("Some 40% or more agree.", "40%", "or more"),
        ("Between ten and fifteen per cent agree.", "ten and fifteen per cent", None),
        ("It pays 18,000 of its 24,000 staff.", "18,000 of its 24,000", None),
        ("Growth was −2% then.", "−2%", None),
    ],
)
def test_the_span_leaves_out_the_qualifier(text, words, qualifier_words):
    (figure,) = figures_of(text)
    assert (figure.text, text[figure.start : figure.end], figure.qualifier_words) == (words, words, qualifier_words)


def test_every_spelled_number_has_its_value():
    ones = ["", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"]
    tens = ["twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"]
    for value, ten in zip(range(20, 100, 10), tens, strict=True):
        for more, one in enumerate(ones):
            assert [f.value for f in figures_of(f"{ten}-{one}".strip("-") + " per cent")] == [value + more]


def test_the_limit_counts_figures_not_their_ends():
    assert len(figures_of("Some 10%-15% agree. " * MAX_FIGURES)) == MAX_FIGURES
    with pytest.raises(InputError, match="more than 1,500 figures"):
        figures_of("Half agree. " + "Some 10% agree. " * MAX_FIGURES)


@pytest.mark.parametrize(
    ("words", "ratio"),
    [
        ("one in five", (1, 5)),
        ("A fifth", (1, 5)),
        ("half", (1, 2)),
        ("Two-thirds", (2, 3)),
        ("six-in-ten", (6, 10)),
        ("nine out\nof 10", (9, 10)),
        ("one household in five", (1, 5)),
        ("45 of the 180", (45, 180)),
        ("¾", (3, 4)),
        ("2/3", (2, 3)),
        ("20%", None),
        ("half a percent", None),
        ("2.5 in 10", None),
        ("two or three in ten", None),
        ("1 in 0", None),
        ("", None),
    ],
)
def test_as_ratio(words, ratio):
    assert as_ratio(words) == ratio


@pytest.mark.parametrize(
    ("marked", "words", "expected"),
    [
        ("Café\r\n\r\n«Nearly 30 per\r\ncent» agree.", "30 per\r\ncent", "about 30"),
        ("Nearly «30»% agree.", "30%", "about 30"),
        ("Labour has «40», the Greens 9%.", "40", "40"),
        ("Of the rest, «a third» shop online.", "a third", "33.33"),
        ("Of the rest, «a third shop» online.", "a third", "33.33"),
        ("Some «35–40% of growers» irrigate.", "35–40%", "35..40"),
        ("It was «one of the 40» sites.", "one of the 40", "2.5 computed"),
        ("Voters rated it «8 out of 10».", "8 out of 10", "80"),
        ("The group -«62%» in all- agrees.", "62%", "62"),
    ],
)
def test_an_editor_selects_a_figure(marked, words, expected):
    text = marked.replace("«", "").replace("»", "")
    figure = figure_at(text, marked.index("«"), marked.index("»") - 1)
    assert (figure.text, text[figure.start : figure.end], described(figure)) == (words, words, expected)
    assert figure.reads == " ".join(words.split())


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("many voters", "no figure"),
        (" ", "no figure"),
        ("5% and 9%", "more than one"),
        ("word " * 50 + "5%", "too long"),
    ],
)
def test_a_selection_that_is_not_one_figure_is_refused(text, message):
    with pytest.raises(InputError, match=message):
        figure_at(text, 0, len(text))
