"""A bar for each whole, split into its parts."""

from itertools import accumulate

from infographix.charts.colours import ink_on
from infographix.charts.forms.grid import Row, as_one_row, grid_of, has_series
from infographix.charts.forms.labelling import SWATCH, key, label_column, spread
from infographix.charts.forms.painting import colour_of, end_to_end, low, pieces, reach, with_rest
from infographix.charts.forms.rows import labelled_rows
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
    left = column or 0
    scale = (width - left) / longest

    def draw_row(row: Row, thickness: float) -> Drawing:
        return _bar(spec, series, row, theme, Bar(left, scale, 0, 100, 0, thickness, theme.track))

    colours = [theme.colour(index) for index in range(len(series))]
    lengths = [reach(datum) * scale for datum in rows[0].cells.values()]
    names = _names_over(series, colours, lengths, theme, width - left) if len(lengths) == len(series) else None
    heading = Drawing()
    heading.add(names or key(zip(series, colours, strict=True), theme, width - left), x=left)
    return labelled_rows(heading, rows, draw_row, theme, width=width, height=height, column=column)


def _names_over(
    series: list[str], colours: list[str], lengths: list[float], theme: Theme, width: float
) -> Drawing | None:
    """Each series named over its part of the first bar, or None if a name would stray from its part."""
    starts = list(accumulate(lengths[:-1], initial=0.0))
    rooms = (max(length - NAME_GAP, 92) for length in lengths)
    names = [typeset(name, theme.bold, LABEL - 1, room) for name, room in zip(series, rooms, strict=True)]
    sizes = [name.width + NAME_GAP for name in names]
    wanted = [start + size / 2 for start, size in zip(starts, sizes, strict=True)]
    centres = spread(wanted, sizes, 0, width + NAME_GAP)
    if centres != sorted(centres) or sum(sizes) > width + NAME_GAP:
        return None
    tallest = max(name.height for name in names)
    drawing = Drawing([], tallest - 2)
    for name, colour, centre, start, length in zip(names, colours, centres, starts, lengths, strict=True):
        left = centre - (name.width + NAME_GAP) / 2
        over_its_part = min(left + name.width, start + length) - max(left, start)
        if not name.fits(3) or over_its_part < 0.6 * min(length, name.width):
            return None
        drawing.marks.append(name.at(left, tallest - name.height, theme.lettering(colour)))
    return drawing


def _bar(spec: ChartSpec, series: list[str], row: Row, theme: Theme, track: Bar) -> Drawing:
    shares = [(datum, colour_of(datum, spec, theme, index)) for index, datum in row.cells.items()]
    drawing = Drawing(end_to_end(with_rest(pieces(shares, theme), theme), track, theme), track.thickness)
    sizes = (20, LABEL, SMALL) if not row.label else (LABEL, SMALL)
    x, under, left_over = track.origin, 0.0, []
    for index, (datum, colour) in zip(row.cells, shares, strict=True):
        length = low(datum) * track.scale
        options = (typeset(datum.printed, theme.bold, size) for size in sizes)
        if value := next((block for block in options if block.width + 5 <= length), None):
            inset = min(9, (length - value.width) / 2)
            drawing.marks.append(value.centred(x + inset, track.thickness / 2, ink_on(colour), role="value"))
        else:
            left_over.append((f"{series[index]}: {datum.printed}", colour))
            under = x - track.origin
        x += reach(datum) * track.scale
    # Values too long for their parts go under the bar; a single one, under its own part.
    room, indent = 100 * track.scale, 0.0
    if len(left_over) == 1:
        indent = max(min(under, room - typeset(left_over[0][0], theme.regular, SMALL).width - SWATCH - 6), 0)
    drawing.add(key(left_over, theme, room, SMALL), 4, track.origin + indent)
    return drawing
