"""Several charts as one infographic, under a title and over one source line."""

from collections.abc import Sequence
from dataclasses import replace

from extractor.errors import InputError
from infographix.charts.colours import ink_on
from infographix.charts.forms.lone import speaks_for_itself
from infographix.charts.house import HouseStyle, find_theme
from infographix.charts.layout import body, fit, footer
from infographix.charts.marks import Box, Drawing, Line, moved
from infographix.charts.scene import Scene
from infographix.charts.sizes import Size, find_size
from infographix.charts.spec import ChartSpec
from infographix.charts.themes import Theme
from infographix.charts.typesetting import largest, typeset

DEFAULT_SIZE = Size("Poster", 1200)
MOST_CHARTS = 12
WIDEST_DESIGN = 920
FIXED_DESIGN = 700
TWO_COLUMNS = 700
GUTTER = 48


def lay_out_poster(
    specs: Sequence[ChartSpec],
    *,
    title: str,
    subtitle: str = "",
    source: str = "",
    theme: str | None = None,
    width: int | None = None,
    size: str | None = None,
    house: HouseStyle | None = None,
) -> Scene:
    """All the charts take the poster's theme. With no `source`, theirs are gathered."""
    if not 1 <= len(specs) <= MOST_CHARTS:
        raise InputError(f"A poster holds from 1 to {MOST_CHARTS} charts, not {len(specs)}.")
    look = find_theme(theme, house)
    source = source or "; ".join(dict.fromkeys(spec.source for spec in specs if spec.source))

    def compose(across: float, down: float | None) -> Drawing:
        margin = 18 if across < 500 else 40
        inner = across - 2 * margin
        page = _banner(title, subtitle, look, across, margin)
        foot = footer("", source, look, inner)
        rows = _rows(specs, replace(look, rule=False), inner, landscape=bool(down and across > 1.5 * down))
        used = page.height + sum(row.height for row in rows) + (foot.height + 28 if foot.marks else 0)
        gap = 28 + max((down or 0) - used - 56 * len(rows), 0) / (2 * len(rows))
        for place, row in enumerate(rows):
            if place:
                page.add(Drawing([Line(((0, 0), (inner, 0)), 1, look.hairline)]), gap, margin)
            page.height += gap
            page.add(row, x=margin)
        page.height += gap
        if foot.marks:
            page.add(foot, x=margin)
            page.height += 28
        return page

    scene = fit(compose, find_size(width, size, DEFAULT_SIZE), look, WIDEST_DESIGN, FIXED_DESIGN)
    alt = " ".join(spec.alt or f"{spec.headline}." for spec in specs)
    data = tuple(datum for spec in specs for datum in spec.data)
    return replace(scene, title=title or specs[0].headline, alt=alt, data=data)


def _banner(title: str, subtitle: str, theme: Theme, width: float, margin: float) -> Drawing:
    ink, inner = ink_on(theme.accent), width - 2 * margin
    sizes = (30, 26, 24) if width < 500 else (44, 38, 32)
    words = largest(title, theme.display, sizes, inner, 3 if width < 500 else 2, 1.22).drawing(ink, "title")
    words.add(typeset(subtitle, theme.regular, 15 if width < 500 else 18, inner).drawing(ink, "standfirst"), 10)
    if not words.marks:
        return Drawing([Box(0, 0, width, 8, theme.accent)], 8)
    height = words.height + 1.7 * margin
    return Drawing([Box(0, 0, width, height, theme.accent), *moved(words.marks, margin, 0.9 * margin)], height)


def _panel(spec: ChartSpec, theme: Theme, width: float, height: float | None = None) -> Drawing:
    note = footer(spec.note, "", replace(theme, logo=None), width)
    drawing = body(spec, theme, width, height and height - (note.height + 14 if note.marks else 0), drop=0.1)
    drawing.add(note, 14)
    return drawing


def _rows(specs: Sequence[ChartSpec], theme: Theme, width: float, *, landscape: bool) -> list[Drawing]:
    """The charts in order, side by side where there is room. The first spans the page if the rest pair off."""
    across = 1 if width < TWO_COLUMNS else 3 if landscape and len(specs) % 3 == 0 and width > 1000 else 2
    leading = len(specs) % across
    groups = [specs[:leading], *(specs[first : first + across] for first in range(leading, len(specs), across))]
    rows = []
    for group in filter(None, groups):
        step = (width + GUTTER) / len(group)
        panels = [_panel(spec, theme, step - GUTTER) for spec in group]
        row = Drawing([], max(panel.height for panel in panels))
        for place, (spec, panel) in enumerate(zip(group, panels, strict=True)):
            # A shorter chart grows to the height of its neighbour, where it can.
            if panel.height < row.height - 20 and not speaks_for_itself(spec):
                grown = _panel(spec, theme, step - GUTTER, row.height)
                panel = grown if grown.height <= row.height + 0.5 else panel
            row.marks += moved(panel.marks, place * step)
            if place:
                x = place * step - GUTTER / 2
                row.marks.append(Line(((x, 0), (x, row.height)), 1, theme.track))
        rows.append(row)
    return rows
