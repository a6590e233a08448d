"""Columns in date order, from a baseline of zero. Several wholes get a panel each, on one scale."""

from functools import partial

from infographix.charts.forms import grouped
from infographix.charts.forms.grid import Row, grid_of, transposed
from infographix.charts.forms.painting import colour_of, end_to_end, pieces, reach, stretch
from infographix.charts.forms.tiles import panels
from infographix.charts.marks import Bar, Drawing, Line
from infographix.charts.spec import ChartSpec
from infographix.charts.themes import Theme
from infographix.charts.typesetting import LABEL, SMALL, one_size

WIDEST_STEP = 190


def draw(spec: ChartSpec, theme: Theme, width: float, height: float | None) -> Drawing:
    series, dates = grid_of(spec)
    panel = partial(_columns, spec, theme, dates)
    return panels(series, panel, theme, width, height) or over_time_as_bars(spec, theme, width, height)


def over_time_as_bars(spec: ChartSpec, theme: Theme, width: float, height: float | None) -> Drawing:
    return grouped.draw(transposed(spec) if len(grid_of(spec)[0]) > 1 else spec, theme, width, height)


def _columns(
    spec: ChartSpec, theme: Theme, dates: list[Row], index: int, width: float, height: float | None
) -> Drawing | None:
    several = len({datum.series for datum in spec.data}) > 1
    step = min(width / len(dates), WIDEST_STEP)
    labels = one_size([date.label for date in dates], theme.regular, (LABEL, LABEL - 1, SMALL), step - 6, 2)
    sizes = (16, LABEL, SMALL) if several else (22, 18, 16, LABEL, SMALL)
    printed = [datum.printed for datum in spec.data]
    values = dict(zip(spec.data, one_size(printed, theme.display, sizes, step - 6, 1), strict=True))
    if not all(block.fits(3) for block in (*labels, *values.values())):
        return None

    below = 8 + max(label.height for label in labels)
    above = 4 + max(value.height for value in values.values())
    tallest = stretch(120 if several else min(width * 0.55, 200), height and height - above - below, 80, 380)
    scale = tallest / (max(map(reach, spec.data)) or 100)
    base, left = above + tallest, (width - step * len(dates)) / 2
    thickness = min(step * 0.68, 104)
    drawing = Drawing([], base + below)
    for place, (date, label) in enumerate(zip(dates, labels, strict=True)):
        x = left + step * (place + 0.5)
        drawing.marks.append(label.at(x, base + 8, theme.ink, "middle"))
        if datum := date.cells.get(index):
            colour, value = colour_of(datum, spec, theme, index if several else None), values[datum]
            template = Bar(base, -scale, 0, 0, x - thickness / 2, thickness, colour, upright=True)
            drawing.marks += end_to_end(pieces([(datum, colour)], theme), template, theme)
            top = base - reach(datum) * scale - 4 - value.height
            drawing.marks.append(value.at(x, top, theme.lettering(colour), "middle", "value"))
    drawing.marks.append(Line(((0, base + 0.5), (width, base + 0.5)), 1, theme.muted))
    return drawing
