"""A share as icons: a hundred cells (waffle), a hundred icons (pictogram), or a handful ("one in five")."""

import math

from infographix.charts.forms import lone
from infographix.charts.forms.painting import colour_of, full_label, low, reach
from infographix.charts.forms.tiles import even_rows, tiled
from infographix.charts.icons import CELL, Icon, choose_icon, find_icon
from infographix.charts.marks import Drawing, Icons
from infographix.charts.spec import ChartSpec, Datum
from infographix.charts.themes import Theme
from infographix.charts.typesetting import LABEL, typeset

MOST_IN_A_HANDFUL = 20
LARGEST_ICON = 104
GUTTER = 24


def draw(spec: ChartSpec, theme: Theme, width: float, height: float | None) -> Drawing:
    icon = (
        CELL if spec.form == "waffle" else find_icon(spec.icon or "") or find_icon(choose_icon(*spec.subject)) or CELL
    )

    def array(datum: Datum, colour: str, across: float, down: float) -> Drawing:
        count = _handful(datum) if spec.form == "icons" else 100
        return _array(datum, icon, count, colour, theme, (across, down))

    if len(spec.data) == 1:
        frame = lone.above if spec.form == "icons" else lone.beside
        return frame(spec, theme, width, height, lambda across, down: array(spec.data[0], theme.accent, across, down))

    across = even_rows(len(spec.data), width, 250 if spec.form == "icons" else 130)[0]
    step = min((width + GUTTER) / across, 320)
    tiles = []
    for datum in spec.data:
        colour = colour_of(datum, spec, theme)
        tile = array(datum, colour, step - GUTTER, 56 if spec.form == "icons" else min(step - GUTTER, 200))
        value = typeset(datum.printed, theme.display, 22, step - GUTTER, 1.22)
        tile.add(value.drawing(theme.lettering(colour), "value"), 8)
        tile.add(typeset(full_label(datum), theme.regular, LABEL, step - GUTTER).drawing(theme.ink, "label"), 2)
        tiles.append(tile)
    return tiled(tiles, across, step, 22)


def _handful(datum: Datum) -> int:
    """The "five" of "one in five", where that is what the value says; else ten."""
    some, of = datum.ratio or (0, 0)
    return of if 1 < of <= MOST_IN_A_HANDFUL and abs(100 * some / of - datum.value) < 0.5 else 10


def _array(datum: Datum, icon: Icon, count: int, colour: str, theme: Theme, room: tuple[float, float]) -> Drawing:
    aspect = icon.width / icon.height
    gap = 0.14 if count == 100 else 0.18  # in icon heights

    def size_for(columns: int) -> float:
        rows = math.ceil(count / columns)
        return min(room[0] / (columns * (aspect + gap) - gap), room[1] / (rows * (1 + gap) - gap), LARGEST_ICON)

    if count == 100:
        columns = 20 if size_for(20) > 0.85 * size_for(10) else 10
    else:
        columns = count if size_for(count) >= 34 or count <= 5 else max(count, math.ceil(count / 2), key=size_for)
    size = size_for(columns)
    # Narrow icons stand further apart, up to a square grid, so as to use the width.
    step = (
        min(
            (room[0] - size * aspect) / (columns - 1),
            size * (max(aspect, 1.15 if count == 100 and aspect < 1 else 1) + gap),
        ),
        size * (1 + gap),
    )
    filled, far = (_snapped(count * at / 100, count) for at in (low(datum), reach(datum)))
    icons = Icons(0, 0, icon, size, step, columns, count, filled, far, colour, theme.tint(colour), theme.rest, datum)
    return Drawing([icons], icons.bounds[3])


def _snapped(icons: float, count: int) -> float:
    """A third is stored as 33.33%, and is still one whole icon of three."""
    return round(icons) if count < 100 and round(icons) and abs(icons - round(icons)) < 0.02 else round(icons, 6)
