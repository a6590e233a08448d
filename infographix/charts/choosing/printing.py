"""A figure as a chart prints it: as written, with its qualifier, and with one sign for "per cent"."""

import re

from extractor.facts import Figure
from extractor.grouping.precision import PERCENT, is_fraction, qualified
from extractor.reading.fractions import as_ratio

MOST_ICONS = 10


def printed(figure: Figure) -> str:
    """In lower case, for use inside a sentence."""
    return qualified(figure, _number(figure))


def _number(figure: Figure) -> str:
    words = " ".join(figure.reads.split())
    if not figure.value_edited and (figure.computed or is_fraction(figure)):
        return words.lower()
    digits = re.findall(r"\d+(?:\.\d+)?", words)
    values = [figure.value] if figure.high is None else [figure.value, figure.high]
    as_written = [float(number) for number in digits] == values and PERCENT.search(words)
    return "–".join(digits if as_written else (f"{round(value, 4):g}" for value in values)) + "%"


def ratio_of(figure: Figure) -> tuple[int, int] | None:
    """(1, 5) for "one in five", where that few icons show the value exactly."""
    ratio = None if figure.value_edited or figure.high is not None else as_ratio(figure.reads)
    return ratio if ratio and 0 < ratio[0] <= ratio[1] <= MOST_ICONS else None
