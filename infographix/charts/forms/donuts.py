"""A ring for each share, with its value in the hole."""

import math

from infographix.charts.forms import bars, lone
from infographix.charts.forms.labelling import split_printed
from infographix.charts.forms.painting import colour_of, full_label, pieces, ring
from infographix.charts.forms.tiles import even_rows, tiled
from infographix.charts.marks import Drawing, Line
from infographix.charts.spec import ChartSpec, Datum
from infographix.charts.themes import Theme
from infographix.charts.typesetting import LABEL, MIN_SIZE, SMALL, Block, typeset

HOLE = 0.7
NARROWEST_CELL = 92
LARGEST_RADIUS = 80


def draw(spec: ChartSpec, theme: Theme, width: float, height: float | None) -> Drawing:
    if len(spec.data) == 1:
        return lone_ring(spec, theme, width, height, HOLE)
    options = []
    for across in even_rows(len(spec.data), width, NARROWEST_CELL):
        if (across > 1 or height) and (found := _rings(spec, theme, width, height, across)):
            options.append(found)
            if height is None:
                break
    if not options:
        return bars.draw(spec, theme, width, height)
    # The largest rings that fit, and failing that the shortest arrangement.
    fitting = [option for option in options if height and option[1].height <= height + 0.5]
    return max(fitting, key=lambda option: option[0])[1] if fitting else options[0][1]


def lone_ring(spec: ChartSpec, theme: Theme, width: float, height: float | None, hole: float) -> Drawing:
    def picture(across: float, down: float) -> Drawing:
        radius = min(across, down, 300 if height else 220) / 2
        shares = pieces([(spec.data[0], theme.accent)], theme)
        return Drawing([ring(across / 2, radius, radius, hole, shares, theme)], 2 * radius)

    return lone.beside(spec, theme, width, height, picture)


def _rings(
    spec: ChartSpec, theme: Theme, width: float, height: float | None, across: int
) -> tuple[float, Drawing] | None:
    """The radius and the rings, or None where the labels are too long for so many across."""
    cell = min(width / across, 280)
    size = LABEL if cell >= 120 else LABEL - 1
    labels = [
        typeset(full_label(d), theme.bold if d.highlighted or d.reference else theme.regular, size, cell - 12, 1.25)
        for d in spec.data
    ]
    if not all(label.fits(4) for label in labels):
        return None
    radius = min(cell * 0.41, LARGEST_RADIUS * (1.3 if height else 1))
    if height:
        rows = math.ceil(len(labels) / across)
        spare = (height - 20 * (rows - 1)) / rows - max(label.height for label in labels) - 10
        radius = min(radius, max(spare / 2, 40))
    values = _in_holes(spec.data, theme, radius * HOLE)

    tiles = []
    for place, (datum, label) in enumerate(zip(spec.data, labels, strict=True)):
        colour = colour_of(datum, spec, theme)
        tile = Drawing([ring(cell / 2, radius, radius, HOLE, pieces([(datum, colour)], theme), theme)], 2 * radius + 10)
        blocks = values[place] if values else [typeset(datum.printed, theme.bold, size + 1, cell - 12, 1.25)]
        top = radius - sum(block.height for block in blocks) / 2 if values else tile.height
        for block in blocks:
            tile.marks.append(block.at(cell / 2, top, theme.lettering(colour), "middle", "value"))
            top += block.height
        tile.height = max(tile.height, top + 2)
        tile.marks.append(label.at(cell / 2, tile.height, theme.ink, "middle"))
        tile.height += label.height
        if place % across and datum.reference != spec.data[place - 1].reference:
            tile.marks.append(Line(((0, 0), (0, tile.height)), 1, theme.hairline))
        tiles.append(tile)
    drawing = Drawing()
    drawing.add(tiled(tiles, across, cell, 20, centred=True), x=(width - cell * across) / 2)
    return radius, drawing


def _in_holes(data: tuple[Datum, ...], theme: Theme, hole: float) -> list[list[Block]] | None:
    """Each value set to fit a hole, those in digits all at one size. None if any will not go in."""

    def fitted(datum: Datum, size: float) -> list[Block] | None:
        qualifier, figure = split_printed(datum.printed)
        small = max(MIN_SIZE, min(SMALL + 1, size * 0.6))
        blocks = [typeset(qualifier, theme.bold, small, hole * 1.6, 1.25)] if qualifier else []
        blocks.append(typeset(figure, theme.display, size, hole * 1.66, 1.22))
        half = sum(block.height for block in blocks) / 2
        corners = (math.hypot(block.width / 2, half - block.size * 0.25) for block in blocks)
        one_line = len(blocks[-1].lines) == 1 or size <= (hole * 0.42 if " " in figure else LABEL)
        return blocks if one_line and max(corners) <= hole - 3 and all(block.fits(3) for block in blocks) else None

    def best(datum: Datum, start: float) -> list[Block] | None:
        return next(filter(None, (fitted(datum, size) for size in range(int(start), SMALL - 1, -1))), None)

    biggest = hole * 0.62
    found = [best(datum, biggest) for datum in data]
    if not all(found):
        return None
    short = [blocks[-1].size for blocks in found if blocks and len(" ".join(blocks[-1].lines)) <= 6]
    return [best(datum, min(short, default=biggest)) or blocks or [] for datum, blocks in zip(data, found, strict=True)]
