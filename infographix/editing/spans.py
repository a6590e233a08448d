"""The whole, part and when of a figure, as an editor gives them."""

from dataclasses import replace

from pydantic import Field

from extractor.errors import InputError
from extractor.facts import ROLES, Analysis, Figure, Role, Span
from extractor.reading.cleaning import span_at
from infographix.charts.choices import Words
from infographix.editing.base import Index, Strict, quoted
from infographix.editing.words import find_words, snap

MAX_SPAN = 500
LINKING_WORDS = {"a", "an", "the", "among", "at", "by", "for", "from", "in", "of", "on", "to", "and", "that", "who"}


class Selection(Strict):
    """Words of the article, which snap to whole words; or a typed `label`; or words with a label to print for them."""

    start: Index | None = None
    end: Index | None = None
    label: Words | None = None
    text: str | None = Field(None, description="Ignored, so that a span can be sent back as it came.")

    def span(self, text: str, figure: Figure) -> Span:
        label = " ".join((self.label or "").split())
        if self.start is None and self.end is None and label:
            return Span(figure.start, figure.start, "", label)
        if self.start is None or self.end is None:
            raise InputError("A span needs a start and an end, or a label.")
        span = span_at(text, *snap(text, self.start, self.end))
        require_apart(span, figure)
        if len(span.reads) > MAX_SPAN:
            raise InputError(f"That is too long for a label. Select at most {MAX_SPAN} characters.")
        if not (label or span.reads):
            raise InputError("That span holds no words.")
        return replace(span, label=label) if label else span


def require_apart(span: Span | None, figure: Figure) -> None:
    if span and span.overlaps(figure):
        raise InputError(f"Those words include {quoted(figure.reads)} itself. Select the words beside it.")


def give_span(analysis: Analysis, indexes: list[int], role: Role, span: Span | None) -> Analysis:
    """Sets or clears one role of these figures, and of their twins. The result still has to be regrouped."""
    figures = list(analysis.figures)
    twins = [twin for index in indexes for twin in _bracketed_twins(analysis, index)]
    for index in {*indexes, *twins}:
        if not (span and span.overlaps(figures[index])):
            figures[index] = replace(_with_span(analysis.text, figures[index], role, span), reviewed=True)
    return replace(analysis, figures=tuple(figures))


def _bracketed_twins(analysis: Analysis, index: int) -> list[int]:
    """In "half of adults (52%)" the two figures are one fact, so a span corrected in one is corrected in both."""
    figure = analysis.figures[index]
    start, end = analysis.sentence_at(figure.start)
    return [
        at
        for at, other in enumerate(analysis.figures)
        if (other.restates == index or figure.restates == at)
        and start <= other.start < end
        and analysis.text[max(figure.start, other.start) - 1] == "("
    ]


def _with_span(text: str, figure: Figure, role: Role, span: Span | None) -> Figure:
    """A word has one role in a figure, so the other spans give way."""
    spans = {other: figure.span(other) for other in ROLES}
    for other, old in spans.items():
        if span and old and old.text and span.text and old.overlaps(span):
            spans[other] = _without(text, old, span)
    spans[role] = span
    return replace(figure, whole=spans["whole"], part=spans["part"], when=spans["when"])


def _without(text: str, old: Span, taken: Span) -> Span | None:
    """The longer side of `old` that is left, without the marks and linking words that would dangle at the cut."""
    sides = [(old.start, max(old.start, taken.start)), (min(old.end, taken.end), old.end)]
    start, end = max(sides, key=lambda side: side[1] - side[0])
    words = [(a, b) for a, b in find_words(text) if start <= a and b <= end and text[a].isalnum()]
    cut_end = -1 if start == old.start else 0
    while words and text[slice(*words[cut_end])].lower() in LINKING_WORDS:
        words.pop(cut_end)
    return span_at(text, words[0][0], words[-1][1]) if words else None
