"""However an article was pasted, the model finds the same facts in it."""

import random
import re
import textwrap

import pytest

from extractor import analyse
from extractor.facts import ROLES

ARTICLE = (
    "The survey covered four thousand households in the northern counties last winter. Some 37 per cent of households "
    "skipped an electricity payment, and nearly two-thirds of pensioners turned their heating down. Prices rose 9%.\n\n"
    "Among renters, 52% say their bills are too high, compared with 28% of homeowners. One in five landlords plans to "
    "sell a property before the regulations change."
)


def sometimes(rng, pattern, replacement, text):
    return re.sub(pattern, lambda match: match.expand(replacement) if rng.random() < 0.3 else match[0], text)


def wrapped(rng, text):
    return "\n\n".join(textwrap.fill(paragraph, rng.randint(50, 80)) for paragraph in text.split("\n\n"))


DAMAGE = [
    wrapped,
    lambda rng, text: sometimes(rng, " ", "\u00a0", text),
    lambda rng, text: sometimes(rng, r"([a-z]{4})([a-z]{4})", "\\1" + rng.choice("\u00ad\u200b") + "\\2", text),
    lambda rng, text: sometimes(rng, r"\.(?=\s)", ".[3]", text),
    lambda rng, text: f"🔥 {text}",
    lambda rng, text: text.upper(),
    lambda rng, text: text.replace("\n", "\r\n"),
]


def facts(text):
    figures = analyse(text).figures
    spans = [span for figure in figures for span in (figure, *map(figure.span, ROLES)) if span]
    assert all(text[span.start : span.end] == span.text for span in spans)
    return [(f.value, f.qualifier, f.kind) for f in figures], [span.reads.lower() for span in spans]


@pytest.mark.parametrize("seed", range(12))
def test_damaged_text_gives_the_same_facts(seed):
    rng, text = random.Random(seed), ARTICLE
    for damage in DAMAGE:
        text = damage(rng, text) if rng.random() < 0.5 else text
    expected = facts(ARTICLE)
    assert len(expected[0]) == 6 and facts(text) == expected


@pytest.mark.parametrize(
    "text", ["5% " * 400, "5%" + "!?" * 3000 + " 6% do", "9" * 5000 + "% of 5%", "\0 5% \ud800 do"], ids=range(4)
)
def test_odd_text_is_analysed_with_true_offsets(text):
    assert facts(text)[0]
