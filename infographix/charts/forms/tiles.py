"""Small multiples."""

import math
from collections.abc import Callable, Sequence

from infographix.charts.marks import Drawing, moved
from infographix.charts.themes import Theme
from infographix.charts.typesetting import LABEL, typeset

# From the index of a series and the room for it. None where its labels do not fit.
Panel = Callable[[int, float, float | None], Drawing | None]

GUTTER = 28


def tiled(tiles: Sequence[Drawing], across: int, step: float, gap: float, *, centred: bool = False) -> Drawing:
    """Tiles in rows of `across`, `step` apart. `centred` puts a short last row in the middle."""
    drawing = Drawing()
    for first in range(0, len(tiles), across):
        row = tiles[first : first + across]
        indent = (across - len(row)) / 2 if centred else 0
        marks = [mark for place, tile in enumerate(row) for mark in moved(tile.marks, (indent + place) * step)]
        drawing.add(Drawing(marks, max(tile.height for tile in row)), gap)
    return drawing


def even_rows(count: int, width: float, narrowest: float) -> list[int]:
    """The numbers of tiles across that fit and leave the rows evenly filled, most first."""
    options = dict.fromkeys(math.ceil(count / rows) for rows in range(1, count + 1))
    return [across for across in options if across == 1 or width / across >= narrowest]


def panels(series: list[str], panel: Panel, theme: Theme, width: float, height: float | None) -> Drawing | None:
    """A named panel for each series, as many across as their labels allow."""
    if series == [""]:
        return panel(0, width, height)
    for across in even_rows(len(series), width, 140):
        step = (width + GUTTER) / across
        names = [typeset(name, theme.bold, LABEL, step - GUTTER, 1.25) for name in series]
        heading = max(name.height for name in names) + 6
        room = height and (height + 22) / math.ceil(len(series) / across) - 22 - heading
        tiles = []
        for index, name in enumerate(names):
            if (drawn := panel(index, step - GUTTER, room)) is None:
                break
            title = name.at(0, 0, theme.lettering(theme.colour(index)))
            tiles.append(Drawing([title, *moved(drawn.marks, 0, heading)], heading + drawn.height))
        else:
            return tiled(tiles, across, step, 22)
    return None
