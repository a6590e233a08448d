"""How exact a figure is, and so whether two figures can be the same number."""

import re

from extractor.facts import Figure

PERCENT = re.compile(r"[%％]|per[\s-]?cent|(?<![a-z])(pc|pct)\b", re.IGNORECASE)
FRACTION_SLACK = 5.0  # points between a fraction and the percentage it stands for
BOUND_REACH = 15.0  # "more than half" is fair for 62%, but is a slip for 80%
APPROACHING = ("nearly", "almost")


def is_fraction(figure: Figure) -> bool:
    """True of "a third" and "one in five", which are round on purpose."""
    if figure.computed or figure.value_edited:
        return False
    return not PERCENT.search(figure.reads) and not re.fullmatch(r"[\d.,\s–-]+", figure.reads)


def qualified(figure: Figure, number: str) -> str:
    """`number` with the figure's qualifier, in lower case, where the article put it."""
    words = " ".join((figure.qualifier_words or figure.qualifier or "").lower().split()) if figure.qualifier else ""
    if words.startswith("or "):
        return f"{number} {words}"
    return f"{words} {number}" if words[-1:].isalpha() or words.endswith(".") else words + number


def rounding(figure: Figure) -> float:
    """Half a unit of the last digit printed."""
    if figure.computed:
        return 0.0
    decimals = re.search(r"\d[.,](\d+)", f"{figure.value:g}" if figure.value_edited else figure.reads)
    return 0.5 / 10 ** min(len(decimals[1]), 6) if decimals else 0.5


def bounds(figure: Figure) -> tuple[float, float]:
    """The least and the most that a careful writer could mean."""
    low, high, step = figure.value, figure.high or figure.value, rounding(figure)
    fraction = is_fraction(figure)
    loose = FRACTION_SLACK if fraction else max(step, min(high / 10, 3.0))
    reach = BOUND_REACH if fraction else 10.0
    if figure.qualifier == "over":
        return low - step, high + reach
    if figure.qualifier == "under":
        return low - reach, high + step
    if (figure.qualifier_words or "").lower() in APPROACHING:
        return low - loose, high + 2 * step
    slack = loose if fraction or figure.qualifier else step
    return low - slack, high + slack


def vagueness(figure: Figure) -> tuple[bool, bool, float]:
    """Of two figures for one fact, the lesser by this measure is charted."""
    low, high = bounds(figure)
    return is_fraction(figure), figure.computed, round(high - low, 6)


def agree(first: Figure, second: Figure) -> bool:
    vague, exact = sorted((first, second), key=lambda figure: bounds(figure)[0] - bounds(figure)[1])
    low, high = bounds(vague)
    if exact.qualifier or exact.high or is_fraction(exact):
        return low <= bounds(exact)[1] and bounds(exact)[0] <= high
    return low - 1e-9 <= exact.value <= high + 1e-9


def least_total(figures: list[Figure]) -> float:
    return sum(max(bounds(figure)[0], 0) for figure in figures)


def fits_100(figures: list[Figure]) -> bool:
    return sum(figure.value for figure in figures) <= 100 or makes_100(figures)


def makes_100(figures: list[Figure]) -> bool:
    """Within rounding, taking each figure at its printed value."""
    slack = sum(1.0 if is_fraction(figure) or figure.qualifier else rounding(figure) for figure in figures)
    return abs(sum(figure.value for figure in figures) - 100) <= slack + 1e-9
