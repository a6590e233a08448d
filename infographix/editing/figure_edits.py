"""Corrections to figures. Each marks its figure as reviewed, so that a new analysis leaves it alone."""

import math
from dataclasses import replace
from typing import Annotated, Literal

from pydantic import Field

from extractor.errors import InputError
from extractor.facts import ROLES, Figure, Kind, Qualifier, Role, Span
from extractor.reading.cleaning import span_at
from extractor.reading.figures import MAX_FIGURES, figure_at
from infographix.editing.base import BaseEdit, Index, Strict, figure_names, quoted
from infographix.editing.snapshot import Snapshot
from infographix.editing.spans import MAX_SPAN, Selection, give_span, require_apart
from infographix.editing.words import snap

QUALIFIER_WORDS = {"about": "about", "over": "more than", "under": "less than"}
KIND_NAMES = {"share": "a share", "change": "a change", "rate": "a rate", "other": "not a share"}

Percent = Annotated[float, Field(ge=-1e6, le=1e6, strict=True)]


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
        analysis = snapshot.analysis
        for role in (role for role in ROLES if role in given):
            selection = getattr(self, role)
            analysis = give_span(analysis, [self.figure], role, selection and selection.span(text, figure))
        figure = analysis.figures[self.figure]
        if "value" in given or "high" in given:
            figure = self._with_value(text, figure)
        if "qualifier" in given and self.qualifier != figure.qualifier:
            words = self.qualifier and QUALIFIER_WORDS[self.qualifier]
            figure = replace(figure, qualifier=self.qualifier, qualifier_words=words)
        if "kind" in given and self.kind != figure.kind:
            figure = replace(figure, kind=self.kind, explanation=None)
        dismissed = self.dismissed if "dismissed" in given else figure.dismissed
        figure = replace(figure, reviewed=True, dismissed=dismissed)
        return replace(snapshot, analysis=analysis).with_figures({self.figure: figure})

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


class Spread(BaseEdit):
    """Gives other figures the same whole, part or when as this one."""

    op: Literal["spread"] = "spread"
    figure: Index
    role: Role
    figures: list[Index] = Field(min_length=1, max_length=MAX_FIGURES)

    def applied_to(self, snapshot: Snapshot) -> Snapshot:
        span = snapshot.figure(self.figure).span(self.role)
        for index in self.figures:
            require_apart(span, snapshot.figure(index))
        return replace(snapshot, analysis=give_span(snapshot.analysis, self.figures, self.role, span)).regrouped()

    def summary(self, before: Snapshot) -> str:
        return f"Gave the {self.role} of {figure_names(before, [self.figure])} to {figure_names(before, self.figures)}"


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


def _as_written(text: str, span: Span) -> Figure | None:
    try:
        return figure_at(text, span.start, span.end)
    except InputError:
        return None
