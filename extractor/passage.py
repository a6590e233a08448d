"""The unit that the tagger reads, in training and in use."""

from bisect import bisect_right
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from typing import Any

from extractor.facts import ROLES, Figure, Span


@dataclass(frozen=True)
class Passage:
    """A sentence and its figures, after the sentence before it as context. Offsets are into `text`."""

    text: str
    sentence_start: int
    figures: tuple[Figure, ...]
    id: str = ""
    genre: str = ""
    source: str = ""
    doc: str = ""


def passages_in(
    text: str, sentences: Sequence[tuple[int, int]], figures: Sequence[Figure]
) -> Iterator[tuple[int, Passage]]:
    """Each sentence that has figures, with the offset in `text` at which its passage starts."""
    starts = [start for start, _ in sentences]
    in_order = sorted(figures, key=lambda figure: figure.start)
    for index, group in groupby(in_order, key=lambda figure: max(bisect_right(starts, figure.start) - 1, 0)):
        own = list(group)
        offset, end = starts[max(index - 1, 0)], max(sentences[index][1], own[-1].end)
        yield offset, Passage(text[offset:end], starts[index] - offset, tuple(moved(f, -offset) for f in own))


def with_spans(figure: Figure, change: Callable[[Span], Span]) -> Figure:
    """The figure with `change` applied to its own place and to each of its spans."""
    own = change(Span(figure.start, figure.end, figure.text, figure.label))
    spans: dict[str, Any] = {role: change(span) for role in ROLES if (span := figure.span(role))}
    return replace(figure, **vars(own), **spans)


def moved(figure: Figure, by: int) -> Figure:
    return with_spans(figure, lambda span: replace(span, start=span.start + by, end=span.end + by))


def without_context(passage: Passage) -> Passage:
    """The sentence alone, unless a span lies in its context."""
    start = passage.sentence_start
    spans = [span for figure in passage.figures for role in ROLES if (span := figure.span(role))]
    if any(span.start < start for span in spans):
        return passage
    figures = tuple(moved(figure, -start) for figure in passage.figures)
    return replace(passage, text=passage.text[start:], sentence_start=0, figures=figures)
