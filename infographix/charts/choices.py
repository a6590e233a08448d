"""Everything an editor has chosen about an article's charts, and its JSON.

Choices name a chart by the figures it held, so they follow it when a correction regroups the article.
"""

import datetime
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cache
from typing import Annotated, Any, Self

from pydantic import AfterValidator, ConfigDict, Field, TypeAdapter, ValidationError, with_config

from extractor.errors import InputError
from extractor.facts import Analysis, Check, CheckCode
from extractor.grouping import Arrangement, chart_keys, find_chart, group_of
from extractor.grouping.arrangement import renumber
from extractor.grouping.keys import likeness, standing_for
from infographix.charts.spec import Form, Order

FORMAT = 1


def _storable(text: str) -> str:
    if any(character == "\0" or "\ud800" <= character <= "\udfff" for character in text):
        raise ValueError("it holds a character that is not text")
    return text


Index = Annotated[int, Field(ge=0)]
Figures = tuple[Index, ...]
Name = Annotated[str, Field(min_length=1, max_length=80), AfterValidator(_storable)]
Words = Annotated[str, Field(max_length=500), AfterValidator(_storable)]
no_other_fields = with_config(ConfigDict(extra="forbid"))


@no_other_fields
@dataclass(frozen=True)
class ChartChoices:
    """None leaves a choice automatic; an empty string prints nothing."""

    figures: Figures = ()  # the chart's members when these were last set
    form: Form | None = None
    theme: Name | None = None
    icon: Name | None = None
    highlight: Figures | None = None
    order: Order | None = None
    size: Name | None = None
    headline: Words | None = None
    subtitle: Words | None = None
    labels: dict[Index, Words] = field(default_factory=dict)
    series: dict[Index, Words] = field(default_factory=dict)
    source: Words | None = None
    note: Words | None = None
    topic: Words | None = None

    def remap(self, indexes: Mapping[int, int]) -> Self:
        return replace(
            self,
            figures=renumber(self.figures, indexes),
            highlight=self.highlight and (renumber(self.highlight, indexes) or None),
            labels={indexes[index]: words for index, words in self.labels.items() if index in indexes},
            series={indexes[index]: words for index, words in self.series.items() if index in indexes},
        )


@no_other_fields
@dataclass(frozen=True)
class Poster:
    title: Words | None = None
    subtitle: Words | None = None
    source: Words | None = None
    theme: Name | None = None
    size: Name | None = None
    charts: tuple[Figures, ...] = ()


@no_other_fields
@dataclass(frozen=True)
class Dismissal:
    code: CheckCode
    figures: Figures


@no_other_fields
@dataclass(frozen=True)
class Choices:
    date: datetime.date | None = None  # of the article; "last year" is read against it
    arrangement: Arrangement = field(default_factory=Arrangement)
    dismissed: tuple[Dismissal, ...] = ()
    poster: Poster = field(default_factory=Poster)
    charts: tuple[ChartChoices, ...] = ()

    def to_json(self) -> dict[str, Any]:
        return {"format": FORMAT, **_adapter(Choices).dump_python(self, mode="json", exclude_defaults=True)}

    @classmethod
    def from_json(cls, data: object) -> "Choices":
        if not isinstance(data, dict):
            raise InputError("The choices must be a JSON object.")
        if data and data.get("format") != FORMAT:
            raise InputError(f"The choices are not in format {FORMAT}; a newer Infographix may read them.")
        return _validated(Choices, {name: value for name, value in data.items() if name != "format"})

    def by_key(self, analysis: Analysis) -> dict[str, ChartChoices]:
        """The choices of each chart that has any."""
        return {key: self.charts[place] for key, place in self._places(analysis).items()}

    def for_chart(self, analysis: Analysis, key: str) -> ChartChoices:
        return self.by_key(analysis).get(key, ChartChoices(group_of(analysis, key).figures))

    def with_chart(self, analysis: Analysis, key: str, /, **changes: Any) -> Self:
        """Sets some of one chart's choices. None makes one automatic again."""
        members = group_of(analysis, key).figures
        place = self._places(analysis).get(key)
        values = {**({} if place is None else vars(self.charts[place])), **changes, "figures": members}
        chart = _validated(ChartChoices, {name: value for name, value in values.items() if value is not None})
        for name in changes.keys() & {"highlight", "labels", "series"}:
            if strangers := set(getattr(chart, name) or ()) - set(members):
                raise InputError(f"{name}: figure {min(strangers)} is not in this chart.")
        others = tuple(other for position, other in enumerate(self.charts) if position != place)
        return replace(self, charts=others if chart == ChartChoices(members) else (*others, chart))

    def move_to_row(self, analysis: Analysis, key: str, figure: int, row: str) -> Self:
        members = group_of(analysis, key).figures
        labels = {index: words for index, words in self.for_chart(analysis, key).labels.items() if index in members}
        return self.with_chart(analysis, key, labels={**labels, figure: row})

    def is_dismissed(self, check: Check) -> bool:
        return Dismissal(check.code, tuple(sorted(check.figures))) in self.dismissed

    def with_warning(self, check: Check, dismissed: bool = True) -> Self:
        dismissal = Dismissal(check.code, tuple(sorted(check.figures)))
        others = tuple(other for other in self.dismissed if other != dismissal)
        return replace(self, dismissed=(*others, dismissal) if dismissed else others)

    def with_poster(self, analysis: Analysis, /, keys: Iterable[str] | None = None, **words: str | None) -> Self:
        """Sets the poster's words, theme or size, or its charts by their keys in order."""
        values = {**vars(self.poster), **words}
        if keys is not None:
            values["charts"] = [group_of(analysis, key).figures for key in dict.fromkeys(keys)]
        return replace(self, poster=_validated(Poster, values))

    def poster_keys(self, analysis: Analysis) -> list[str]:
        keys = dict.fromkeys(find_chart(analysis, figures) for figures in self.poster.charts)
        return [key for key in keys if key is not None]

    def remap(self, indexes: Mapping[int, int]) -> Self:
        """The same choices for a revised text. Figures that `indexes` leaves out are forgotten."""
        charts = (chart.remap(indexes) for chart in self.charts)
        on_poster = (renumber(figures, indexes) for figures in self.poster.charts)
        return replace(
            self,
            arrangement=self.arrangement.remap(indexes),
            dismissed=tuple(
                Dismissal(dismissal.code, tuple(sorted(renumber(dismissal.figures, indexes))))
                for dismissal in self.dismissed
                if all(index in indexes for index in dismissal.figures)
            ),
            poster=replace(self.poster, charts=tuple(figures for figures in on_poster if figures)),
            charts=tuple(chart for chart in charts if chart.figures),
        )

    def _places(self, analysis: Analysis) -> dict[str, int]:
        """Pairs charts with stored choices one to one, the most alike first, so a headline is never printed twice."""
        keys = chart_keys(analysis)
        pairs = []
        for place, chart in enumerate(self.charts):
            figures = standing_for(analysis, chart.figures)
            for position, group in enumerate(analysis.groups):
                if not figures.isdisjoint(group.figures):
                    exact = chart.figures == group.figures
                    pairs.append((exact, likeness(figures, group.figures), place, -position))
        places: dict[str, int] = {}
        for *_, place, backwards in sorted(pairs, reverse=True):
            if place not in places.values():
                places.setdefault(keys[-backwards], place)
        return places


@cache
def _adapter(kind: type) -> TypeAdapter[Any]:
    return TypeAdapter(kind)


def _validated(kind: type, values: Mapping[str, Any]) -> Any:
    try:
        return _adapter(kind).validate_python(values)
    except ValidationError as error:
        first = error.errors()[0]
        where = ".".join(str(step) for step in first["loc"]) or "choices"
        problem = "There is no such choice" if first["type"] == "unexpected_keyword_argument" else first["msg"]
        raise InputError(f"{where}: {problem}.") from None
