"""ChartSpec to Scene: the headline, the form's drawing and the source, fitted to a frame.

A chart is designed at the size of body text, and scaled up as a whole for a larger frame.
"""

import math
import re
from collections.abc import Callable, Iterator
from dataclasses import replace

from extractor.errors import InputError
from infographix.charts import forms
from infographix.charts.forms.lone import speaks_for_itself
from infographix.charts.house import HouseStyle, find_theme
from infographix.charts.marks import Box, Drawing, Mark, moved
from infographix.charts.scene import Scene
from infographix.charts.sizes import Size, find_size
from infographix.charts.spec import ChartSpec
from infographix.charts.themes import Theme
from infographix.charts.typesetting import SMALL, largest, printable, typeset

WIDEST_DESIGN = 720  # a wider chart is this one enlarged
FIXED_DESIGN = 520  # the side of a square frame, before it is enlarged
LOGO_HEIGHT, LOGO_WIDTH = 24, 110
FOOTER_GAP = 22

Compose = Callable[[float, float | None], Drawing]


def lay_out(
    spec: ChartSpec, width: int | None = None, *, size: str | None = None, house: HouseStyle | None = None
) -> Scene:
    """`width` beats `size`, which beats the chart's own size."""
    theme = find_theme(spec.theme, house)

    def compose(across: float, down: float | None) -> Drawing:
        margin = 16 if across < 380 else 22 if across < 500 else 28
        inner = across - 2 * margin
        foot = footer(spec.note, spec.source, theme, inner)
        foot_room = foot.height + FOOTER_GAP if foot.marks else 0
        page = body(spec, theme, inner, down and down - 2 * margin - foot_room)
        page.add(foot, FOOTER_GAP)
        return Drawing(moved(page.marks, margin, margin), page.height + 2 * margin)

    frame = find_size(width, size or spec.size)
    title = spec.headline or f"{spec.data[0].printed} {spec.caption}" if spec.data else ""
    return replace(fit(compose, frame, theme, WIDEST_DESIGN), title=title, alt=spec.alt or _alt(spec), data=spec.data)


def fit(compose: Compose, frame: Size, theme: Theme, widest: float, side: float = FIXED_DESIGN) -> Scene:
    """The composition in the largest type at which it fits the frame."""
    for scale in _scales(frame, widest, side):
        drawing = compose(frame.width / scale, frame.height and frame.height / scale)
        height = math.ceil(drawing.height * scale - 0.01)
        if frame.height is None or height <= frame.height:
            break
    marks: list[Mark] = drawing.marks if scale == 1 else moved(drawing.marks, scale=scale)
    overflows = frame.height is not None and height > frame.height
    return Scene(frame.width, max(height, frame.height or 0), theme.background, tuple(marks), overflows=overflows)


def _scales(frame: Size, widest: float, side: float) -> Iterator[float]:
    scale = frame.width / widest if frame.height is None else math.sqrt(frame.width * frame.height) / side
    while scale > 1:
        yield scale
        scale *= 0.92
    yield 1


def body(spec: ChartSpec, theme: Theme, width: float, height: float | None, drop: float = 0.45) -> Drawing:
    """The headline and the marks. Of any height that they leave, the share `drop` goes above the marks."""
    if not spec.data:
        raise InputError("The chart has no figures to draw.")
    lone = speaks_for_itself(spec)
    subtitle = spec.subtitle if not lone or _adds_to(spec.subtitle, spec.caption) else ""
    sizes = (20, 18) if width < 340 else (22, 20) if width < 500 else (25, 23, 21)
    page = heading("" if lone else spec.headline, "" if lone else subtitle, theme, width, sizes)
    after = typeset(subtitle if lone else "", theme.regular, 14, width).drawing(theme.muted, "subtitle")
    gap = (20 if width < 500 else 26) if page.marks else 0
    room = height and max(height - page.height - gap - (after.height + 16 if after.marks else 0), 1)
    plot = forms.draw(spec, theme, width, room)
    spare = max(room - plot.height, 0) if room else 0
    page.height += gap + spare * drop
    page.add(plot)
    page.add(after, 16)
    page.height += spare * (1 - drop)
    return page


def heading(headline: str, subtitle: str, theme: Theme, width: float, sizes: tuple[float, ...]) -> Drawing:
    title = largest(headline, theme.display, sizes, width, 2 if width >= 500 else 3, 1.22)
    drawing = Drawing([Box(0, 0, 44, 4, theme.accent)], 4) if theme.rule and title.lines else Drawing()
    drawing.add(title.drawing(theme.ink, "headline"), 10)
    size = max(14, round(sizes[0] * 0.6))
    drawing.add(typeset(subtitle, theme.regular, size, width, 1.35).drawing(theme.muted, "subtitle"), 6)
    return drawing


def footer(note: str, source: str, theme: Theme, width: float) -> Drawing:
    logo = theme.logo
    logo_width = min(LOGO_HEIGHT * logo.aspect, LOGO_WIDTH, width / 3) if logo else 0
    room = width - (logo_width + 16 if logo else 0)
    drawing = Drawing()
    for role, words in (("note", note), ("source", source)):
        if words := printable(words):
            line = words if re.match(rf"{role}s?\s*:", words, re.IGNORECASE) else f"{role.title()}: {words}"
            drawing.add(typeset(line, theme.regular, SMALL, room, 1.35).drawing(theme.muted, role), 2)
    if not logo:
        return drawing
    logo_height = logo_width / logo.aspect
    height = max(drawing.height, logo_height)
    picture = Box(width - logo_width, height - logo_height, logo_width, logo_height, logo.png)
    return Drawing([*moved(drawing.marks, 0, height - drawing.height), picture], height)


def _adds_to(subtitle: str, caption: str) -> bool:
    """Whether a subtitle says more than "Share of" and the caption's own words."""
    said = set(re.findall(r"\w+", f"{caption} share of the who that which in".casefold()))
    return not said.issuperset(re.findall(r"\w+", subtitle.casefold()))


def _alt(spec: ChartSpec) -> str:
    rows = (" ".join(filter(None, (datum.label, datum.series, datum.printed))) for datum in spec.data)
    return f"{spec.headline.rstrip('.')}. {'; '.join(rows)}."
