"""Font faces. HarfBuzz measures, outlines and subsets them, as it does inside browsers and resvg."""

from __future__ import annotations

import hashlib
import re
from collections.abc import Iterable
from functools import cached_property, lru_cache
from io import BytesIO

import fontpkg
import uharfbuzz as hb

REGULAR, BOLD = 400, 700
DEFAULT_FAMILY = "Inter"
# For programs that ignore an embedded font. resvg draws no text unless it finds one of these by name.
SANS = "Helvetica, Arial, 'Liberation Sans', 'DejaVu Sans', sans-serif"
SERIF = "'Times New Roman', 'Liberation Serif', 'DejaVu Serif', serif"

# A character that no face holds is left to the viewer's fonts, whose widest glyphs (emoji) are about this many ems.
MISSING_WIDTH = 1.3


class Face:
    """One weight of one family. Lengths are in ems. What it lacks comes from the default family."""

    def __init__(self, data: bytes, weight: int, family: str | None = None, generic: str = SANS) -> None:
        self.weight = weight
        self.generic = generic
        self._source = hb.Face(data)
        self._font = hb.Font(self._source)
        self._font.set_variations({"wght": weight})
        name = family or self._source.get_name(16) or self._source.get_name(1) or ""
        self.family = " ".join(re.findall(r"[A-Za-z0-9]+", name))[:48] or "House"
        self.characters = frozenset(map(chr, self._source.unicodes))
        self.is_installed = family is not None
        self.width = lru_cache(maxsize=8192)(self._width)
        self.outline = lru_cache(maxsize=1024)(self._outline)

    @cached_property
    def digest(self) -> str:
        return hashlib.sha256(self._source.blob.data).hexdigest()[:10]

    @property
    def web_family(self) -> str:
        """A name for pages that cannot be taken for another cut of the family on the reader's machine."""
        return f"Infographix {self.family}" + ("" if self.is_installed else f" {self.digest}")

    @property
    def fallback(self) -> Face:
        return installed(DEFAULT_FAMILY, self.weight)

    def missing(self, text: str) -> set[str]:
        lacking = set(text) - self.characters
        return lacking and lacking - self.fallback.characters

    def runs(self, text: str) -> list[tuple[Face, str]]:
        """`text` in stretches, each with the face that draws it."""
        if self.characters.issuperset(text):
            return [(self, text)]
        runs: list[tuple[Face, str]] = []
        for character in text:
            face = self if character in self.characters else self.fallback
            if runs and runs[-1][0] is face:
                runs[-1] = (face, runs[-1][1] + character)
            else:
                runs.append((face, character))
        return runs

    def glyphs(self, text: str) -> list[tuple[Face, int, float, float, float]]:
        """The face, glyph id, advance and x and y offsets of each glyph of `text`."""
        glyphs = []
        for face, run in self.runs(text):
            if not run:
                continue
            buffer = hb.Buffer()
            buffer.add_str(run)
            buffer.guess_segment_properties()
            hb.shape(face._font, buffer)
            em = face._source.upem
            for glyph, at in zip(buffer.glyph_infos, buffer.glyph_positions, strict=True):
                advance = at.x_advance / em if glyph.codepoint else MISSING_WIDTH
                glyphs.append((face, glyph.codepoint, advance, at.x_offset / em, at.y_offset / em))
        return glyphs

    def _width(self, text: str) -> float:
        return sum(glyph[2] for glyph in self.glyphs(text))

    def _outline(self, glyph: int) -> tuple[tuple[str, tuple[float, ...]], ...]:
        """SVG path commands, with y upwards."""
        steps: list[tuple[str, tuple[float, ...]]] = []
        em = self._source.upem

        def record(command: str) -> object:
            return lambda *numbers: steps.append((command, tuple(number / em for number in numbers[:-1])))

        pen = hb.DrawFuncs()
        pen.set_move_to_func(record("M"))
        pen.set_line_to_func(record("L"))
        pen.set_quadratic_to_func(record("Q"))
        pen.set_cubic_to_func(record("C"))
        pen.set_close_path_func(record("Z"))
        self._font.draw_glyph(glyph, pen, None)
        return tuple(steps)

    def subset(self, characters: Iterable[str]) -> bytes:
        """A static font file of this weight that holds only `characters`."""
        plan = hb.SubsetInput()
        plan.unicode_set.update(set(map(ord, characters)))
        plan.flags = hb.SubsetFlags.NO_HINTING
        axes = {axis.tag for axis in self._source.axis_infos}
        if axes:
            plan.pin_all_axes_to_default(self._source)
        if "wght" in axes:
            plan.pin_axis_location(self._source, "wght", self.weight)
        return bytes(hb.subset(self._source, plan).blob.data)

    def named_subset(self, characters: Iterable[str]) -> bytes:
        """A subset that gives this face's own family and weight, for programs that pick fonts by what files say."""
        from fontTools.ttLib import TTFont

        font = TTFont(BytesIO(self.subset(characters)), recalcTimestamp=False)
        style = "Bold" if self.weight == BOLD else "Regular"
        font["name"].names = []
        for name_id, name in ((1, self.family), (2, style), (6, f"{self.family.replace(' ', '')}-{style}")):
            font["name"].setName(name, name_id, 3, 1, 0x409)
        if "OS/2" in font:
            font["OS/2"].usWeightClass = self.weight
        file = BytesIO()
        font.save(file)
        return file.getvalue()


@lru_cache
def installed(family: str, weight: int) -> Face:
    """A face from a `fontpkg` package."""
    return Face(fontpkg.path(family, weight).read_bytes(), weight, family, SERIF if "Serif" in family else SANS)


@lru_cache(maxsize=8)
def uploaded(data: bytes, weight: int) -> Face:
    return Face(data, weight)
