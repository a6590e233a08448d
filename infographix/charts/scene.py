"""A chart laid out in pixels: all that the renderers know."""

import math
from dataclasses import dataclass

from extractor.errors import InputError
from infographix.charts.fonts import Face
from infographix.charts.marks import Bar, Bounds, Dot, Icons, Mark, Point, Ring, Text
from infographix.charts.spec import Datum


@dataclass(frozen=True)
class Scene:
    width: int
    height: int
    background: str
    marks: tuple[Mark, ...]
    title: str = ""
    alt: str = ""
    data: tuple[Datum, ...] = ()
    overflows: bool = False  # it is taller than its size preset, in which its text would have been too small

    def regions(self) -> dict[Datum, Bounds]:
        """The box around the marks of each datum."""
        corners: dict[Datum, list[Point]] = {}
        for mark in self.marks:
            if isinstance(mark, Bar | Icons | Dot) and mark.datum:
                corners.setdefault(mark.datum, []).extend((mark.bounds[:2], mark.bounds[2:]))
            elif isinstance(mark, Ring):
                alone = len({piece.datum for piece in mark.slices if piece.datum}) == 1
                for piece, start, end in mark.angles():
                    if piece.datum:
                        sweep = mark.rim(0, math.tau) if alone else mark.rim(start, end)
                        corners.setdefault(piece.datum, []).extend(sweep)
        return {datum: _around(points) for datum, points in corners.items()}

    def characters(self) -> dict[Face, str]:
        """What each face has to draw."""
        used: dict[Face, set[str]] = {}
        for mark in self.marks:
            if isinstance(mark, Text):
                for face, run in mark.face.runs("".join(mark.lines)):
                    used.setdefault(face, {" "}).update(run)
        return {face: "".join(sorted(characters)) for face, characters in used.items()}

    @property
    def missing(self) -> str:
        """The characters that no font of the chart holds, by name."""
        lacking = sorted({character for face, text in self.characters().items() for character in face.missing(text)})
        names = ", ".join(f"{character} (U+{ord(character):04X})" for character in lacking[:6])
        return names + (f" and {len(lacking) - 6} more" if len(lacking) > 6 else "")

    def require_glyphs(self) -> None:
        """For formats that draw the letters themselves, and would draw a missing one as a box."""
        if missing := self.missing:
            raise InputError(
                f"The chart's font lacks {missing}. Take that out of the chart's text, set a house font that has it, "
                "or export an SVG with editable text."
            )

    @property
    def warnings(self) -> tuple[str, ...]:
        found = []
        if missing := self.missing:
            found.append(f"The chart's font lacks {missing}. Browsers will use another font if they have one.")
        if self.overflows:
            found.append(f"The chart holds too much for this size, so it was made {self.height} pixels tall.")
        return tuple(found)


def _around(points: list[Point]) -> Bounds:
    xs, ys = zip(*points, strict=True)
    return min(xs), min(ys), max(xs), max(ys)
