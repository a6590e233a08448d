"""Bars, each on a track that stands for 100%."""

from collections.abc import Sequence
from dataclasses import dataclass

from infographix.charts.colours import ink_on, readable
from infographix.charts.forms.labelling import label_column, label_room, row_label
from infographix.charts.forms.painting import colour_of, end_to_end, full_label, low, pieces, reach, stretch, with_rest
from infographix.charts.forms.rows import rule
from infographix.charts.marks import Bar, Drawing, Text
from infographix.charts.spec import ChartSpec, Datum
from infographix.charts.themes import Theme
from infographix.charts.typesetting import LABEL, typeset

INSET = 7


@dataclass(frozen=True)
class Entry:
    label: str
    datum: Datum
    colour: str

    @property
    def is_bold(self) -> bool:
        return self.datum.highlighted or self.datum.reference


def draw(spec: ChartSpec, theme: Theme, width: float, height: float | None) -> Drawing:
    entries = [Entry(full_label(datum), datum, colour_of(datum, spec, theme)) for datum in spec.data]
    column = label_column(((entry.label, entry.is_bold) for entry in entries), theme, width)
    natural = 22 if column is None else 28 if len(entries) > 4 else 32
    drawing = bar_rows(entries, theme, width, column, natural)
    if height is None:
        return drawing
    thickness = stretch(natural, natural + (height - drawing.height) / len(entries) / 1.4, 20, 46)
    return bar_rows(entries, theme, width, column, thickness)


def bar_rows(
    entries: Sequence[Entry], theme: Theme, width: float, column: float | None, thickness: float, gap: float = 0
) -> Drawing:
    """`column` is the width of the labels beside the bars, or None for labels above them."""
    drawing = Drawing()
    gap = gap or thickness * 0.36 + (5 if column is None else 0)
    for place, entry in enumerate(entries):
        if place and entry.datum.reference != entries[place - 1].datum.reference:
            drawing.add(rule(theme, width), gap + 2)
            drawing.height += 2
        drawing.add(_row(entry, theme, width, column, thickness), gap)
    return drawing


def _row(entry: Entry, theme: Theme, width: float, column: float | None, thickness: float) -> Drawing:
    label = row_label(entry.label, entry.is_bold, theme, label_room(column, width))
    top = label.height + 4 if column is None else max(label.height - thickness, 0) / 2
    track = Bar(column or 0, (width - (column or 0)) / 100, 0, 100, top, thickness, theme.track)
    row = Drawing(end_to_end(with_rest(pieces([(entry.datum, entry.colour)], theme), theme), track, theme))
    row.marks.append(label.at(0, 0, theme.ink) if column is None else label.centred(0, top + thickness / 2, theme.ink))
    row.height = max(top + thickness, label.height)
    if value := _value_on(track, entry, theme):
        row.marks.append(value)
    else:
        below = typeset(entry.datum.printed, theme.bold, LABEL, width - track.origin)
        row.add(below.drawing(theme.lettering(entry.colour), "value"), 2, track.origin)
    return row


def _value_on(track: Bar, entry: Entry, theme: Theme) -> Text | None:
    """The value inside the end of its bar, or else just past it."""
    value = typeset(entry.datum.printed, theme.bold, LABEL + (track.thickness >= 30))
    middle = track.across + track.thickness / 2
    solid, far = (track.origin + track.scale * at for at in (low(entry.datum), reach(entry.datum)))
    needed = value.width + 2 * INSET
    if needed <= solid - track.origin:
        return value.centred(solid - INSET, middle, ink_on(entry.colour), "end", "value")
    if needed <= track.bounds[2] - far:
        return value.centred(far + INSET, middle, readable(theme.ink, theme.track), role="value")
    return None
