"""The few kinds of mark that every chart is made of, in pixels with y downwards."""

from __future__ import annotations

import math
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Literal

from infographix.charts.fonts import Face
from infographix.charts.icons import Icon
from infographix.charts.spec import Datum

Anchor = Literal["start", "middle", "end"]
Bounds = tuple[float, float, float, float]  # left, top, right, bottom
Point = tuple[float, float]


@dataclass(frozen=True, slots=True)
class Text:
    """Lines of one style. `y` is the first baseline; `role` says what they are, as in "headline"."""

    x: float
    y: float
    lines: tuple[str, ...]
    face: Face
    size: float
    leading: float
    colour: str
    anchor: Anchor
    role: str

    def baselines(self) -> list[tuple[str, float]]:
        return [(line, self.y + row * self.leading) for row, line in enumerate(self.lines)]

    def left_of(self, line: str) -> float:
        return self.x - self.face.width(line) * self.size * {"start": 0, "middle": 0.5, "end": 1}[self.anchor]

    def moved(self, dx: float, dy: float, k: float) -> Text:
        x, y = self.x * k + dx, self.y * k + dy
        return Text(x, y, self.lines, self.face, self.size * k, self.leading * k, self.colour, self.anchor, self.role)


@dataclass(frozen=True, slots=True)
class Bar:
    """`value` percent from `start` percent, on a scale of `scale` pixels a percent from `origin`.

    The scale is negative for a bar that grows leftwards or upwards. A track has no datum.
    """

    origin: float
    scale: float
    start: float
    value: float
    across: float  # its top, or a column's left
    thickness: float
    colour: str
    datum: Datum | None = None
    upright: bool = False

    @property
    def bounds(self) -> Bounds:
        near, far = sorted(self.origin + self.scale * at for at in (self.start, self.start + self.value))
        if self.upright:
            return self.across, near, self.across + self.thickness, far
        return near, self.across, far, self.across + self.thickness

    def moved(self, dx: float, dy: float, k: float) -> Bar:
        along, aside = (dy, dx) if self.upright else (dx, dy)
        origin, across = self.origin * k + along, self.across * k + aside
        return replace(self, origin=origin, scale=self.scale * k, across=across, thickness=self.thickness * k)


@dataclass(frozen=True, slots=True)
class Slice:
    value: float
    colour: str
    datum: Datum | None = None


@dataclass(frozen=True, slots=True)
class Ring:
    """Slices that fill a circle, clockwise from the top. `hole` is a share of the radius."""

    x: float
    y: float
    radius: float
    hole: float
    slices: tuple[Slice, ...]
    gap: float = 0

    def angles(self) -> list[tuple[Slice, float, float]]:
        total, start, found = sum(piece.value for piece in self.slices), 0.0, []
        for piece in self.slices:
            end = start + math.tau * piece.value / total
            found.append((piece, start, end))
            start = end
        return found

    def point(self, angle: float, radius: float) -> Point:
        return self.x + radius * math.sin(angle), self.y - radius * math.cos(angle)

    def rim(self, start: float, end: float) -> list[Point]:
        """The outermost points of a slice."""
        turns = [start, end, *(turn * math.pi / 2 for turn in range(4) if start < turn * math.pi / 2 < end)]
        return [self.point(angle, radius) for angle in turns for radius in (self.radius, self.radius * self.hole)]

    def moved(self, dx: float, dy: float, k: float) -> Ring:
        return Ring(self.x * k + dx, self.y * k + dy, self.radius * k, self.hole, self.slices, self.gap * k)


@dataclass(frozen=True, slots=True)
class Icons:
    """`count` icons in rows. The first `filled` are coloured, and those from there to `reach` are tinted."""

    x: float
    y: float
    icon: Icon
    size: float  # an icon's height
    step: Point
    columns: int
    count: int
    filled: float
    reach: float
    colour: str
    tint: str
    track: str
    datum: Datum | None = None

    @property
    def icon_width(self) -> float:
        return self.size * self.icon.width / self.icon.height

    @property
    def bounds(self) -> Bounds:
        right = self.x + (self.columns - 1) * self.step[0] + self.icon_width
        return self.x, self.y, right, self.y + (self.count - 1) // self.columns * self.step[1] + self.size

    def moved(self, dx: float, dy: float, k: float) -> Icons:
        step = (self.step[0] * k, self.step[1] * k)
        return replace(self, x=self.x * k + dx, y=self.y * k + dy, size=self.size * k, step=step)


@dataclass(frozen=True, slots=True)
class Line:
    points: tuple[Point, ...]
    width: float
    colour: str

    def moved(self, dx: float, dy: float, k: float) -> Line:
        return Line(tuple((x * k + dx, y * k + dy) for x, y in self.points), self.width * k, self.colour)


@dataclass(frozen=True, slots=True)
class Dot:
    x: float
    y: float
    radius: float
    colour: str
    datum: Datum | None = None

    @property
    def bounds(self) -> Bounds:
        return self.x - self.radius, self.y - self.radius, self.x + self.radius, self.y + self.radius

    def moved(self, dx: float, dy: float, k: float) -> Dot:
        return Dot(self.x * k + dx, self.y * k + dy, self.radius * k, self.colour, self.datum)


@dataclass(frozen=True, slots=True)
class Box:
    """A rectangle that stands for no value: a block of colour, or a PNG picture."""

    x: float
    y: float
    width: float
    height: float
    fill: str | bytes

    @property
    def bounds(self) -> Bounds:
        return self.x, self.y, self.x + self.width, self.y + self.height

    def moved(self, dx: float, dy: float, k: float) -> Box:
        return Box(self.x * k + dx, self.y * k + dy, self.width * k, self.height * k, self.fill)


Mark = Text | Bar | Ring | Icons | Line | Dot | Box


def moved(marks: Iterable[Mark], dx: float = 0, dy: float = 0, scale: float = 1) -> list[Mark]:
    """The marks scaled about the top left corner, then shifted."""
    return [mark.moved(dx, dy, scale) for mark in marks]


@dataclass
class Drawing:
    """Marks from (0, 0) down to `height`, while a chart is being put together."""

    marks: list[Mark] = field(default_factory=list)
    height: float = 0

    def add(self, other: Drawing, gap: float = 0, x: float = 0) -> None:
        """Puts `other` underneath. The gap is left out above the first thing and for an empty one."""
        if other.marks:
            top = self.height + gap if self.marks else self.height
            self.marks += moved(other.marks, x, top) if x or top else other.marks
            self.height = top + other.height
