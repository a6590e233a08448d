"""Choices about how charts look and read. They change no fact."""

import datetime
from dataclasses import replace
from typing import Literal

from pydantic import Field

from extractor.errors import InputError
from extractor.facts import Check, CheckCode
from extractor.reading.figures import MAX_FIGURES
from infographix.charts.choices import Name, Words
from infographix.charts.choosing import choose_charts
from infographix.charts.icons import find_icon
from infographix.charts.sizes import SIZES, find_size
from infographix.charts.spec import Form, Order
from infographix.charts.themes import THEMES
from infographix.editing.base import BaseEdit, ChartKey, Index, Strict, figure_names, quoted
from infographix.editing.group_edits import chart_name
from infographix.editing.snapshot import Snapshot


def _check_look(theme: str | None, size: str | None) -> None:
    if theme not in (None, "house", *THEMES):
        raise InputError(f"There is no theme called {theme!r}. Choose from house, {', '.join(THEMES)}.")
    find_size(None, size)


class ChartChanges(Strict):
    """A field that is left out stays as it is. Null makes it automatic again, and "" prints nothing."""

    form: Form | None = None
    theme: Name | None = Field(None, description=f"house, {', '.join(THEMES)}")
    icon: Name | None = None
    highlight: list[Index] | None = Field(None, max_length=MAX_FIGURES)
    order: Order | None = None
    size: Name | None = Field(None, description=", ".join(SIZES))
    headline: Words | None = None
    subtitle: Words | None = None
    labels: dict[int, Words] | None = Field(None, description="Row labels by figure; replaces all that were typed.")
    series: dict[int, Words] | None = Field(None, description="Series names by figure; replaces all that were typed.")
    source: Words | None = None
    note: Words | None = None
    topic: Words | None = None


class ChangeChart(ChartChanges, BaseEdit):
    """Sets some of one chart's choices."""

    op: Literal["chart"] = "chart"
    chart: ChartKey

    def applied_to(self, snapshot: Snapshot) -> Snapshot:
        changes = {name: getattr(self, name) for name in self.given("chart")}
        if not changes:
            raise InputError(f"Name something to change: {', '.join(ChartChanges.model_fields)}.")
        choices = snapshot.choices.with_chart(snapshot.analysis, self.chart, **changes)
        _check_look(self.theme, self.size)
        if self.icon and not find_icon(self.icon):
            raise InputError(f"There is no icon called {self.icon!r}.")
        if self.form:
            forms = next(spec.forms for spec in choose_charts(snapshot.analysis, choices) if spec.key == self.chart)
            if self.form not in forms:
                raise InputError(f"The form {self.form!r} would misstate these shares. Choose from {', '.join(forms)}.")
        return replace(snapshot, choices=choices)

    def summary(self, before: Snapshot) -> str:
        fields, name = self.given("chart"), chart_name(before, self.chart)
        new = getattr(self, fields[0])
        if len(fields) == 1 and isinstance(new, str) and new:
            return f"Set the {fields[0]} of {name} to {quoted(new)}"
        verb = "Reset" if all(getattr(self, field) is None for field in fields) else "Changed"
        return f"{verb} the {', '.join(fields)} of {name}"


class MoveToRow(BaseEdit):
    """Puts a figure in the row of its chart that has this label, or in a new row."""

    op: Literal["row"] = "row"
    figure: Index
    chart: ChartKey
    row: Words = Field(min_length=1)

    def applied_to(self, snapshot: Snapshot) -> Snapshot:
        choices = snapshot.choices.move_to_row(snapshot.analysis, self.chart, self.figure, self.row)
        return replace(snapshot, choices=choices)

    def summary(self, before: Snapshot) -> str:
        return f"Moved {figure_names(before, [self.figure])} to the row {quoted(self.row)}"


class ChangePoster(BaseEdit):
    """Sets the poster's words, its look, or its charts in order. Null makes one automatic again."""

    op: Literal["poster"] = "poster"
    title: Words | None = None
    subtitle: Words | None = None
    source: Words | None = None
    theme: Name | None = None
    size: Name | None = None
    charts: list[ChartKey] | None = Field(None, max_length=MAX_FIGURES)

    def applied_to(self, snapshot: Snapshot) -> Snapshot:
        if not self.given():
            raise InputError("Name something to change: title, subtitle, source, theme, size, charts.")
        _check_look(self.theme, self.size)
        words = {name: getattr(self, name) for name in self.given("charts")}
        keys = (self.charts or []) if "charts" in self.given() else None
        return replace(snapshot, choices=snapshot.choices.with_poster(snapshot.analysis, keys=keys, **words))

    def summary(self, before: Snapshot) -> str:
        return f"Changed the poster's {', '.join(self.given())}"


class SetDate(BaseEdit):
    """Sets the date that "last year" is read against. Null means today."""

    op: Literal["date"] = "date"
    date: datetime.date | None = Field(ge=datetime.date(1900, 1, 1), le=datetime.date(2200, 1, 1))

    def applied_to(self, snapshot: Snapshot) -> Snapshot:
        return replace(snapshot, choices=replace(snapshot.choices, date=self.date))

    def summary(self, before: Snapshot) -> str:
        return f"Set the article's date to {self.date}" if self.date else "Cleared the article's date"


class DismissWarning(BaseEdit):
    """Dismisses the check with this code and these figures, or shows it again."""

    op: Literal["warning"] = "warning"
    code: CheckCode
    figures: list[Index] = Field(min_length=1, max_length=MAX_FIGURES)
    dismissed: bool = True

    def applied_to(self, snapshot: Snapshot) -> Snapshot:
        return replace(snapshot, choices=snapshot.choices.with_warning(self._check(snapshot), self.dismissed))

    def _check(self, snapshot: Snapshot) -> Check:
        for check in snapshot.analysis.checks:
            if check.code == self.code and set(check.figures) == set(self.figures):
                return check
        raise InputError("This article has no such warning; a correction may have settled it.")

    def summary(self, before: Snapshot) -> str:
        verb = "Dismissed" if self.dismissed else "Brought back"
        return f"{verb} the warning about {figure_names(before, self.figures)}"


class MarkSeen(BaseEdit):
    """Stops showing what the latest change of the text brought."""

    op: Literal["seen"] = "seen"

    def applied_to(self, snapshot: Snapshot) -> Snapshot:
        return replace(snapshot, news=None)

    def summary(self, before: Snapshot) -> str:
        return "Marked the revised text as seen"
