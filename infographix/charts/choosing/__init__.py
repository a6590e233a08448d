"""From an Analysis and an editor's choices to ranked ChartSpecs."""

from extractor.facts import Analysis, Figure, Role
from extractor.grouping import chart_keys
from infographix.charts.choices import ChartChoices, Choices
from infographix.charts.choosing.uncharted import Uncharted, uncharted
from infographix.charts.spec import ChartSpec, Datum, Form

__all__ = ["Uncharted", "choose_charts", "uncharted"]

FORMS: dict[str, tuple[Form, ...]] = {
    "single": ("waffle", "pictogram", "number"),
    "part": ("donuts", "bars"),
    "time": ("columns", "slope"),
}


def _reads(figure: Figure, role: Role) -> str:
    span = figure.span(role)
    return span.reads if span else ""


def choose_charts(analysis: Analysis, choices: Choices | None = None, form: str | None = None) -> list[ChartSpec]:
    chosen = (choices or Choices()).by_key(analysis)
    charts = []
    for key, group in zip(chart_keys(analysis), analysis.groups, strict=True):
        own = chosen.get(key, ChartChoices())
        role: Role = "whole" if group.by == "part" else "when" if group.by == "time" else "part"
        data = []
        for index in group.figures:
            figure = analysis.figures[index]
            sentence = analysis.text[slice(*analysis.sentence_at(figure.start))]
            label = own.labels.get(index, _reads(figure, role))
            data.append(Datum(index, label, figure.value, figure.reads, sentence, high=figure.high))
        first = analysis.figures[group.figures[0]]
        whole, part = _reads(first, "whole"), _reads(first, "part")
        forms = FORMS.get(group.by, ("bars",))
        charts.append(
            ChartSpec(
                key=key,
                form=next(it for wanted in (form, own.form, forms[0]) for it in forms if it == wanted),
                data=tuple(data),
                headline=own.headline or f"{first.reads} of {whole} {part}",
                subtitle=own.subtitle or "",
                source=own.source or "",
                note=own.note or "",
                subject=(whole, part),
                icon=own.icon,
                theme=own.theme,
                size=own.size,
                forms=forms,
            )
        )
    return charts
