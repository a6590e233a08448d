"""A Scene as a Plotly figure, in plain dicts: importing plotly.py would take longer than many redraws.

Bars keep their real values, on hidden axes stretched to put them where the Scene did. All else is placed on a pair
of axes that count pixels. Text is a scatter trace, which unlike annotations is set on an exact baseline and needs no
measuring in the browser.
"""

import math
import re
from collections import defaultdict
from typing import Any

from infographix.charts.colours import ink_on
from infographix.charts.fonts import installed
from infographix.charts.marks import Bar, Bounds, Box, Dot, Icons, Line, Ring, Text
from infographix.charts.scene import Scene
from infographix.charts.spec import Datum
from infographix.charts.svg import icons_svg
from infographix.charts.typesetting import printable, typeset
from infographix.charts.web_fonts import data_url, font_stack

Json = dict[str, Any]

CLEAR = "rgba(0,0,0,0)"
# Plotly sets "bottom" text this many ems below its point, and names a side by where the text lies.
TEXT_DROP = 0.75
POSITIONS = {"start": "bottom right", "middle": "bottom center", "end": "bottom left"}


def to_plotly(scene: Scene) -> Json:
    kinds: dict[type, list[Any]] = defaultdict(list)
    for mark in scene.marks:
        kinds[type(mark)].append(mark)
    scales: dict[tuple[bool, float], list[Bar]] = defaultdict(list)
    for bar in kinds[Bar]:
        scales[bar.upright, bar.scale].append(bar)

    layout = _layout(scene)
    data = [_pie(ring, scene) for ring in kinds[Ring]]
    for number, bars in enumerate(scales.values(), 1):
        data.append(_bars(bars) | _add_axes(layout, number, scene, bars[0]))
    pixels = _add_axes(layout, len(scales) + 1, scene)
    over = [*_icon_targets(kinds[Icons]), *_lines(kinds[Line]), *_dots(kinds[Dot]), _texts(kinds[Text])]
    data += [trace | pixels for trace in over]

    layout["shapes"] = [_block(box, scene) for box in kinds[Box] if isinstance(box.fill, str)]
    layout["images"] = [
        *(_image(data_url("image/svg+xml", icons_svg(each).encode()), each.bounds, scene) for each in kinds[Icons]),
        *(_image(data_url("image/png", b.fill), b.bounds, scene) for b in kinds[Box] if isinstance(b.fill, bytes)),
    ]
    return {"data": data, "layout": layout, "config": {"displayModeBar": False, "doubleClick": False}}


def literal(text: str) -> str:
    """Plotly reads HTML, TeX and templates in text. As entities, they are only text."""
    return re.sub(r"[&<>$]|(?<=%)\{", lambda found: f"&#{ord(found[0])};", text)


def _layout(scene: Scene) -> Json:
    faces = list(scene.characters())
    ink = ink_on(scene.background)
    font = {"family": font_stack(installed("Inter", 400), for_page=True), "size": 13, "color": scene.background}
    marks = [
        {"figure": datum.figure, "x": _r(left), "y": _r(top), "width": _r(right - left), "height": _r(bottom - top)}
        for datum, (left, top, right, bottom) in scene.regions().items()
    ]
    return {
        "width": scene.width,
        "height": scene.height,
        "autosize": False,
        "margin": {"l": 0, "r": 0, "t": 0, "b": 0, "pad": 0, "autoexpand": False},
        "template": {},
        "paper_bgcolor": scene.background,
        "plot_bgcolor": CLEAR,
        "showlegend": False,
        "barmode": "overlay",
        "dragmode": False,
        "hovermode": "closest",
        "hoverlabel": {"bgcolor": ink, "bordercolor": ink, "align": "left", "font": font},
        "meta": {
            "title": printable(scene.title),
            "alt": printable(scene.alt),
            "marks": marks,
            "fonts": [f"{face.weight} 14px '{face.web_family}'" for face in faces],
        },
    }


def _r(number: float) -> float:
    return round(number, 3)


def _add_axes(layout: Json, number: int, scene: Scene, bar: Bar | None = None) -> Json:
    """Adds axes over the whole picture, in pixels but for the one along `bar`. Returns how a trace names them."""
    suffix = str(number) if number > 1 else ""
    ranges: dict[str, list[float]] = {"x": [0, scene.width], "y": [scene.height, 0]}
    if bar:
        along = "y" if bar.upright else "x"
        ranges[along] = [(pixel - bar.origin) / bar.scale for pixel in ranges[along]]
    for axis, other in ("xy", "yx"):
        hidden = {"visible": False, "fixedrange": True, "type": "linear", "anchor": other + suffix}
        layout[f"{axis}axis{suffix}"] = hidden | {"range": ranges[axis]} | ({"overlaying": axis} if suffix else {})
    return {"xaxis": f"x{suffix}", "yaxis": f"y{suffix}"}


def _hover(data: list[Datum | None]) -> Json:
    def words(datum: Datum) -> str:
        name = typeset(" · ".join(filter(None, (datum.label, datum.series))), installed("Inter", 400), 13, 220)
        return "<br>".join([f"<b>{literal(printable(datum.printed))}</b>", *map(literal, name.lines)])

    return {
        "customdata": [datum and datum.figure for datum in data],
        "hovertext": [words(datum) if datum else "" for datum in data],
        "hoverinfo": ["text" if datum else "none" for datum in data],
    }


def _pie(ring: Ring, scene: Scene) -> Json:
    # Plotly merges slices whose labels are equal, so each is told apart by the spaces after it.
    names = (literal(printable(piece.datum.label)) if piece.datum else "" for piece in ring.slices)
    return {
        "type": "pie",
        "values": [piece.value for piece in ring.slices],
        "labels": [name + " " * (place + 1) for place, name in enumerate(names)],
        "marker": {
            "colors": [piece.colour for piece in ring.slices],
            "line": {"color": scene.background, "width": _r(ring.gap)},
        },
        "hole": ring.hole,
        "sort": False,
        "direction": "clockwise",
        "textinfo": "none",
        "domain": {
            "x": [(ring.x - ring.radius) / scene.width, (ring.x + ring.radius) / scene.width],
            "y": [1 - (ring.y + ring.radius) / scene.height, 1 - (ring.y - ring.radius) / scene.height],
        },
    } | _hover([piece.datum for piece in ring.slices])


def _bars(bars: list[Bar]) -> Json:
    first = bars[0]
    along, across = "yx" if first.upright else "xy"
    return {
        "type": "bar",
        "orientation": "v" if first.upright else "h",
        along: [bar.value for bar in bars],
        across: [_r(bar.across + bar.thickness / 2) for bar in bars],
        "base": [_r(bar.start + (bar.origin - first.origin) / bar.scale) for bar in bars],
        "width": [_r(bar.thickness) for bar in bars],
        "marker": {"color": [bar.colour for bar in bars], "line": {"width": 0}},
    } | _hover([bar.datum for bar in bars])


def _icon_targets(arrays: list[Icons]) -> list[Json]:
    """Pictures take no hover, so a clear dot lies on each icon of the share."""
    traces = []
    for icons in arrays:
        cells = [divmod(index, icons.columns) for index in range(max(1, math.ceil(icons.reach)))]
        x = [_r(icons.x + column * icons.step[0] + icons.icon_width / 2) for _, column in cells]
        y = [_r(icons.y + row * icons.step[1] + icons.size / 2) for row, _ in cells]
        trace = {"type": "scatter", "mode": "markers", "x": x, "y": y}
        hover = {key: each[0] for key, each in _hover([icons.datum]).items()}
        hover["customdata"] = [hover["customdata"]] * len(cells)
        traces.append(trace | {"marker": {"size": _r(icons.size), "color": CLEAR}} | hover)
    return traces


def _lines(lines: list[Line]) -> list[Json]:
    styles: dict[tuple[str, float], list[tuple[float | None, float | None]]] = defaultdict(list)
    for line in lines:
        styles[line.colour, line.width] += [*((_r(x), _r(y)) for x, y in line.points), (None, None)]
    return [
        {"type": "scatter", "mode": "lines", "hoverinfo": "skip", "line": {"color": colour, "width": _r(width)}}
        | {"x": [x for x, _ in points], "y": [y for _, y in points]}
        for (colour, width), points in styles.items()
    ]


def _dots(dots: list[Dot]) -> list[Json]:
    if not dots:
        return []
    marker = {"size": [_r(2 * dot.radius) for dot in dots], "color": [dot.colour for dot in dots]}
    trace = {"type": "scatter", "mode": "markers", "marker": marker | {"opacity": 1, "line": {"width": 0}}}
    place = {"x": [_r(dot.x) for dot in dots], "y": [_r(dot.y) for dot in dots]}
    return [trace | place | _hover([dot.datum for dot in dots])]


def _texts(texts: list[Text]) -> Json:
    lines = [(text, line, baseline) for text in texts for line, baseline in text.baselines()]
    stacks = [font_stack(text.face, for_page=True) for text, _, _ in lines]
    return {
        "type": "scatter",
        "mode": "text",
        "hoverinfo": "skip",
        "x": [_r(text.x) for text, _, _ in lines],
        "y": [_r(baseline - TEXT_DROP * text.size) for text, _, baseline in lines],
        "text": [literal(line) for _, line, _ in lines],
        "textposition": [POSITIONS[text.anchor] for text, _, _ in lines],
        "textfont": {
            "family": stacks[0] if len(set(stacks)) == 1 else stacks,
            "size": [round(text.size, 2) for text, _, _ in lines],
            "weight": [text.face.weight for text, _, _ in lines],
            "color": [text.colour for text, _, _ in lines],
        },
    }


def _on_paper(bounds: Bounds, scene: Scene) -> Bounds:
    left, top, right, bottom = bounds
    return left / scene.width, 1 - top / scene.height, right / scene.width, 1 - bottom / scene.height


def _block(box: Box, scene: Scene) -> Json:
    place = dict(zip(("x0", "y0", "x1", "y1"), _on_paper(box.bounds, scene), strict=True))
    style = {"type": "rect", "fillcolor": box.fill, "opacity": 1, "line": {"width": 0}}
    return {"xref": "paper", "yref": "paper", "layer": "below"} | place | style


def _image(url: str, bounds: Bounds, scene: Scene) -> Json:
    left, top, right, bottom = _on_paper(bounds, scene)
    place = {"x": left, "y": top, "sizex": right - left, "sizey": top - bottom, "sizing": "stretch"}
    return {"source": url, "xref": "paper", "yref": "paper", "layer": "above"} | place
