import pytest

from extractor.facts import ROLES
from extractor.tagger.lists import align_lists
from extractor.tagger.scheme import WordSpan


def align(sentence, *guesses):
    """Each guess is a figure's "whole|part|when", as the network might give it."""
    words = sentence.split()

    def find(label, phrase):
        size = len(phrase.split())
        start = next(i for i in range(len(words)) if words[i : i + size] == phrase.split())
        return WordSpan(label, start, start + size)

    def spell(row):
        by_label = {span.label: " ".join(words[span.start : span.end]) for span in row}
        return "|".join(by_label.get(label, "") for label in range(len(ROLES))).rstrip("|")

    figures = [(i, i + 1) for i, word in enumerate(words) if word.endswith("%")]
    spans = [[find(label, phrase) for label, phrase in enumerate(guess.split("|")) if phrase] for guess in guesses]
    return [spell(row) for row in align_lists(words, figures, spans)]


@pytest.mark.parametrize(
    ("sentence", "guesses", "expected"),
    [
        (
            "so oak , silver birch , and ash cover 9% , 6% , and about 2% of parks , respectively",
            ["parks|ash"] * 3,
            ["parks|oak", "parks|silver birch", "parks|ash"],
        ),
        ("rail and the bus carry 9% and 6% of trips", ["trips|rail and the bus"] * 2, ["trips|rail", "trips|bus"]),
        ("rail and road carry 9% and 6% of trips", ["trips|road", "trips|rail"], ["trips|rail", "trips|road"]),
        ("in peru and chile , 9% and 6% of men ski", ["chile|ski", "men|ski"], ["peru|ski", "chile|ski"]),
        ("in peru and chile , 9% and 6% of men ski , respectively", ["men|ski"] * 2, ["peru|ski", "chile|ski"]),
        (
            "9% and 6% of men skied in 2001 and 2011 , respectively",
            ["men|skied"] * 2,
            ["men|skied|2001", "men|skied|2011"],
        ),
    ],
)
def test_the_nth_figure_gets_the_nth_item(sentence, guesses, expected):
    assert align(sentence, *guesses) == expected


@pytest.mark.parametrize(
    ("sentence", "guesses"),
    [
        ("9% of men and 6% of women hunt and fish", ["men|hunt and fish", "women|hunt and fish"]),
        ("boys and girls scored 9% , 6% and 2% in tests", ["tests|girls"] * 3),
        ("cats and dogs vary : 9% and 6% of pets snore", ["pets|snore"] * 2),
        ("men and women who hunt and fish : 9% and 6%", ["men|hunt and fish", "women|hunt and fish"]),
    ],
)
def test_other_lists_are_left_alone(sentence, guesses):
    assert align(sentence, *guesses) == guesses
