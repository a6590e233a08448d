"""Pasted text made plain, with a map back to the pasted characters. Imports only the standard library."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache

from extractor.facts import Span
from extractor.reading import characters, lines
from extractor.reading.characters import Edit

STEPS = (
    characters.plain_characters,
    characters.composed_accents,
    characters.single_spaces,
    characters.without_marks,
    characters.single_spaces,  # again, for the gaps that marks leave
    lines.unwrapped,
)


@dataclass(frozen=True)
class Cleaned:
    """Character `i` of `text` stands for `pasted[starts[i]:ends[i]]`."""

    pasted: str
    text: str
    starts: Sequence[int]
    ends: Sequence[int]

    def original(self, start: int, end: int) -> tuple[int, int]:
        """Where `text[start:end]` lies in the pasted text."""
        first = self.starts[start] if start < len(self.text) else len(self.pasted)
        return first, self.ends[end - 1] if end > start else first

    def locate(self, start: int, end: int) -> tuple[int, int]:
        """Where `pasted[start:end]` lies in the cleaned text."""
        first = bisect_right(self.ends, start)
        return first, max(first, bisect_left(self.starts, end)) if end > start else first

    def span(self, start: int, end: int) -> Span:
        """The Span of the pasted text that `text[start:end]` came from."""
        return _span(self.pasted, *self.original(start, end), self.text[start:end])

    def edited(self, edits: Iterable[Edit]) -> Cleaned:
        """A copy with `edits`, which are in order and do not overlap, made to its text."""
        pieces: list[str] = []
        starts: list[int] = []
        ends: list[int] = []
        done = 0
        for start, end, new in edits:
            pieces += (self.text[done:start], new)
            starts += self.starts[done:start]
            starts += [self.starts[start]] * len(new)
            ends += self.ends[done:start]
            ends += [self.ends[end - 1]] * len(new)
            done = end
        if not pieces:
            return self
        starts += self.starts[done:]
        ends += self.ends[done:]
        return Cleaned(self.pasted, "".join(pieces) + self.text[done:], starts, ends)


@lru_cache(maxsize=2)  # one edit asks for several spans of the same article
def clean(text: str) -> Cleaned:
    """In the result, words are parted by one space, and a line break always ends a sentence."""
    cleaned = Cleaned(text, text, range(len(text)), range(1, len(text) + 1))
    for step in STEPS:
        cleaned = cleaned.edited(step(cleaned.text))
    return cleaned


def span_at(text: str, start: int, end: int) -> Span:
    """The Span of `text[start:end]`, with a label where those characters do not read cleanly."""
    cleaned = clean(text)
    first, last = cleaned.locate(start, end)
    return _span(text, start, end, cleaned.text[first:last])


def _span(pasted: str, start: int, end: int, plain: str) -> Span:
    text, label = pasted[start:end], " ".join(plain.split())
    return Span(start, end, text, None if label == text else label)
