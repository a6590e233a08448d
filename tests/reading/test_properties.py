"""However a text is roughed up on its way here, it gives the same facts."""

import random
import re
import textwrap

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from extractor.reading.cleaning import clean, span_at
from extractor.reading.document import read
from extractor.reading.sentences import LONGEST_SENTENCE

HEADLINE = "Renters feel the squeeze"
PARAGRAPHS = [
    "Nearly 37 per cent of households skipped a bill last winter, the office said. Between ten and fifteen percent of"
    " pensioners borrowed from relatives, and more than two-thirds of part-time workers in Northern Ireland cut back.",
    "Most tenants - 62% - blamed their landlords. Turnout rose from 58 to 64 percent in 2022, while one in five U.S."
    " students stayed home. Inspectors failed 45 of the 180 kitchens. Some 35–40% of cafés closed on Mondays.",
]
ARTICLE = "\n\n".join([HEADLINE, *PARAGRAPHS])
SPLITS = ("house-holds", "pen-sioners", "land-lords", "per-cent", "fif-teen", "stu-dents", "North-ern", "kitch-ens")


def sprinkled(rng, text, pattern, choices):
    return re.sub(pattern, lambda match: rng.choice(choices) if rng.random() < 0.2 else match[0], text)


def wrapped(rng, text):
    width = rng.randint(35, 90)
    for split in SPLITS:
        text = text.replace(split.replace("-", ""), split.replace("-", "~ ")) if rng.random() < 0.7 else text
    lines = "\n".join(textwrap.fill(line, width) for line in text.split("\n"))
    return lines.replace("~\n", "-\n").replace("~ ", "")


def footnoted(rng, text):
    return sprinkled(rng, text, r"(?<=[s%])(?=[ ,])|(?<=[a-z]\.)(?= )", ["[3]", "[12][13]", "¹", "*", "†", "[note 2]"])


def with_emoji(rng, text):
    return sprinkled(rng, text, " ", [" 🚲 ", " 👩🏽‍🚒 ", " ❤️ ", " 🇬🇧 "])


def with_odd_spaces(rng, text):
    return sprinkled(rng, text, " ", ["\u00a0", "\u202f", "\u2009", "\t", "  ", " \u200b"])


def with_invisibles(rng, text):
    return sprinkled(rng, text, r"(?<=\w)(?=\w)", ["\u200b", "\u00ad", "\ufeff", "\u2060", "\x00", "\x02", "\u200e"])


def with_other_line_ends(rng, text):
    return text.replace("\n", rng.choice(["\r\n", "\r", "\x0b", "\u2028", " \r\n"]))


def in_capitals(rng, text):
    return text.upper()


ROUGHENINGS = (wrapped, footnoted, with_emoji, with_odd_spaces, with_invisibles, with_other_line_ends, in_capitals)


def facts(text):
    document = read(text)
    spans = [document.cleaned.span(figure.start, figure.end) for figure in document.figures]
    assert all(span == span_at(text, span.start, span.end) for span in spans)
    return (
        [(s.reads.lower(), f.value, f.high, f.qualifier) for s, f in zip(spans, document.figures, strict=True)],
        [document.cleaned.span(*sentence).reads.lower() for sentence in document.sentences],
    )


def test_the_clean_article():
    figures, sentences = facts(ARTICLE)
    assert [round(value) for _, value, _, _ in figures] == [37, 10, 67, 62, 58, 64, 20, 25, 35]
    assert len(sentences) == 7


@pytest.mark.parametrize("roughen", ROUGHENINGS)
def test_each_roughening_gives_the_same_facts(roughen):
    for seed in range(40):
        text = roughen(random.Random(seed), ARTICLE)
        assert facts(text) == facts(ARTICLE), text


def test_roughenings_together_give_the_same_facts():
    for seed in range(150):
        rng, text = random.Random(seed), ARTICLE
        for roughen in ROUGHENINGS:
            text = roughen(rng, text) if rng.random() < 0.5 else text
        assert facts(text) == facts(ARTICLE), text


PIECES = (
    "0|1|5|45|100|2019|1,000|.|,|·|/|½|%|pc| per cent|-|–|−|+|<|$| | | |\n|\n\n|\r\n|•|[3]|*|İ|ſ|é|\u0301"
    "|ﬁ|\u00ad|\ud83d|a |one |twenty |hundred |thousand |million |point |oh |and |to "
    "|in |out |of |the |from |between |half |third|quarters |The "
)


@settings(max_examples=500, derandomize=True, database=None, deadline=None)
@given(st.lists(st.sampled_from(PIECES.split("|")) | st.characters(), max_size=30).map("".join))
def test_any_text_gives_ordered_figures_inside_sentences(text):
    document, cleaned = read(text), clean(text)
    edges = [edge for figure in document.figures for edge in cleaned.original(figure.start, figure.end)]
    assert edges == sorted(edges)
    assert all(0 < end - start <= LONGEST_SENTENCE for start, end in document.sentences)
    for figure in document.figures:
        assert cleaned.text[figure.start : figure.end] == figure.text
        assert any(start <= figure.start and figure.end <= end for start, end in document.sentences)
