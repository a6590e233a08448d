"""An editor's work, carried over to a new analysis of the same or a revised text."""

from dataclasses import replace
from typing import Any

from extractor.facts import ROLES, Analysis, Figure, Span
from extractor.reading.cleaning import span_at
from infographix.editing.alignment import Alignment
from infographix.editing.base import figure_names, quoted
from infographix.editing.snapshot import News, Snapshot


def carry_over(old: Snapshot, analysis: Analysis) -> Snapshot:
    """Reviewed figures of unchanged sentences stay as the editor left them; the rest come from `analysis`."""
    alignment = Alignment(old.analysis, analysis)
    figures, indexes = dict(enumerate(analysis.figures)), dict(alignment.figures)
    lost = []
    for index, figure in enumerate(old.analysis.figures):
        if not figure.reviewed:
            continue
        if (place := alignment.span(figure.start, figure.end)) is None:
            lost.append(f"Your review of {quoted(figure.reads)}: its sentence was changed or cut.")
            continue
        here = span_at(analysis.text, *place)
        found = next((at for at, other in enumerate(analysis.figures) if other.overlaps(here)), len(figures))
        indexes[index] = found
        figures[found], gone = _carried(figure, here, figures.get(found), alignment)
        lost += [f"The {role} of {quoted(figure.reads)}: its words were changed or cut." for role in gone]
    for chart in old.choices.by_key(old.analysis).values():
        if indexes.keys().isdisjoint(chart.figures):
            lost.append(f"Your choices for the chart of {figure_names(old, chart.figures)}: its sentences changed.")
    revised = analysis.text.split() != old.analysis.text.split()
    return Snapshot(
        replace(analysis, figures=tuple(figures.values())),
        old.choices.remap(indexes),
        News(alignment.new_sentences, tuple(lost)) if revised or lost else None,
    ).regrouped()


def _carried(figure: Figure, here: Span, tagged: Figure | None, alignment: Alignment) -> tuple[Figure, list[str]]:
    """The figure in its new place, and the roles that had to be taken from the tagger instead."""
    spans: dict[str, Any] = {}
    gone: list[str] = []
    for role in ROLES:
        if span := figure.span(role):
            spans[role] = _moved(span, here, alignment)
            if spans[role] is None:
                spans[role] = tagged and tagged.span(role)
                gone.append(role)
    return replace(figure, **vars(here), **spans, restates=None), gone


def _moved(span: Span, figure: Span, alignment: Alignment) -> Span | None:
    if not span.text:
        return replace(span, start=figure.start, end=figure.start)
    place = alignment.span(span.start, span.end)
    if place is None:
        return None
    text = alignment.new.text[place[0] : place[1]]
    return Span(*place, text, None if span.reads == text else span.reads)
