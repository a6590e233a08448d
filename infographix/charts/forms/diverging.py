"""Two opposed answers either side of a centre line, the first on the right."""

from infographix.charts.colours import ink_on
from infographix.charts.forms import grouped
from infographix.charts.forms.grid import Row, as_one_row, grid_of, has_series
from infographix.charts.forms.labelling import label_column
from infographix.charts.forms.painting import colour_of, end_to_end, low, pieces, reach
from infographix.charts.forms.rows import labelled_rows
from infographix.charts.marks import Anchor, Bar, Drawing, Line, Mark
from infographix.charts.spec import ChartSpec, Datum
from infographix.charts.themes import Theme
from infographix.charts.typesetting import LABEL, Block, typeset

INSET = 7
SPINE = 1.5  # half the gap at the centre
OUTWARDS: tuple[Anchor, Anchor] = ("start", "end")


def draw(spec: ChartSpec, theme: Theme, width: float, height: float | None) -> Drawing:
    series, rows = grid_of(spec) if has_series(spec) else as_one_row(spec)
    column = label_column(((row.label, row.is_reference) for row in rows), theme, width)
    sides = [[row.cells[side] for row in rows if side in row.cells] for side in (0, 1)]
    fit = _fit(series, sides, theme, width - (column or 0)) if len(series) == 2 else None
    if fit is None:
        return grouped.draw(spec, theme, width, height)
    centre, scale = fit[0] + (column or 0), fit[1]
    rooms = (width - centre - INSET, fit[0] - INSET)
    names = [typeset(name, theme.bold, LABEL, room, 1.25) for name, room in zip(series, rooms, strict=True)]
    heading = Drawing([], max(name.height for name in names))
    for side, name in enumerate(names):
        x, colour = centre + (-INSET if side else INSET), theme.lettering(theme.colour(side))
        heading.marks.append(name.at(x, heading.height - name.height, colour, OUTWARDS[side]))

    def draw_row(row: Row, thickness: float) -> Drawing:
        both = Drawing([Line(((centre, -2), (centre, thickness + 2)), 1, theme.ink)], thickness)
        for side, datum in row.cells.items():
            sign = -1 if side else 1
            template = Bar(centre + sign * SPINE, sign * scale, 0, 0, 0, thickness, theme.track)
            both.marks += _bar(datum, colour_of(datum, spec, theme, side), template, theme)
        return both

    return labelled_rows(heading, rows, draw_row, theme, width=width, height=height, column=column)


def _value(datum: Datum, theme: Theme) -> Block:
    return typeset(datum.printed, theme.bold, LABEL)


def _inside(datum: Datum, theme: Theme, scale: float) -> bool:
    return _value(datum, theme).width + 2 * INSET <= low(datum) * abs(scale)


def _fit(series: list[str], sides: list[list[Datum]], theme: Theme, width: float) -> tuple[float, float] | None:
    """The centre and the largest scale at which both sides, with their names and values, fit."""
    names = [min(typeset(name, theme.bold, LABEL).width + INSET + 1, width * 0.36) for name in series]
    scale = (width - 2 * SPINE) / max(sum(max(map(reach, side)) for side in sides), 100)
    for _ in range(16):
        needs = [
            SPINE + max(name, *(reach(d) * scale + _overhang(d, theme, scale) for d in side))
            for name, side in zip(names, sides, strict=True)
        ]
        if sum(needs) <= width + 0.01:
            return needs[1] + (width - sum(needs)) / 2, scale
        scale *= 0.95
    return None


def _overhang(datum: Datum, theme: Theme, scale: float) -> float:
    return 0 if _inside(datum, theme, scale) else _value(datum, theme).width + INSET


def _bar(datum: Datum, colour: str, template: Bar, theme: Theme) -> list[Mark]:
    leftwards, middle = template.scale < 0, template.thickness / 2
    inset, value = -INSET if leftwards else INSET, _value(datum, theme)
    if _inside(datum, theme, template.scale):
        x = template.origin + low(datum) * template.scale - inset
        text = value.centred(x, middle, ink_on(colour), OUTWARDS[not leftwards], "value")
    else:
        x = template.origin + reach(datum) * template.scale + inset
        text = value.centred(x, middle, theme.lettering(colour), OUTWARDS[leftwards], "value")
    return [*end_to_end(pieces([(datum, colour)], theme), template, theme), text]
