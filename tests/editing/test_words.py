import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from extractor.errors import InputError
from infographix.editing.words import find_words, snap


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("U.S. adults don’t", ["U.S.", "adults", "don’t"]),
        ("1,200 or 3.5%, low-paid", ["1,200", "or", "3.5", "%", ",", "low", "-", "paid"]),
        ("👩‍👩‍👧 🇳🇴👍🏽", ["👩‍👩‍👧", "🇳🇴", "👍🏽"]),
        ("cafe\u0301 house\u00adholds\r\nnext", ["cafe\u0301", "house\u00adholds", "next"]),
    ],
)
def test_words_are_what_a_reader_would_select(text, words):
    assert [text[start:end] for start, end in find_words(text)] == words


@settings(derandomize=True, deadline=None)
@given(st.text(st.sampled_from("ab1.,'% \r\n\u200d\u0301\ufe0f👍🏽🇳") | st.characters()))
def test_every_character_but_white_space_is_in_one_word(text):
    assert "".join(text[start:end] for start, end in find_words(text)) == "".join(text.split())


def test_a_range_snaps_outwards_to_words_and_inwards_past_spaces():
    assert snap("one two three four", 5, 10) == (4, 13)
    assert snap("one two three four", 3, 8) == (4, 7)


@pytest.mark.parametrize(("start", "end"), [(3, 4), (2, 2), (5, 2), (0, 99)])
def test_a_range_without_words_is_refused(start, end):
    with pytest.raises(InputError):
        snap("one two", start, end)
