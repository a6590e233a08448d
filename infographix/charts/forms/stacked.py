"""A bar for each whole, split into its parts."""

from itertools import accumulate

from infographix.charts.colours import ink_on
from infographix.charts.forms import bars
from infographix.charts.forms.grid import Row, as_one_row, grid_of, has_series
from infographix.charts.forms.labelling import key, label_column, row_label, spread
from infographix.charts.forms.painting import colour_of, end_to_end, low, pieces, reach, stretch, with_rest
from infographix.charts.marks import Bar, Drawing
from infographix.charts.spec import ChartSpec
from infographix.charts.themes import Theme
from infographix.charts.typesetting import LABEL, SMALL, typeset

NAME_GAP = 12


def draw(spec: ChartSpec, theme: Theme, width: float, height: float | None) -> Drawing:
    series, rows = grid_of(spec) if has_series(spec) else as_one_row(spec)
    column = label_column(((row.label, row.is_reference) for row in rows), theme, width)
    if column and width < 400:
        column = None  # the parts need the whole width to hold their values
    # Rounding may take a row past 100%. It is not squeezed: every row is drawn to the scale of the longest.
    longest = max(100, *(sum(map(reach, row.cells.values())) for row in rows))
    scale = (width - (column or 0)) / longest

    def stack(thickness: float) -> Drawing:
        drawing = Drawing()
        drawing.add(_names(series, rows[0], theme, width - (column or 0), scale), x=column or 0)
        gap = thickness * 0.36 + (4 if column is None else 0)
        for place, row in enumerate(rows):
            if place and row.is_reference != rows[place - 1].is_reference:
                drawing.add(bars.rule(theme, width), gap)
            label = row_label(row.label, row.is_reference, theme, width if column is None else max(column - 11, 1))
            if column is None:
                drawing.add(label.drawing(theme.ink, "label"), gap if place else 10)
            bar = _bar(spec, series, row, theme, Bar(column or 0, scale, 0, 100, 0, thickness, theme.track))
            if column:
                bar.marks.append(label.centred(0, thickness / 2, theme.ink))
                bar.height = max(bar.height, (thickness + label.height) / 2)
            drawing.add(bar, 4 if column is None else gap if place else 8)
        return drawing

    natural = 56 if len(rows) == 1 else 28 if column is None else 34
    drawing = stack(natural)
    if height is None:
        return drawing
    return stack(stretch(natural, natural + (height - drawing.height) / len(rows) / 1.4, 28, natural * 1.6))


def _names(series: list[str], first: Row, theme: Theme, width: float, scale: float) -> Drawing:
    """Each series named over its part of the first bar, or in a key where the names would stray from their parts."""
    lengths = [reach(datum) * scale for datum in first.cells.values()]
    starts = list(accumulate(lengths, initial=0.0))[:-1]
    if len(lengths) == len(series):
        pairs = zip(series, lengths, strict=True)
        names = [typeset(name, theme.bold, LABEL - 1, max(length - NAME_GAP, 92)) for name, length in pairs]
        sizes = [name.width + NAME_GAP for name in names]
        wanted = [start + size / 2 for start, size in zip(starts, sizes, strict=True)]
        lefts = [
            centre - size / 2 for centre, size in zip(spread(wanted, sizes, 0, width + NAME_GAP), sizes, strict=True)
        ]
        if lefts == sorted(lefts) and all(
            name.fits(3)
            and left + name.width <= width + 0.01
            and left - 2 <= start + length / 2
            and left + name.width >= start + min(length, name.width) * 0.6
            for name, left, start, length in zip(names, lefts, starts, lengths, strict=True)
        ):
            tallest = max(name.height for name in names)
            colours = (theme.lettering(theme.colour(index)) for index in range(len(series)))
            placed = zip(names, lefts, colours, strict=True)
            return Drawing([name.at(left, tallest - name.height, colour) for name, left, colour in placed], tallest - 2)
    return key(((name, theme.colour(index)) for index, name in enumerate(series)), theme, width)


def _bar(spec: ChartSpec, series: list[str], row: Row, theme: Theme, track: Bar) -> Drawing:
    shares = [(datum, colour_of(datum, spec, theme, index)) for index, datum in row.cells.items()]
    drawing = Drawing(end_to_end(with_rest(pieces(shares, theme), theme), track, theme), track.thickness)
    sizes = (20, LABEL, SMALL) if not row.label else (LABEL, SMALL)
    x, left_over = track.origin, []
    for index, (datum, colour) in zip(row.cells, shares, strict=True):
        length = low(datum) * track.scale
        options = (typeset(datum.printed, theme.bold, size) for size in sizes)
        if value := next((block for block in options if block.width + 5 <= length), None):
            inset = min(9, (length - value.width) / 2)
            drawing.marks.append(value.centred(x + inset, track.thickness / 2, ink_on(colour), role="value"))
        else:
            left_over.append((f"{series[index]}: {datum.printed}", colour))
        x += reach(datum) * track.scale
    room = 100 * track.scale
    notes = key(left_over, theme, room, SMALL)
    one_line = len(left_over) == 1 and typeset(left_over[0][0], theme.regular, SMALL).width + 17
    drawing.add(notes, 4, track.origin + (max(min(x - track.origin, room) - one_line, 0) if one_line else 0))
    return drawing
