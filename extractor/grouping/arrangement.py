"""An editor's grouping decisions, kept as steps that are replayed over each new automatic grouping.

A step names a chart by the figures it held at the time, and is applied to the chart that is now most like that one.
So a decision outlasts corrections, while the figures it does not mention go on following their words.
"""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, replace

from extractor.errors import InputError
from extractor.facts import Analysis
from extractor.grouping.keys import group_of, most_like

Members = tuple[int, ...]


@dataclass(frozen=True)
class Step:
    """Takes `figures` out of the chart like `source` and puts them in the chart like `target`."""

    figures: Members
    source: Members | None  # None copies
    target: Members | None  # None only removes; empty starts a new chart


@dataclass(frozen=True)
class Ruling:
    """Whether the parts of the chart like `figures` exclude each other."""

    figures: Members
    exclusive: bool


@dataclass(frozen=True)
class Arrangement:
    steps: tuple[Step, ...] = ()
    rulings: tuple[Ruling, ...] = ()

    def move(self, analysis: Analysis, figure: int, source: str, target: str | None) -> Arrangement:
        """Moves a figure to another chart, or with no target to a chart of its own."""
        leaving = _holding(analysis, source, [figure])
        return self if source == target else self._then(Step((figure,), leaving, _members(analysis, target)))

    def copy(self, analysis: Analysis, figure: int, target: str | None) -> Arrangement:
        if not any(figure in group.figures for group in analysis.groups):
            raise InputError(f"Figure {figure} is in no chart, so it cannot be copied.")
        joining = _members(analysis, target)
        if figure in joining:
            raise InputError("That chart already has this figure.")
        if not joining and any(group.figures == (figure,) for group in analysis.groups):
            raise InputError("This figure already has a chart of its own.")
        return self._then(Step((figure,), None, joining))

    def remove(self, analysis: Analysis, figure: int, key: str) -> Arrangement:
        """Takes one copy of a figure out of its chart."""
        leaving = _holding(analysis, key, [figure])
        if sum(figure in group.figures for group in analysis.groups) < 2:
            raise InputError("This is the figure's only chart. Move the figure or dismiss it instead.")
        return self._then(Step((figure,), leaving, None))

    def merge(self, analysis: Analysis, source: str, target: str) -> Arrangement:
        if source == target:
            raise InputError("Choose two different charts to merge.")
        leaving, joining = _members(analysis, source), _members(analysis, target)
        # That the parts of one chart excluded each other says nothing of the newcomers.
        rulings = tuple(ruling for ruling in self.rulings if set(ruling.figures).isdisjoint(leaving + joining))
        return replace(self, rulings=rulings)._then(Step(leaving, leaving, joining))

    def split(self, analysis: Analysis, key: str, figures: Iterable[int]) -> Arrangement:
        """Gives some of a chart's figures a chart of their own."""
        chosen = tuple(sorted(set(figures)))
        leaving = _holding(analysis, key, chosen)
        if not 0 < len(chosen) < len(leaving):
            raise InputError("To split a chart, choose some of its figures but not all.")
        return self._then(Step(chosen, leaving, ()))

    def set_exclusive(self, analysis: Analysis, key: str, exclusive: bool | None) -> Arrangement:
        """None lets the wording decide again."""
        members = _members(analysis, key)
        groups = [group.figures for group in analysis.groups]
        here = groups.index(members)
        others = tuple(ruling for ruling in self.rulings if most_like(set(ruling.figures), groups) != here)
        return replace(self, rulings=others if exclusive is None else (*others, Ruling(members, exclusive)))

    def remap(self, indexes: Mapping[int, int]) -> Arrangement:
        """The same decisions for a revised text. Figures that `indexes` leaves out are forgotten."""
        steps = []
        for step in self.steps:
            source = step.source and renumber(step.source, indexes)
            target = step.target and renumber(step.target, indexes)
            if (figures := renumber(step.figures, indexes)) and (target or not step.target):
                steps.append(Step(figures, source, target))
        rulings = (replace(ruling, figures=renumber(ruling.figures, indexes)) for ruling in self.rulings)
        return Arrangement(tuple(steps), tuple(ruling for ruling in rulings if ruling.figures))

    def replay(self, automatic: Iterable[Collection[int]]) -> list[Members]:
        """The groups once every step is applied, in the order of their first figures."""
        groups = [set(members) for members in automatic]
        charted = set().union(*groups)
        for step in self.steps:
            _apply(step, groups, charted)
        return sorted({tuple(sorted(members)) for members in groups if members})

    def exclusive_in(self, groups: list[Members]) -> dict[int | None, bool]:
        """The editor's rulings, by position in `groups`."""
        return {most_like(set(ruling.figures), groups): ruling.exclusive for ruling in self.rulings}

    def _then(self, step: Step) -> Arrangement:
        return replace(self, steps=(*self.steps, step))


def renumber(figures: Members, indexes: Mapping[int, int]) -> Members:
    return tuple(indexes[index] for index in figures if index in indexes)


def _apply(step: Step, groups: list[set[int]], charted: set[int]) -> None:
    figures = charted.intersection(step.figures)
    target = most_like(set(step.target) - figures, groups) if step.target else None
    if step.target and target is None and figures.isdisjoint(step.target):
        return  # the chart they were put in is gone
    for figure in figures if step.source is not None else ():
        holders = [members for members in groups if figure in members]
        if step.target is not None or len(holders) > 1:
            holders[most_like({figure, *(step.source or ())}, holders) or 0].remove(figure)
    if target is not None:
        groups[target] |= figures
    elif step.target is not None:
        groups.append(figures)


def _members(analysis: Analysis, key: str | None) -> Members:
    return () if key is None else group_of(analysis, key).figures


def _holding(analysis: Analysis, key: str, figures: Iterable[int]) -> Members:
    members = _members(analysis, key)
    for figure in figures:
        if figure not in members:
            raise InputError(f"Figure {figure} is not in chart {key}.")
    return members
