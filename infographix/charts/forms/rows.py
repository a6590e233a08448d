"""The rows of a grid one under another, each with its label beside or above it."""

from collections.abc import Callable

from infographix.charts.forms.grid import Row
from infographix.charts.forms.labelling import label_room, row_label
from infographix.charts.forms.painting import stretch
from infographix.charts.marks import Drawing, Line
from infographix.charts.themes import Theme


def rule(theme: Theme, width: float) -> Drawing:
    """Sets the figure for everyone apart from its subgroups."""
    return Drawing([Line(((0, 0), (width, 0)), 1, theme.hairline)])


def labelled_rows(
    heading: Drawing,
    rows: list[Row],
    draw_row: Callable[[Row, float], Drawing],
    theme: Theme,
    *,
    width: float,
    height: float | None,
    column: float | None,
) -> Drawing:
    """`draw_row` is given the thickness of the bars. `column` is the labels' width, or None for labels above."""

    def stack(thickness: float) -> Drawing:
        drawing = Drawing(list(heading.marks), heading.height)
        for place, row in enumerate(rows):
            gap = thickness * 0.36 + (4 if column is None else 0) if place else 8
            if place and row.is_reference != rows[place - 1].is_reference:
                drawing.add(rule(theme, width), gap)
            label = row_label(row.label, row.is_reference, theme, label_room(column, width))
            bars = draw_row(row, thickness)
            if column is None:
                drawing.add(label.drawing(theme.ink, "label"), gap)
            else:
                bars.marks.append(label.centred(0, thickness / 2, theme.ink))
                bars.height = max(bars.height, (thickness + label.height) / 2)
            drawing.add(bars, 5 if column is None else gap)
        return drawing

    natural = 52 if len(rows) == 1 else 28 if column is None else 32
    drawing = stack(natural)
    if height is None:
        return drawing
    return stack(stretch(natural, natural + (height - drawing.height) / len(rows) / 1.4, 28, natural * 1.6))
