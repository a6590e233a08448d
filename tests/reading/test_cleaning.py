import subprocess
import sys

import pytest

from extractor.facts import Span
from extractor.reading.cleaning import clean, span_at


@pytest.mark.parametrize(
    ("pasted", "cleaned"),
    [
        ("One.\r\n\r\nTwo.\rThree.", "One.\n\nTwo.\nThree."),
        ("\ufeff64\u202f% of\u00a0 pu\u200bpils\twalk&nbsp;in", "64 % of pupils walk in"),
        ("night\x0bworkers\x07 on part\x1etime", "night workers on part-time"),
        ("house\u00adholds and house\u00ad\r\nholds", "households and households"),
        ("\x1b[1;32m45% agree\x1b[0m", "45% agree"),
        ("oﬃce staﬀ at the cafe\u0301", "office staff at the café"),
        ("👩🏽‍🚒 Crews ❤️ it \ud83d", "Crews it "),
        ("\uf0b7\t45% walk", "• 45% walk"),
        ("45%[3] of adults[a] rent.[4, 5][citation needed] Few† buy.*", "45% of adults rent. Few buy."),
        ("45%¹ of adults²,³ have 50 m² or 2km²", "45% of adults have 50 m² or 2km²"),
        ("[The] mayor said it [is] [sic]", "[The] mayor said it [is] [sic]"),
        ("**45%** of [adults](https://example.org/a%20b) got an A* or 2*3", "45% of adults got an A* or 2*3"),
        ("house-\nholds in Wash-\nington", "households in Washington"),
        (
            "life-\nthreatening, two-\nthirds, forty-\nfive, anti-\nEU",
            "life-threatening, two-thirds, forty-five, anti-EU",
        ),
        ("thir-\nty per-\ncent, six-\nteen, 35–\n40%, a 45-\npercent", "thirty percent, sixteen, 35–40%, a 45-percent"),
        ("part-\nand full-time", "part- and full-time"),
        ("the co-op and the co-\nop", "the co-op and the co-op"),
        ("HOUSE-\nHOLDS", "HOUSEHOLDS"),
        ("It found that\n45% rent.", "It found that 45% rent."),
        ("It found that 45% of young\nAmericans rent.", "It found that 45% of young Americans rent."),
        ("Some 45% of the\n\nhomes are damp.", "Some 45% of the homes are damp."),
        (
            "Renters are on the move\n44% of renters moved house.",
            "Renters are on the move\n44% of renters moved house.",
        ),
        ("Sales climb\niPhone owners pay more, it says.", "Sales climb\niPhone owners pay more, it says."),
        ("apples 45%\npears 30%", "apples 45%\npears 30%"),
        ("They want:\n- buses, and\n- trams", "They want:\n- buses, and\n- trams"),
        ("- 45% want more\n  buses\n- 30% want trams", "- 45% want more buses\n- 30% want trams"),
    ],
)
def test_clean(pasted, cleaned):
    assert clean(pasted).text == cleaned


def test_a_span_points_at_the_pasted_characters_and_reads_cleanly():
    pasted = "🚲 Of all house-\r\nholds[1], few"
    cleaned = clean(pasted)
    start = cleaned.text.index("households")
    span = Span(9, 22, "house-\r\nholds", "households")
    assert cleaned.span(start, start + len("households")) == span_at(pasted, 9, 22) == span


def test_a_span_that_reads_cleanly_has_no_label():
    assert span_at("Some\u00a0young adults", 5, 17) == Span(5, 17, "young adults")


def test_an_empty_span_stays_empty():
    assert clean("a\u200bb").original(2, 2) == (3, 3)
    assert span_at("", 0, 0) == Span(0, 0, "")


def test_the_web_process_can_read_a_selection_without_spacy():
    code = (
        "import sys, extractor.files; from extractor.reading.figures import figure_at;"
        "assert figure_at('two-\\nthirds', 0, 11).reads == 'two-thirds';"
        "assert not {'spacy', 'torch', 'pypdf', 'trafilatura', 'docx'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", code], check=True)
