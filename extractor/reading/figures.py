"""Every figure of a text, or the one that an editor points at. Needs no spaCy."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import islice

from extractor.errors import InputError
from extractor.facts import Figure
from extractor.reading.cleaning import clean, span_at
from extractor.reading.context import REACH
from extractor.reading.fractions import FRACTION, as_ratio, fractions
from extractor.reading.lists import borrowers
from extractor.reading.numerals import FLAGS, NUMBER, value_of
from extractor.reading.percentages import percentages, signed
from extractor.reading.qualifiers import qualified
from extractor.reading.ranges import with_ranges
from extractor.reading.ratios import ratios

MAX_FIGURES = 1500
LONGEST_SELECTION = 200

# Percent-escapes make addresses look full of figures.
_ADDRESS = re.compile(
    r"(?:://|\bwww\.|\w\.[a-z]{2,6}/)\S*|\d{0,12}%(?:2[0-9A-F](?=[^\s%]{0,40}[A-Za-z])|[C-E][0-9A-F]%)\S*"
)
_CAPITALS = re.compile(r"\b[A-Z][^a-z\n]{14,}")
_BARE = re.compile(NUMBER, FLAGS)


def find_figures(text: str) -> tuple[Figure, ...]:
    """The figures of a cleaned text, in reading order. Raises `InputError` if there are too many."""
    plain = _CAPITALS.sub(_in_sentence_case, _ADDRESS.sub(lambda address: "_" * len(address[0]), text))
    units = _capped(percentages(plain), 2 * MAX_FIGURES)  # a range has two ends
    bare = [number for figure in units for number in borrowers(figure, plain)]
    others = [_capped(find(plain), 2 * MAX_FIGURES) for find in (ratios, fractions)]
    ends = _without_overlaps(len(plain), units, *others, bare)
    found = _capped(with_ranges((signed(figure, plain) for figure in ends), plain), MAX_FIGURES)
    return tuple(replace(qualified(figure, plain), text=text[figure.start : figure.end]) for figure in found)


def _in_sentence_case(run: re.Match[str]) -> str:
    """So that no rule need know that a text may be all in capitals. The length is kept."""
    return re.sub(r"(?<!\. )(?!CI\b)\b[A-Z]+|(?<=[A-Z])(?<!\bC(?=I\b))[A-Z]+", lambda word: word[0].lower(), run[0])


def _capped(figures: Iterator[Figure], limit: int) -> list[Figure]:
    found = list(islice(figures, limit + 1))
    if len(found) > limit:
        raise InputError(f"The text has more than {MAX_FIGURES:,} figures. Split it and send the parts one by one.")
    return found


def _without_overlaps(length: int, *readings: Iterable[Figure]) -> list[Figure]:
    """Where two readings claim the same characters, the earlier reading wins."""
    taken = bytearray(length)
    kept = []
    for reading in readings:
        for figure in reading:
            if not any(taken[figure.start : figure.end]):
                taken[figure.start : figure.end] = b"\1" * (figure.end - figure.start)
                kept.append(figure)
    return sorted(kept, key=lambda figure: figure.start)


def figure_at(text: str, start: int, end: int) -> Figure:
    """The figure in the words that an editor selected, with offsets into the pasted `text`.

    The editor has said that it is one, so "a third" counts whatever follows it, and a bare "45" is 45%.
    """
    cleaned = clean(text)
    first, last = cleaned.locate(start, end)
    if last - first > LONGEST_SELECTION:
        raise InputError("That selection is too long for a figure. Select only its words, such as “45%”.")
    offset = max(0, first - REACH)
    nearby = cleaned.text[offset : last + REACH]
    first, last = first - offset, last - offset
    found = [figure for figure in find_figures(nearby) if figure.start < last and first < figure.end]
    found = found or [qualified(figure, nearby) for figure in _insisted(nearby, first, last)]
    if len(found) != 1:
        held = "more than one figure" if found else "no figure"
        raise InputError(f"Those words hold {held}. Select one, such as “45%”, “a third” or “one in five”.")
    span = span_at(text, *cleaned.original(found[0].start + offset, found[0].end + offset))
    return replace(found[0], start=span.start, end=span.end, text=span.text, label=span.label, kind="share")


def _insisted(text: str, start: int, end: int) -> list[Figure]:
    """The selection read with no regard for its context."""
    fraction = FRACTION.search(text, start, end)
    words = fraction[0] if fraction else text[start:end].strip(" \n.,;:()")
    start = text.index(words, start)
    if (ratio := as_ratio(words)) and ratio[0] <= ratio[1]:
        is_count = bool(re.search(r"\bof\b", words, FLAGS)) and ratio[1] > 10
        return [Figure(start, start + len(words), words, value=100 * ratio[0] / ratio[1], computed=is_count)]
    numbers = (number for number in _BARE.finditer(text) if number.start() < end and start < number.end())
    return [Figure(*number.span(), number[0], value=value_of(number[0])) for number in numbers]
