"""What the forms share: which colour a datum takes, and how its value becomes bars or slices."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from infographix.charts.colours import MARK_CONTRAST, contrast
from infographix.charts.marks import Bar, Line, Mark, Ring, Slice
from infographix.charts.spec import ChartSpec, Datum
from infographix.charts.themes import Theme

GAP = 1.5


def low(datum: Datum) -> float:
    return min(max(datum.value, 0), 100)


def reach(datum: Datum) -> float:
    """The top of a range, or else the value."""
    return min(max(datum.high or 0, low(datum)), 100)


def full_label(datum: Datum) -> str:
    return ": ".join(filter(None, (datum.label, datum.series)))


def colour_of(datum: Datum, spec: ChartSpec, theme: Theme, series: int | None = None) -> str:
    """The accent, or the colour of the datum's series; quieter where another datum is highlighted."""
    if datum.reference and series is None and not datum.highlighted:
        return theme.reference
    colour = theme.colour(series or 0)
    if datum.highlighted or not any(other.highlighted for other in spec.data):
        return colour
    return theme.quiet(colour) if series is None else theme.faded(colour)


def pieces(shares: Iterable[tuple[Datum, str]], theme: Theme) -> list[Slice]:
    """The shares end to end, a range as its low end and then a tint."""
    found = []
    for datum, colour in shares:
        found.append(Slice(low(datum), colour, datum))
        if reach(datum) > low(datum):
            found.append(Slice(reach(datum) - low(datum), theme.tint(colour), datum))
    return found


def with_rest(shares: list[Slice], theme: Theme) -> list[Slice]:
    rest = 100 - sum(piece.value for piece in shares)
    return [*shares, Slice(rest, theme.track)] if rest > 1e-9 else shares


def _blend(one: Slice, other: Slice) -> bool:
    return contrast(one.colour, other.colour) < MARK_CONTRAST


def end_to_end(shares: Sequence[Slice], template: Bar, theme: Theme) -> list[Mark]:
    """Bars placed like `template`, with a gap between neighbours whose colours are close."""
    bars: list[Mark] = []
    gaps: list[Mark] = []
    start = 0.0
    for place, piece in enumerate(shares):
        bars.append(replace(template, start=start, value=piece.value, colour=piece.colour, datum=piece.datum))
        if start and abs(piece.value * template.scale) > 2 * GAP and _blend(shares[place - 1], piece):
            at = template.origin + start * template.scale + (GAP if template.scale > 0 else -GAP) / 2
            ends = (template.across, template.across + template.thickness)
            points = tuple((end, at) if template.upright else (at, end) for end in ends)
            gaps.append(Line(points, GAP, theme.background))
        start += piece.value
    return bars + gaps


def ring(x: float, y: float, radius: float, hole: float, shares: list[Slice], theme: Theme) -> Ring:
    slices = with_rest(shares, theme)
    drawn = [piece for piece in slices if piece.value]
    needs_gaps = len(drawn) > 1 and any(_blend(piece, drawn[place - 1]) for place, piece in enumerate(drawn))
    hides_a_slice = len(drawn) == 2 and min(piece.value for piece in drawn) < 1
    return Ring(x, y, radius, hole, tuple(slices), GAP if needs_gaps and not hides_a_slice else 0)


def stretch(natural: float, offered: float | None, least: float, most: float) -> float:
    """A length that is `natural` unless there is a set room to fill."""
    return natural if offered is None else min(max(offered, least), most)
