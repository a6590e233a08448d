import pytest

from extractor.tagger.punctuation import balanced
from extractor.tagger.scheme import WordSpan


@pytest.mark.parametrize(
    ("marked", "expected"),
    [
        ("< say “ no > ” today", "say “ no ”"),
        ("< say “ no > , ” and", "say “ no , ”"),
        ('< rate it " poor > "', 'rate it " poor "'),
        ("< “ angry > ” at", "angry"),
        ("“ < former ” members >", "“ former ” members"),
        ("were ( < late ) >", "( late )"),
        ("too < late ) >", "late"),
        ("< the nurses ’ > pay", "the nurses ’"),
        ("< say “ no > thanks ”", "say “ no"),
        ("( < a ( b ) > )", "a ( b )"),
    ],
)
def test_marks_stay_in_pairs(marked, expected):
    tokens = marked.split()
    words = [token for token in tokens if token not in "<>"]
    _, start, end = balanced(words, WordSpan(0, tokens.index("<"), tokens.index(">") - 1))
    assert " ".join(words[start:end]) == expected
