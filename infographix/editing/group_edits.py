"""Which figures share a chart. These are kept as an Arrangement, and so outlast later corrections."""

from abc import abstractmethod
from dataclasses import replace
from typing import Literal

from pydantic import Field

from extractor.facts import Analysis
from extractor.grouping import Arrangement, group_of
from extractor.reading.figures import MAX_FIGURES
from infographix.editing.base import BaseEdit, ChartKey, Index, figure_names
from infographix.editing.snapshot import Snapshot


def chart_name(snapshot: Snapshot, key: str | None) -> str:
    if key is None:
        return "a chart of its own"
    return f"the chart of {figure_names(snapshot, group_of(snapshot.analysis, key).figures)}"


class GroupEdit(BaseEdit):
    @abstractmethod
    def arranged(self, arrangement: Arrangement, analysis: Analysis) -> Arrangement: ...

    def applied_to(self, snapshot: Snapshot) -> Snapshot:
        arrangement = self.arranged(snapshot.choices.arrangement, snapshot.analysis)
        return replace(snapshot, choices=replace(snapshot.choices, arrangement=arrangement)).regrouped()


class Move(GroupEdit):
    """Moves a figure out of `chart` into another, or with no `to` into a chart of its own."""

    op: Literal["move"] = "move"
    figure: Index
    chart: ChartKey
    to: ChartKey | None = None

    def arranged(self, arrangement: Arrangement, analysis: Analysis) -> Arrangement:
        return arrangement.move(analysis, self.figure, self.chart, self.to)

    def summary(self, before: Snapshot) -> str:
        return f"Moved {figure_names(before, [self.figure])} to {chart_name(before, self.to)}"


class Copy(GroupEdit):
    """Shows a figure in one more chart."""

    op: Literal["copy"] = "copy"
    figure: Index
    to: ChartKey | None = None

    def arranged(self, arrangement: Arrangement, analysis: Analysis) -> Arrangement:
        return arrangement.copy(analysis, self.figure, self.to)

    def summary(self, before: Snapshot) -> str:
        return f"Copied {figure_names(before, [self.figure])} to {chart_name(before, self.to)}"


class Remove(GroupEdit):
    """Takes a figure that is in several charts out of one."""

    op: Literal["remove"] = "remove"
    figure: Index
    chart: ChartKey

    def arranged(self, arrangement: Arrangement, analysis: Analysis) -> Arrangement:
        return arrangement.remove(analysis, self.figure, self.chart)

    def summary(self, before: Snapshot) -> str:
        return f"Took {figure_names(before, [self.figure])} out of {chart_name(before, self.chart)}"


class Merge(GroupEdit):
    """Puts all the figures of `chart` into the chart `to`."""

    op: Literal["merge"] = "merge"
    chart: ChartKey
    to: ChartKey

    def arranged(self, arrangement: Arrangement, analysis: Analysis) -> Arrangement:
        return arrangement.merge(analysis, self.chart, self.to)

    def summary(self, before: Snapshot) -> str:
        return f"Merged {chart_name(before, self.chart)} into {chart_name(before, self.to)}"


class Split(GroupEdit):
    """Gives some of a chart's figures a new chart."""

    op: Literal["split"] = "split"
    chart: ChartKey
    figures: list[Index] = Field(min_length=1, max_length=MAX_FIGURES)

    def arranged(self, arrangement: Arrangement, analysis: Analysis) -> Arrangement:
        return arrangement.split(analysis, self.chart, self.figures)

    def summary(self, before: Snapshot) -> str:
        return f"Split {figure_names(before, self.figures)} off into a new chart"


class SetExclusive(GroupEdit):
    """Says whether a chart's parts rule each other out. Null lets the wording decide."""

    op: Literal["exclusive"] = "exclusive"
    chart: ChartKey
    exclusive: bool | None

    def arranged(self, arrangement: Arrangement, analysis: Analysis) -> Arrangement:
        return arrangement.set_exclusive(analysis, self.chart, self.exclusive)

    def summary(self, before: Snapshot) -> str:
        name = chart_name(before, self.chart)
        if self.exclusive is None:
            return f"Let the wording decide whether the parts of {name} overlap"
        return f"Said that the parts of {name} {'exclude each other' if self.exclusive else 'may overlap'}"
