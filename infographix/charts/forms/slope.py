"""A line for each whole through its dates."""

import re
from functools import partial
from itertools import pairwise

from infographix.charts.forms import columns
from infographix.charts.forms.grid import Row, grid_of
from infographix.charts.forms.labelling import spread
from infographix.charts.forms.painting import low, reach, stretch
from infographix.charts.forms.tiles import panels
from infographix.charts.marks import Anchor, Dot, Drawing, Line, Mark
from infographix.charts.spec import ChartSpec, Datum
from infographix.charts.themes import Theme
from infographix.charts.typesetting import LABEL, SMALL, Block, one_size, typeset

DOT = 5
CLEARANCE = 14  # from a dot to the label beside it
LEAST_SPAN = 30  # points of a shared axis, so that a small change never looks steep


def draw(spec: ChartSpec, theme: Theme, width: float, height: float | None) -> Drawing:
    series, dates = grid_of(spec)
    together = len(series) > 1 and len(dates) == 2 and _together(spec, theme, series, dates, width, height)
    apart = partial(_one_line, spec, theme, dates)
    return together or panels(series, apart, theme, width, height) or columns.draw(spec, theme, width, height)


def _colour(spec: ChartSpec, theme: Theme, dates: list[Row], index: int) -> str:
    """A line is highlighted if any of its points is."""
    if not any(datum.highlighted for datum in spec.data):
        return theme.colour(index)
    return theme.colour(index) if _is_highlighted(dates, index) else theme.quiet(theme.reference)


def _is_highlighted(dates: list[Row], index: int) -> bool:
    return any(date.cells[index].highlighted for date in dates if index in date.cells)


def _marks(points: list[tuple[float, Datum]], base: float, scale: float, colour: str, theme: Theme) -> list[Mark]:
    """A range is a thick tinted stroke up from its low end."""
    marks: list[Mark] = [
        Line(((x, base - low(datum) * scale), (x, base - reach(datum) * scale)), 2 * DOT, theme.tint(colour))
        for x, datum in points
        if reach(datum) > low(datum)
    ]
    if len(points) > 1:
        marks.append(Line(tuple((x, base - low(datum) * scale) for x, datum in points), 3, colour))
    return marks + [Dot(x, base - low(datum) * scale, DOT, colour, datum) for x, datum in points]


def _axis(places: list[float], labels: list[Block], base: float, theme: Theme) -> list[Mark]:
    ticks = (Line(((x, base), (x, base + 5)), 1, theme.muted) for x in places)
    names = (label.at(x, base + 11, theme.ink, "middle") for x, label in zip(places, labels, strict=True))
    return [Line(((places[0], base), (places[-1], base)), 1, theme.muted), *ticks, *names]


def _shares_of_time(dates: list[Row]) -> list[float]:
    """Where each date lies from first to last: by its year if all have one, and otherwise evenly."""
    found = [re.findall(r"\b(?:1[5-9]|2[01])\d\d\b", date.label) for date in dates]
    years = [int(each[0]) for each in found if len(each) == 1]
    if len(years) == len(dates) and all(early < late for early, late in pairwise(years)):
        return [(year - years[0]) / (years[-1] - years[0]) for year in years]
    return [place / (len(dates) - 1) for place in range(len(dates))]


def _one_line(
    spec: ChartSpec, theme: Theme, dates: list[Row], index: int, width: float, height: float | None
) -> Drawing | None:
    if len(dates) < 2:
        return None
    several = len({datum.series for datum in spec.data}) > 1
    shares = _shares_of_time(dates)
    closest = min(late - early for early, late in pairwise(shares))
    room = min(width * closest / (1 + closest), 150) - 6
    labels = one_size([date.label for date in dates], theme.regular, (LABEL, LABEL - 1, SMALL), room, 2)
    sizes = (16, LABEL, SMALL) if several else (22, 18, 16, LABEL, SMALL)
    printed = one_size([datum.printed for datum in spec.data], theme.display, sizes, room, 1)
    if not all(block.fits(3) for block in (*labels, *printed)):
        return None
    values = dict(zip(spec.data, printed, strict=True))
    margin = max(block.width for block in (*labels, *printed)) / 2 + 2
    margin = max(margin, DOT, (width - 300) / 2 if len(dates) == 2 and not several else 0)
    places = [margin + share * (width - 2 * margin) for share in shares]

    above, below = 12 + max(block.height for block in printed), 11 + max(label.height for label in labels)
    tallest = stretch(110 if several else min(width * 0.5, 180), height and height - above - below, 80, 340)
    base, scale = above + tallest, tallest / (max(map(reach, spec.data)) or 100)
    points = [(x, date.cells[index]) for x, date in zip(places, dates, strict=True) if index in date.cells]
    colour = _colour(spec, theme, dates, index)
    drawing = Drawing(_axis(places, labels, base, theme), base + below)
    drawing.marks += [Line(((x, base), (x, base - low(datum) * scale)), 1, theme.track) for x, datum in points]
    drawing.marks += _marks(points, base, scale, colour, theme)
    for place, (x, datum) in enumerate(points):
        value = values[datum]
        # The label clears the line where that climbs away from the dot.
        climbs = (
            (low(other) - low(datum)) * min(value.width / 2 / abs(other_x - x), 1)
            for other_x, other in points[max(place - 1, 0) : place + 2]
            if other is not datum
        )
        clear = max(reach(datum), low(datum) + max(climbs, default=0))
        drawing.marks.append(
            value.at(x, base - clear * scale - 8 - value.height, theme.lettering(colour), "middle", "value")
        )
    return drawing


def _together(
    spec: ChartSpec, theme: Theme, series: list[str], dates: list[Row], width: float, height: float | None
) -> Drawing | None:
    """Then and now for several wholes on one pair of axes, each named at the end of its line."""
    values = [{index: typeset(d.printed, theme.bold, LABEL) for index, d in date.cells.items()} for date in dates]
    value_widths = [max(block.width for block in side.values()) + 7 for side in values]
    ends = [1 if index in dates[1].cells else 0 for index in range(len(series))]
    name_room = (width - sum(value_widths) - 2 * CLEARANCE - max(width * 0.3, 96)) / len(set(ends))
    names = one_size(series, theme.regular, (LABEL, LABEL - 1), max(name_room, 1), 2, 1.22)
    if name_room < 40 or not all(name.fits(3) for name in names):
        return None
    margins = [
        CLEARANCE
        + value_widths[side]
        + max((n.width for n, end in zip(names, ends, strict=True) if end == side), default=0)
        for side in (0, 1)
    ]
    span = min(width - sum(margins), 340)
    left = margins[0] + (width - sum(margins) - span) / 2
    places = [left, left + span]
    room = min(span - 10, 2 * left, 2 * (width - left - span))
    labels = one_size([date.label for date in dates], theme.bold, (LABEL, LABEL - 1, SMALL), room, 2)
    if not all(label.fits(3) for label in labels):
        return None

    heights = [
        [max(value.height, names[index].height * (ends[index] == side)) + 2 for index, value in values[side].items()]
        for side in (0, 1)
    ]
    below = 11 + max(label.height for label in labels)
    base = max(stretch(min(width * 0.75, 250), height and height - below, 150, 440), *map(sum, heights))
    least, most = min(map(low, spec.data)), max(map(reach, spec.data))
    points_shown = max(most - least + 6, min(LEAST_SPAN, most))
    floor = max(min((least + most - points_shown) / 2, 100 - points_shown), 0)
    scale = (base - 12) / points_shown
    zero = base + floor * scale
    drawing = Drawing([Line(((x, 0), (x, base + 4)), 1, theme.hairline) for x in places], base + below)
    drawing.marks += [label.at(x, base + 11, theme.ink, "middle") for x, label in zip(places, labels, strict=True)]
    colours = [_colour(spec, theme, dates, index) for index in range(len(series))]
    for index, colour in sorted(enumerate(colours), key=lambda line: _is_highlighted(dates, line[0])):
        points = [(x, date.cells[index]) for x, date in zip(places, dates, strict=True) if index in date.cells]
        drawing.marks += _marks(points, zero, scale, colour, theme)
    for side, sign in enumerate((-1, 1)):
        anchor: Anchor = "start" if side else "end"
        levels = [zero - low(datum) * scale for datum in dates[side].cells.values()]
        x = places[side] + sign * CLEARANCE
        for (index, value), level, y in zip(
            values[side].items(), levels, spread(levels, heights[side], 0, base + 6), strict=True
        ):
            colour = theme.lettering(colours[index])
            drawing.marks.append(value.centred(x, y, colour, anchor, "value"))
            if abs(y - level) > 7:
                drawing.marks.append(Line(((places[side] + sign * (DOT + 1), level), (x - sign * 2, y)), 1, colour))
            if ends[index] == side:
                drawing.marks.append(names[index].centred(x + sign * value_widths[side], y, colour, anchor))
    return drawing
