"""A block of bars for each row. Every bar is labelled with its series, so no legend is needed."""

from dataclasses import replace

from infographix.charts.forms import bars
from infographix.charts.forms.grid import grid_of, has_series
from infographix.charts.forms.labelling import label_column
from infographix.charts.forms.painting import colour_of, stretch
from infographix.charts.forms.rows import rule
from infographix.charts.forms.tiles import tiled
from infographix.charts.marks import Drawing
from infographix.charts.spec import ChartSpec
from infographix.charts.themes import Theme
from infographix.charts.typesetting import LABEL, typeset

THICKNESS = 22
GUTTER = 28
NARROWEST_BLOCK = 270


def draw(spec: ChartSpec, theme: Theme, width: float, height: float | None) -> Drawing:
    if not has_series(spec):
        return bars.draw(spec, theme, width, height)
    across, drawing = 1, _blocks(spec, theme, width, 1, THICKNESS)
    if drawing.height > (height or width * 0.9) and width >= 2 * NARROWEST_BLOCK + GUTTER:
        paired = _blocks(spec, theme, width, 2, THICKNESS)
        if paired.height < 0.8 * drawing.height:
            across, drawing = 2, paired
    if height is None:
        return drawing
    spare = (height - drawing.height) * across / len(spec.data) / 2
    return _blocks(spec, theme, width, across, stretch(THICKNESS, THICKNESS + spare, 20, 34))


def _blocks(spec: ChartSpec, theme: Theme, width: float, across: int, thickness: float) -> Drawing:
    series, rows = grid_of(spec)
    width = (width - GUTTER * (across - 1)) / across
    column = label_column(((datum.series or "", datum.highlighted) for datum in spec.data), theme, width)
    blocks = []
    for place, row in enumerate(rows):
        block = Drawing()
        if across == 1 and place and row.is_reference != rows[place - 1].is_reference:
            block.add(rule(theme, width))
        block.add(typeset(row.label, theme.bold, LABEL + 1, width).drawing(theme.ink, "label"), 14)
        entries = [
            bars.Entry(series[index], replace(datum, reference=False), colour_of(datum, spec, theme, index))
            for index, datum in row.cells.items()
        ]
        block.add(bars.bar_rows(entries, theme, width, column, thickness, 7 if column is None else 4), 5)
        blocks.append(block)
    return tiled(blocks, across, width + GUTTER, thickness * 0.8)
