"""Breaks text into lines from font metrics."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from infographix.charts.fonts import Face
from infographix.charts.marks import Anchor, Drawing, Text

MIN_SIZE = 11
SMALL, LABEL = 12, 14

# Capitals and digits stand about this many ems tall; a line is centred on them.
CAP_HEIGHT = 0.72

_INVISIBLE = re.compile(
    "[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u200b-\u200f\u202a-\u202e\u2060-\u206f"
    "\ud800-\udfff\ufe00-\ufe0f\ufeff\ufff9-\uffff]"
)
_WORDS = re.compile(r"\S+(?:(?<=\d) (?:[mb]illion|percent|per cent)\S*)? ?")
_PIECES = re.compile(r"\S+?(?:(?<=[^\W\d]{2})[-–—/](?=[^\W\d]{2})| |$)")


def printable(text: str) -> str:
    """`text` on one line, without the characters that draw nothing or that XML forbids."""
    return " ".join(unicodedata.normalize("NFC", _INVISIBLE.sub("", text)).split())


@dataclass(frozen=True)
class Block:
    """Lines ready to be placed."""

    lines: tuple[str, ...]
    face: Face
    size: float
    leading: float
    width: float
    split_word: bool  # a word was too long for a line, so another arrangement may be better

    @property
    def height(self) -> float:
        return len(self.lines) * self.leading

    def fits(self, lines: int) -> bool:
        return len(self.lines) <= lines and not self.split_word

    def at(self, x: float, top: float, colour: str, anchor: Anchor = "start", role: str = "label") -> Text:
        baseline = top + (self.leading + CAP_HEIGHT * self.size) / 2
        return Text(x, baseline, self.lines, self.face, self.size, self.leading, colour, anchor, role)

    def centred(self, x: float, middle: float, colour: str, anchor: Anchor = "start", role: str = "label") -> Text:
        return self.at(x, middle - self.height / 2, colour, anchor, role)

    def drawing(self, colour: str, role: str) -> Drawing:
        return Drawing([self.at(0, 0, colour, role=role)] if self.lines else [], self.height)


@lru_cache(maxsize=4096)
def typeset(text: str, face: Face, size: float, width: float = 1e6, spacing: float = 1.3) -> Block:
    """`text` wrapped to `width`, with its lines evened out where the last would be a stub."""
    room = width / size
    # "head-to-head" and "27.6 million" are broken only where they would take up much of a line.
    words = _WORDS.findall(printable(text))
    pieces = [piece for word in words for piece in (_PIECES.findall(word) if face.width(word) > room / 2 else [word])]
    lines, split_word = _wrap(pieces, face, room)
    if 1 < len(lines) <= 4 and not split_word:
        for share in (0.92, 0.84, 0.76, 0.68, 0.6):
            if face.width(lines[-1]) > 0.4 * max(map(face.width, lines)):
                break
            narrower, split = _wrap(pieces, face, room * share)
            if split or len(narrower) > len(lines):
                break
            lines = narrower
    widest = max(map(face.width, lines), default=0) * size
    return Block(tuple(lines), face, size, size * spacing, widest, split_word)


def _wrap(pieces: list[str], face: Face, room: float) -> tuple[list[str], bool]:
    lines: list[str] = []
    line, split_word = "", False
    for piece in pieces:
        if line and face.width((line + piece).rstrip()) > room:
            lines.append(line.rstrip())
            line = ""
        line += piece
        while cut := _overflow(line.rstrip(), face, room):
            lines.append(line[:cut])
            line, split_word = line[cut:], True
    return [*lines, line.rstrip()] if line else lines, split_word


def _overflow(word: str, face: Face, room: float) -> int:
    """Where to cut a word that is too long for a line, or 0."""
    if len(word) < 2 or (len(word) < 200 and face.width(word) <= room):
        return 0
    return next((end - 1 for end in range(2, len(word) + 1) if face.width(word[:end]) > room), 0)


def one_size(
    texts: Sequence[str], face: Face, sizes: Sequence[float], width: float, lines: int, spacing: float = 1.25
) -> list[Block]:
    """`texts` in the first of `sizes` at which none takes more than `lines`, or else in the last."""
    for size in sizes:
        blocks = [typeset(text, face, size, width, spacing) for text in texts]
        if all(block.fits(lines) for block in blocks):
            break
    return blocks


def largest(text: str, face: Face, sizes: Sequence[float], width: float, lines: int, spacing: float = 1.25) -> Block:
    return one_size([text], face, sizes, width, lines, spacing)[0]
