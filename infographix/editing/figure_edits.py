"""Corrections to figures. Each marks its figure as reviewed, so that a new analysis leaves it alone."""

import math
from dataclasses import replace
from typing import Annotated, Literal

from pydantic import Field

from extractor.errors import InputError
from extractor.facts import ROLES, Analysis, Figure, Kind, Qualifier, Role, Span
from extractor.reading.cleaning import span_at
from extractor.reading.figures import MAX_FIGURES, figure_at
from infographix.charts.choices import Words
from infographix.editing.base import BaseEdit, Index, Strict, figure_names, quoted
from infographix.editing.snapshot import Snapshot
from infographix.editing.words import find_words, snap

MAX_SPAN = 500
QUALIFIER_WORDS = {"about": "about", "over": "more than", "under": "less than"}
KIND_NAMES = {"share": "a share", "change": "a change", "rate": "a rate", "other": "not a share"}

Percent = Annotated[float, Field(ge=-1e6, le=1e6, strict=True)]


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
        if span.overlaps(figure):
            raise InputError(f"Those words include {quoted(figure.reads)} itself. Select the words beside it.")
        if len(span.reads) > MAX_SPAN:
            raise InputError(f"That is too long for a label. Select at most {MAX_SPAN} characters.")
        if not (label or span.reads):
            raise InputError("That span holds no words.")
        return replace(span, label=label) if label else span


class Correction(Strict):
    """A field that is left out stays as it is. Null clears a span, `high` or `qualifier`, and re-reads `value`."""

    whole: Selection | None = None
    part: Selection | None = None
    when: Selection | None = None
    kind: Kind = "share"
    value: Percent | None = None
    high: Percent | None = None
    qualifier: Qualifier | None = None
    dismissed: bool = False


class Correct(Correction, BaseEdit):
    """Changes one figure."""

    op: Literal["correct"] = "correct"
    figure: Index

    def applied_to(self, snapshot: Snapshot) -> Snapshot:
        text, figure, given = snapshot.analysis.text, snapshot.figure(self.figure), self.given("figure")
        if not given:
            raise InputError(f"Name something to change: {', '.join(Correction.model_fields)}.")
        twins = _bracketed_twins(snapshot.analysis, self.figure)
        changed = {}
        for role in (role for role in ROLES if role in given):
            selection = getattr(self, role)
            span = selection and selection.span(text, figure)
            figure = _with_span(text, figure, role, span)
            for index, twin in twins.items():
                if not (span and span.text and span.overlaps(twin)):
                    changed[index] = twins[index] = replace(_with_span(text, twin, role, span), reviewed=True)
        if "value" in given or "high" in given:
            figure = self._with_value(text, figure)
        if "qualifier" in given and self.qualifier != figure.qualifier:
            words = self.qualifier and QUALIFIER_WORDS[self.qualifier]
            figure = replace(figure, qualifier=self.qualifier, qualifier_words=words)
        if "kind" in given and self.kind != figure.kind:
            figure = replace(figure, kind=self.kind, explanation=None)
        dismissed = self.dismissed if "dismissed" in given else figure.dismissed
        return snapshot.with_figures(changed | {self.figure: replace(figure, reviewed=True, dismissed=dismissed)})

    def _with_value(self, text: str, figure: Figure) -> Figure:
        written = _as_written(text, figure)
        if "value" not in self.model_fields_set:
            value, high = figure.value, self.high
        elif self.value is not None:
            value, high = self.value, self.high
        elif written:
            value, high = written.value, written.high
        else:
            raise InputError(f"{quoted(figure.reads)} gives no value to go back to. Type one.")
        if high is not None and high <= value:
            raise InputError("The top of a range must be above its low end.")
        same = written is not None and math.isclose(value, written.value, abs_tol=0.005) and high == written.high
        return replace(figure, value=value, high=high, value_edited=not same)

    def summary(self, before: Snapshot) -> str:
        name = figure_names(before, [self.figure])
        line = "; ".join(dict.fromkeys(self._phrase(field, name, before) for field in self.given("figure")))
        return line[0].upper() + line[1:]

    def _phrase(self, field: str, name: str, before: Snapshot) -> str:
        new = getattr(self, field)
        if field == "dismissed":
            return f"dismissed {name}" if new else f"brought back {name}"
        if field == "kind":
            return f"marked {name} as {KIND_NAMES[new]}"
        if field in ("value", "high"):
            figure = self._with_value(before.analysis.text, before.figure(self.figure))
            top = "" if figure.high is None else f"–{figure.high:g}"
            return f"set the value of {name} to {figure.value:g}{top}%"
        if new is None:
            return f"cleared the {field} of {name}"
        if field == "qualifier":
            return f"qualified {name} with {quoted(QUALIFIER_WORDS[new])}"
        span = new.span(before.analysis.text, before.figure(self.figure))
        return f"set the {field} of {name} to {quoted(span.reads)}"


class Accept(BaseEdit):
    """Says that figures are right as they stand."""

    op: Literal["accept"] = "accept"
    figures: list[Index] = Field(min_length=1, max_length=MAX_FIGURES)

    def applied_to(self, snapshot: Snapshot) -> Snapshot:
        return snapshot.with_figures({index: replace(snapshot.figure(index), reviewed=True) for index in self.figures})

    def summary(self, before: Snapshot) -> str:
        return f"Accepted {figure_names(before, self.figures)}"


class Dismiss(BaseEdit):
    """Takes figures out of the charts, with any that restate them and would otherwise take their place."""

    op: Literal["dismiss"] = "dismiss"
    figures: list[Index] = Field(min_length=1, max_length=MAX_FIGURES)

    def applied_to(self, snapshot: Snapshot) -> Snapshot:
        echoes = [index for index, figure in enumerate(snapshot.analysis.figures) if figure.restates in self.figures]
        return snapshot.with_figures(
            {index: replace(snapshot.figure(index), reviewed=True, dismissed=True) for index in self.figures + echoes}
        )

    def summary(self, before: Snapshot) -> str:
        return f"Dismissed {figure_names(before, self.figures)}"


class Add(BaseEdit):
    """Adds a figure that was missed, after the others. Give `value` where the words state no number."""

    op: Literal["add"] = "add"
    start: Index
    end: Index
    value: Percent | None = None

    def applied_to(self, snapshot: Snapshot) -> Snapshot:
        figures, figure = snapshot.analysis.figures, self._figure(snapshot.analysis.text)
        if len(figures) >= MAX_FIGURES:
            raise InputError(f"An article holds at most {MAX_FIGURES:,} figures.")
        if taken := next((other for other in figures if other.overlaps(figure)), None):
            raise InputError(f"{quoted(taken.reads)} is a figure already.")
        return snapshot.with_figures({len(figures): replace(figure, reviewed=True)})

    def _figure(self, text: str) -> Figure:
        start, end = snap(text, self.start, self.end)
        if end - start > MAX_SPAN:
            raise InputError("That is too long for a figure. Select only its own words.")
        if self.value is None:
            return figure_at(text, start, end)
        written = _as_written(text, span := span_at(text, start, end))
        if written and math.isclose(written.value, self.value, abs_tol=0.005):
            return written
        return Figure(**vars(span), value=self.value, value_edited=True)

    def summary(self, before: Snapshot) -> str:
        return f"Added the figure {quoted(self._figure(before.analysis.text).reads)}"


def _bracketed_twins(analysis: Analysis, index: int) -> dict[int, Figure]:
    """In "half of adults (52%)" the two figures are one fact, so a span corrected in one is corrected in both."""
    figure = analysis.figures[index]
    start, end = analysis.sentence_at(figure.start)
    return {
        at: other
        for at, other in enumerate(analysis.figures)
        if (other.restates == index or figure.restates == at)
        and start <= other.start < end
        and analysis.text[: max(figure.start, other.start)].endswith("(")
    }


def _as_written(text: str, span: Span) -> Figure | None:
    try:
        return figure_at(text, span.start, span.end)
    except InputError:
        return None


def _with_span(text: str, figure: Figure, role: Role, span: Span | None) -> Figure:
    """A word has one role in a figure, so the other spans give way."""
    spans = {other: figure.span(other) for other in ROLES}
    for other, old in spans.items():
        if span and old and old.text and span.text and old.overlaps(span):
            spans[other] = _without(text, old, span)
    spans[role] = span
    return replace(figure, whole=spans["whole"], part=spans["part"], when=spans["when"])


def _without(text: str, old: Span, taken: Span) -> Span | None:
    """The longer side of `old` that is left, from its first real word to its last."""
    sides = [(old.start, max(old.start, taken.start)), (min(old.end, taken.end), old.end)]
    start, end = max(sides, key=lambda side: side[1] - side[0])
    words = [(a, b) for a, b in find_words(text) if start <= a and b <= end and text[a].isalnum()]
    return span_at(text, words[0][0], words[-1][1]) if words else None
