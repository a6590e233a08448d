"""Everything that one revision of an article holds."""

from dataclasses import dataclass, field, replace
from typing import Any, Self

from extractor.errors import InputError
from extractor.facts import Analysis, Figure
from extractor.grouping import regroup
from infographix.charts.choices import Choices

FORMAT = 1


@dataclass(frozen=True)
class News:
    """What the latest change of the text brought, until an editor has seen it."""

    sentences: tuple[int, ...] = ()  # new or reworded, as indexes into `Analysis.sentences`
    lost: tuple[str, ...] = ()  # the work that could not be carried over


@dataclass(frozen=True)
class Snapshot:
    analysis: Analysis
    choices: Choices = field(default_factory=Choices)
    news: News | None = None

    @classmethod
    def first(cls, analysis: Analysis) -> Self:
        """The model's output, untouched."""
        return cls(analysis)

    def figure(self, index: int) -> Figure:
        if not 0 <= index < len(self.analysis.figures):
            raise InputError(f"This article has no figure {index}.")
        return self.analysis.figures[index]

    def with_figures(self, changed: dict[int, Figure]) -> Self:
        """The index after the last adds a figure."""
        figures = dict(enumerate(self.analysis.figures)) | changed
        return replace(self, analysis=replace(self.analysis, figures=tuple(figures.values()))).regrouped()

    def regrouped(self) -> Self:
        return replace(self, analysis=regroup(self.analysis, self.choices.arrangement))

    def to_json(self) -> dict[str, Any]:
        news = self.news and {"sentences": list(self.news.sentences), "lost": list(self.news.lost)}
        return {"format": FORMAT, "analysis": self.analysis.to_json(), "choices": self.choices.to_json(), "news": news}

    @classmethod
    def from_json(cls, data: object) -> Self:
        if not isinstance(data, dict) or data.get("format") != FORMAT:
            raise InputError(f"This revision is not in format {FORMAT}; a newer Infographix may read it.")
        news = data.get("news")
        return cls(
            Analysis.from_json(data.get("analysis")),
            Choices.from_json(data.get("choices")),
            News(tuple(news["sentences"]), tuple(news["lost"])) if news else None,
        )
