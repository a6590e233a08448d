"""A Scene as a clean SVG file. The same Scene always gives the same bytes."""

import json
import math
from collections import Counter
from html import escape

from infographix.charts.icons import CELL, CREDIT
from infographix.charts.marks import Bar, Box, Dot, Icons, Line, Mark, Ring, Text
from infographix.charts.scene import Scene
from infographix.charts.spec import Datum
from infographix.charts.typesetting import printable
from infographix.charts.web_fonts import data_url, embedded_css, font_stack

NAMESPACES = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'


def to_svg(scene: Scene, *, outlined: bool = False, with_sentences: bool = False) -> str:
    """`outlined` draws text as paths; `with_sentences` puts each figure's sentence in the metadata."""
    if outlined:
        scene.require_glyphs()
    size = f'width="{scene.width}" height="{scene.height}"'
    parts = [
        f'<svg {NAMESPACES} {size} viewBox="0 0 {scene.width} {scene.height}" role="img">',
        f"<title>{_literal(scene.title)}</title>",
        f"<desc>{_literal(scene.alt)}</desc>",
    ]
    if with_sentences:
        rows = [{"printed": printable(datum.printed), "sentence": printable(datum.sentence)} for datum in scene.data]
        parts.append(f'<metadata id="sentences">{escape(json.dumps(rows, ensure_ascii=False), False)}</metadata>')
    if any(isinstance(mark, Icons) and mark.icon != CELL for mark in scene.marks):
        parts.append(f'<metadata id="credit">{CREDIT}</metadata>')
    if not outlined:
        parts.append(f"<style>{embedded_css(scene.characters())}</style>")
    parts.append(f'<rect id="background" {size} fill="{scene.background}"/>')

    seen: Counter[str] = Counter()
    shapes, texts = [], []
    for mark in scene.marks:
        role = _role(mark)
        seen[role] += 1
        name = f"{role}-{seen[role]}"
        if not isinstance(mark, Text):
            shapes.append(_shape(mark, name, scene.background))
        elif mark.lines:
            texts.append(_outlines(mark, name) if outlined else _text(mark, name))
    parts += ['<g id="marks">', *shapes, "</g>", '<g id="text" text-rendering="geometricPrecision">', *texts, "</g>"]
    return "\n".join([*parts, "</svg>", ""])


def icons_svg(icons: Icons) -> str:
    """An icon array as a picture of its own."""
    left, top, right, bottom = icons.bounds
    box = _numbers(left, top, right - left, bottom - top)
    credit = "" if icons.icon == CELL else f"<metadata>{CREDIT}</metadata>"
    return f'<svg {NAMESPACES} viewBox="{box}" preserveAspectRatio="none">{credit}{_icons(icons, "icons")}</svg>'


def _n(number: float) -> str:
    return f"{round(number, 2) + 0:g}"  # adding zero turns -0.0 into 0.0


def _numbers(*numbers: float) -> str:
    return " ".join(map(_n, numbers))


def _literal(text: str) -> str:
    return escape(printable(text), quote=False)


def _figure(datum: Datum | None) -> str:
    return "" if datum is None else f' data-figure="{datum.figure}"'


def _role(mark: Mark) -> str:
    if isinstance(mark, Text):
        return mark.role
    if isinstance(mark, Bar) and mark.datum is None:
        return "track"
    if isinstance(mark, Box) and isinstance(mark.fill, bytes):
        return "logo"
    return type(mark).__name__.lower()


def _shape(mark: Bar | Ring | Icons | Line | Dot | Box, name: str, background: str) -> str:
    match mark:
        case Bar():
            left, top, right, bottom = mark.bounds
            place = _place(left, top, right - left, bottom - top)
            return f'<rect id="{name}" {place} fill="{mark.colour}"{_figure(mark.datum)}/>'
        case Ring():
            return _ring(mark, name, background)
        case Icons():
            return _icons(mark, name)
        case Line():
            points = " ".join(f"{_n(x)},{_n(y)}" for x, y in mark.points)
            stroke = f'stroke="{mark.colour}" stroke-width="{_n(mark.width)}"'
            return f'<polyline id="{name}" points="{points}" fill="none" {stroke}/>'
        case Dot():
            place = f'cx="{_n(mark.x)}" cy="{_n(mark.y)}" r="{_n(mark.radius)}"'
            return f'<circle id="{name}" {place} fill="{mark.colour}"{_figure(mark.datum)}/>'
        case Box():
            place = _place(mark.x, mark.y, mark.width, mark.height)
            if isinstance(mark.fill, bytes):
                return f'<image id="{name}" {place} xlink:href="{data_url("image/png", mark.fill)}"/>'
            return f'<rect id="{name}" {place} fill="{mark.fill}"/>'


def _place(x: float, y: float, width: float, height: float) -> str:
    return f'x="{_n(x)}" y="{_n(y)}" width="{_n(width)}" height="{_n(height)}"'


def _ring(ring: Ring, name: str, background: str) -> str:
    def arc(start: float, end: float, radius: float) -> str:
        # In quarters, since an arc's centre is ill defined when its ends are opposite or meet.
        steps = math.ceil(abs(end - start) / (math.pi / 2) - 1e-9) or 1
        ends = (ring.point(start + (end - start) * (step + 1) / steps, radius) for step in range(steps))
        return "".join(f"A{_numbers(radius, radius)} 0 0 {int(end > start)} {_numbers(*point)}" for point in ends)

    inner = ring.radius * ring.hole
    paths = []
    for piece, start, end in ring.angles():
        path = f"M{_numbers(*ring.point(start, ring.radius))}{arc(start, end, ring.radius)}"
        path += f"L{_numbers(*ring.point(end, inner))}{arc(end, start, inner) if inner else ''}Z"
        paths.append(f'<path d="{path}" fill="{piece.colour}"{_figure(piece.datum)}/>')
    gap = f' stroke="{background}" stroke-width="{_n(ring.gap)}" stroke-linejoin="round"' if ring.gap else ""
    return f'<g id="{name}"{gap}>{"".join(paths)}</g>'


def _icons(icons: Icons, name: str) -> str:
    def corner(index: int) -> tuple[float, float]:
        row, column = divmod(index, icons.columns)
        return icons.x + column * icons.step[0], icons.y + row * icons.step[1]

    def use(index: int) -> str:
        x, y = corner(index)
        return f'<use xlink:href="#{name}-shape" x="{_n(x)}" y="{_n(y)}"/>'

    scale = icons.size / icons.icon.height
    definitions = [f'<path id="{name}-shape" transform="scale({scale:.5g})" d="{icons.icon.path}"/>']
    layers = []
    for layer, colour, start, end, datum in (
        ("rest", icons.track, icons.reach, icons.count, None),
        ("range", icons.tint, icons.filled, icons.reach, icons.datum),
        ("share", icons.colour, 0, icons.filled, icons.datum),
    ):
        if end <= start:
            continue
        uses = [use(index) for index in range(int(start), int(end))]
        if end % 1:
            x, y = corner(int(end))
            cut = _place(x, y - 1, icons.icon_width * (end % 1), icons.size + 2)
            definitions.append(f'<clipPath id="{name}-{layer}-cut"><rect {cut}/></clipPath>')
            uses.append(f'<g clip-path="url(#{name}-{layer}-cut)">{use(int(end))}</g>')
        layers.append(f'<g id="{name}-{layer}" fill="{colour}"{_figure(datum)}>{"".join(uses)}</g>')
    return f'<g id="{name}"><defs>{"".join(definitions)}</defs>{"".join(layers)}</g>'


def _text(text: Text, name: str) -> str:
    style = f'font-family="{font_stack(text.face)}" font-size="{_n(text.size)}" font-weight="{text.face.weight}"'
    anchor = "" if text.anchor == "start" else f' text-anchor="{text.anchor}"'
    lines = (f'<text x="{_n(text.x)}" y="{_n(y)}">{escape(line, False)}</text>' for line, y in text.baselines())
    return f'<g id="{name}" {style} fill="{text.colour}"{anchor}>{" ".join(lines)}</g>'


def _outlines(text: Text, name: str) -> str:
    path = []
    for line, baseline in text.baselines():
        pen = text.left_of(line)
        for face, glyph, advance, dx, dy in text.face.glyphs(line):
            origin = (pen + dx * text.size, baseline - dy * text.size)
            for command, numbers in face.outline(glyph):
                scaled = (origin[i % 2] + (-n if i % 2 else n) * text.size for i, n in enumerate(numbers))
                path.append(command + _numbers(*scaled))
            pen += advance * text.size
    return f'<path id="{name}" aria-label="{escape(" ".join(text.lines))}" fill="{text.colour}" d="{"".join(path)}"/>'
