"""Every figure of a cleaned text, in reading order. Needs no spaCy."""

from extractor.errors import InputError
from extractor.facts import Figure
from extractor.reading.fractions import fractions
from extractor.reading.percentages import percentages
from extractor.reading.qualifiers import qualified

MAX_FIGURES = 1500


def find_figures(text: str) -> tuple[Figure, ...]:
    found: list[Figure] = []
    for figure in sorted([*percentages(text), *fractions(text)], key=lambda figure: figure.start):
        if not found or not found[-1].overlaps(figure):
            found.append(qualified(figure, text))
    if len(found) > MAX_FIGURES:
        raise InputError(f"The text has more than {MAX_FIGURES:,} figures. Split it and send the parts one by one.")
    return tuple(found)
