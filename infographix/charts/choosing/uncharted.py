"""The figures that no chart shows, each with its reason."""

from dataclasses import dataclass
from typing import Literal

from extractor.facts import Analysis, Explanation, Figure
from extractor.grouping.shares import is_impossible

Code = Literal["change", "rate", "other", "dismissed", "restates", "impossible", "ungrouped"]

REASONS: dict[Code, str] = {
    "change": "A rise, fall or difference, not a part of a whole.",
    "rate": "A rate or level, such as interest or tax, not a part of a whole.",
    "other": "Not a part of a whole: a chance, threshold, rank or figure of speech.",
    "dismissed": "Dismissed by an editor.",
    "impossible": "A share must lie between 0% and 100% of its whole.",
    "ungrouped": "In no group.",
}


@dataclass(frozen=True)
class Uncharted:
    figure: int
    code: Code
    reason: str
    explanation: Explanation | None = None  # the words that decided its kind


def uncharted(analysis: Analysis) -> list[Uncharted]:
    charted = {index for group in analysis.groups for index in group.figures}
    return [_why(index, figure, analysis) for index, figure in enumerate(analysis.figures) if index not in charted]


def _why(index: int, figure: Figure, analysis: Analysis) -> Uncharted:
    code: Code
    if figure.dismissed:
        code = "dismissed"
    elif figure.kind != "share":
        return Uncharted(index, figure.kind, REASONS[figure.kind], figure.explanation)
    elif figure.restates is not None:
        exact = analysis.figures[figure.restates].reads
        return Uncharted(index, "restates", f"Says the same as “{exact}”, which is charted in its place.")
    else:
        code = "impossible" if is_impossible(figure) else "ungrouped"
    return Uncharted(index, code, REASONS[code])
