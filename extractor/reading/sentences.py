"""The sentences of a cleaned text.

spaCy judges each full stop from the word that it ends. It never sees the whole text, because its tokeniser takes
quadratic time on a long run of punctuation.
"""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache

from extractor.facts import Figure
from extractor.reading.lines import BULLET, OPENER
from extractor.reading.words import english

LONGEST_SENTENCE = 600

_STOP = re.compile(r"[.!?…][\"”’')\]]{0,3}(?= [\"“‘'(\[<>~$£€]{0,2}(\w))|(?<=[a-z%)]{2})\.(?=([A-Z])[a-z]+ )|(?= •)")
_BEFORE_NUMBER = re.compile(
    r"(?:(?-i:N)os?|figs?|pp?|vol|art|approx|ca?|est|al|vs?|sec|ch|eq|ref|op|tab|avg|incl)\.", re.I
)
_PERCENTAGE = re.compile(r" [\d.]{1,5} ?(?:%|per)")
_BEFORE_NAME = re.compile(
    r"(?:mrs?|ms|dr|prof|st|mt|ft|sens?|reps?|gov|gen|lt|col|sgt|capt|maj|rev|hon|pres|vs?|cf|e\.g|i\.e|figs?)\.", re.I
)


def find_sentences(text: str, figures: Sequence[Figure]) -> tuple[tuple[int, int], ...]:
    in_figure = {at for figure in figures for at in range(figure.start + 1, figure.end)}
    sentences: list[tuple[int, int]] = []
    start = 0
    for end in _ends(text):
        if end not in in_figure:
            if (inner := _trimmed(text, start, end)) is not None:
                sentences += _shortened(text, *inner, in_figure)
            start = end
    return tuple(sentences)


def _ends(text: str) -> Iterator[int]:
    for line in re.finditer(r".+", text):
        bullet = BULLET.match(line[0])
        for stop in _STOP.finditer(text, line.start() + (bullet.end() if bullet else 0), line.end()):
            if _ends_sentence(text, stop):
                yield stop.end()
        yield line.end()


def _ends_sentence(text: str, stop: re.Match[str]) -> bool:
    initial = stop[1] or stop[2] or ""
    if initial.islower():
        return False
    if stop[0] != ".":
        return True
    word = re.split(r"[\s(\[\"“‘—–/]", text[max(0, stop.end() - 20) : stop.end()])[-1]
    if word.lower() == "no." and _PERCENTAGE.match(text, stop.end()):  # "30% voted No. 45% voted Yes."
        return True
    if _BEFORE_NAME.fullmatch(word) or (initial.isdigit() and _BEFORE_NUMBER.fullmatch(word)):
        return False
    if stop[2]:  # the space was lost, as in "rose.The"
        return bool(OPENER.match(text, stop.end()))
    return not _is_abbreviation(word) or bool(OPENER.match(text, stop.end() + 1))


@lru_cache(maxsize=4096)
def _is_abbreviation(word: str) -> bool:
    return len(word) > 1 and not re.search(r"\d", word) and english().make_doc(word)[-1].text.strip(".") != ""


def _trimmed(text: str, start: int, end: int) -> tuple[int, int] | None:
    """Without its bullet and the space around it."""
    start = end - len(text[start:end].lstrip())
    if (bullet := BULLET.match(text, start, end)) and (start == 0 or text[start - 1] == "\n" or text[start] == "•"):
        start = bullet.end()
    end = start + len(text[start:end].rstrip())
    return (start, end) if start < end else None


def _shortened(text: str, start: int, end: int, in_figure: set[int]) -> Iterator[tuple[int, int]]:
    """Cuts an over-long sentence at the strongest break in the second half of each stretch."""
    while end - start > LONGEST_SENTENCE:
        stretch = range(start + LONGEST_SENTENCE, start + LONGEST_SENTENCE // 2, -1)
        cut = max(
            (at for at in stretch if at not in in_figure),
            key=lambda at: (text[at] == " ", ",:;.".find(text[at - 1])),
        )
        yield start, cut
        start = cut + (text[cut] == " ")
    yield start, end
