"""The parts of one whole in one ring or pie."""

import math

from infographix.charts.forms import bars, donuts
from infographix.charts.forms.labelling import SWATCH, spread
from infographix.charts.forms.painting import colour_of, full_label, pieces, reach, ring, stretch
from infographix.charts.marks import Box, Drawing, Line, Ring, moved
from infographix.charts.spec import ChartSpec
from infographix.charts.themes import Theme
from infographix.charts.typesetting import LABEL, largest, typeset

HOLE = 0.6
LEADER = 26
ROUNDING = 0.5


def draw(spec: ChartSpec, theme: Theme, width: float, height: float | None) -> Drawing:
    hole = HOLE if spec.form == "donut" else 0
    if len(spec.data) == 1:
        return donuts.lone_ring(spec, theme, width, height, hole)
    if sum(map(reach, spec.data)) > 100 + ROUNDING * len(spec.data):
        return bars.draw(spec, theme, width, height)  # as the tops of ranges may; a ring would shrink them all
    colours = [colour_of(datum, spec, theme, place) for place, datum in enumerate(spec.data)]
    shares = pieces(zip(spec.data, colours, strict=True), theme)

    def circle(radius: float) -> Ring:
        return ring(width / 2, radius, radius, hole, shares, theme)

    radius = min(stretch(115, height and height / 2 - 12, 70, 160), width * 0.23)
    tall = height is not None and height > width
    shares_of_radius = () if tall or width < 340 else (1, 0.88, 0.78)
    options = [
        drawn
        for share in shares_of_radius
        if (drawn := _with_leaders(spec, theme, width, circle(radius * share), colours))
    ]
    if options:
        return next((option for option in options if height is None or option.height <= height), options[0])
    return _with_list(spec, theme, width, circle(min(width * 0.33, 150 if tall else 105)), colours)


def _middles(spec: ChartSpec, circle: Ring) -> list[float]:
    """The angle half way through each datum's slices."""
    spans = ([(start, end) for piece, start, end in circle.angles() if piece.datum is datum] for datum in spec.data)
    return [(own[0][0] + own[-1][1]) / 2 for own in spans]


def _centred_words(spec: ChartSpec, theme: Theme, circle: Ring) -> Drawing:
    """The ring, with the name of the whole in its hole if that is short."""
    drawing = Drawing([circle], 2 * circle.radius)
    whole, room = spec.subject[0], circle.radius * circle.hole * 1.45
    if room > 70:
        words = largest(whole[:1].upper() + whole[1:], theme.regular, (LABEL, LABEL - 1), room, 2, 1.25)
        if words.fits(3):
            drawing.marks.append(words.centred(circle.x, circle.y, theme.muted, "middle"))
    return drawing


def _with_leaders(spec: ChartSpec, theme: Theme, width: float, circle: Ring, colours: list[str]) -> Drawing | None:
    room = width / 2 - circle.radius - LEADER - 4
    values = [largest(datum.printed, theme.display, (20, 16, LABEL), room, 1, 1.25) for datum in spec.data]
    labels = [typeset(full_label(datum), theme.regular, LABEL, room, 1.25) for datum in spec.data]
    if not all(block.fits(4) for block in (*values, *labels)):
        return None
    angles = _middles(spec, circle)

    drawing, highest = _centred_words(spec, theme, circle), 0.0
    for side in (1, -1):
        members = [place for place, angle in enumerate(angles) if (angle <= math.pi) == (side == 1)]
        heights = [values[place].height + labels[place].height + 8 for place in members]
        elbows = [circle.point(angles[place], circle.radius + 9) for place in members]
        wanted = [
            y - values[p].leading / 2 - 4 + tall / 2 for p, (_, y), tall in zip(members, elbows, heights, strict=True)
        ]
        x = circle.x + side * (circle.radius + LEADER + 4)
        for place, elbow, tall, middle in zip(members, elbows, heights, spread(wanted, heights), strict=True):
            value, top = values[place], middle - tall / 2 + 4
            level = top + value.leading / 2
            bend = [] if abs(level - elbow[1]) < 1 else [(x - side * 19, elbow[1]), (x - side * 11, level)]
            start = circle.point(angles[place], circle.radius + 2)
            drawing.marks += [
                Line((start, elbow, *bend, (x - side * 6, level)), 1, theme.hairline),
                value.at(x, top, theme.lettering(colours[place]), "start" if side == 1 else "end", "value"),
                labels[place].at(x, top + value.height, theme.ink, "start" if side == 1 else "end"),
            ]
            highest = min(highest, top, elbow[1])
            drawing.height = max(drawing.height, top + tall - 8, elbow[1])
    return Drawing(moved(drawing.marks, 0, -highest), drawing.height - highest)


def _with_values_round(spec: ChartSpec, theme: Theme, width: float, circle: Ring, colours: list[str]) -> Drawing:
    """Each value that has room is set by its slice, so that more than colour ties the slice to the list."""
    drawing, top = _centred_words(spec, theme, circle), 0.0
    taken: list[tuple[float, float, float]] = []
    for datum, angle, colour in zip(spec.data, _middles(spec, circle), colours, strict=True):
        value = typeset(datum.printed, theme.bold, LABEL - 1)
        half, rise = value.width / 2, value.height / 2
        x, y = circle.point(angle, circle.radius + 4 + half * abs(math.sin(angle)) + rise * abs(math.cos(angle)))
        clear = all(abs(x - at) > half + other + 4 or abs(y - level) > 2 * rise for at, level, other in taken)
        if clear and half <= x <= width - half:
            drawing.marks.append(value.centred(x, y, theme.lettering(colour), "middle", "value"))
            taken.append((x, y, half))
            top, drawing.height = min(top, y - rise), max(drawing.height, y + rise)
    return Drawing(moved(drawing.marks, 0, -top), drawing.height - top)


def _with_list(spec: ChartSpec, theme: Theme, width: float, circle: Ring, colours: list[str]) -> Drawing:
    """For a narrow frame: the parts listed under the ring, in clockwise order."""
    drawing = _with_values_round(spec, theme, width, circle, colours)
    drawing.height += 8
    values = [typeset(datum.printed, theme.bold, LABEL + 1, width * 0.55) for datum in spec.data]
    for place, (datum, value, colour) in enumerate(zip(spec.data, values, colours, strict=True)):
        label = typeset(full_label(datum), theme.regular, LABEL, width - value.width - SWATCH - 20)
        row = Drawing([], 7 + max(label.height, value.height))
        row.marks += [Line(((0, 0), (width, 0)), 1, theme.track)] if place else []
        row.marks += [
            Box(0, 7 + (label.leading - SWATCH) / 2, SWATCH, SWATCH, colour),
            label.at(SWATCH + 8, 7, theme.ink),
            value.at(width, 6.5, theme.lettering(colour), "end", "value"),
        ]
        drawing.add(row, 6)
    return drawing
