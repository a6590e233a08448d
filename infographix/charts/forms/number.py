"""A big number over a slim bar."""

from infographix.charts.forms import lone
from infographix.charts.forms.painting import colour_of, end_to_end, full_label, pieces, with_rest
from infographix.charts.forms.tiles import even_rows, tiled
from infographix.charts.marks import Bar, Drawing
from infographix.charts.spec import ChartSpec, Datum
from infographix.charts.themes import Theme

GUTTER = 28


def draw(spec: ChartSpec, theme: Theme, width: float, height: float | None) -> Drawing:
    def slim_bar(datum: Datum, colour: str, length: float) -> Drawing:
        track = Bar(0, length / 100, 0, 100, 0, 12, theme.track)
        return Drawing(end_to_end(with_rest(pieces([(datum, colour)], theme), theme), track, theme), 12)

    if len(spec.data) == 1:
        biggest = 76 if width < 340 or not spec.caption else 128 if height and height > 340 else 104
        drawing = lone.statement(spec.data[0], lone.words_for(spec), theme.accent, theme, width, biggest)
        drawing.add(slim_bar(spec.data[0], theme.accent, width), 20)
        return drawing

    across = even_rows(len(spec.data), width, 170)[0]
    step = (width + GUTTER) / across
    tiles = []
    for datum in spec.data:
        colour = colour_of(datum, spec, theme)
        tile = slim_bar(datum, colour, step - GUTTER)
        tile.add(lone.statement(datum, full_label(datum), colour, theme, step - GUTTER, 52), 14)
        tiles.append(tile)
    return tiled(tiles, across, step, 24)
