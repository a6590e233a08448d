"""BIOUL tags: how spans become tags and back, and which sequences of tags are legal."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

OUTSIDE = 0
BEGIN, INSIDE, LAST, UNIT = range(4)


class WordSpan(NamedTuple):
    label: int
    start: int
    end: int


class State(NamedTuple):
    """A tag, with the labels that have had their one span."""

    tag: int
    used: frozenset[int]


def tag_of(label: int, position: int) -> int:
    return 1 + 4 * label + position


def label_and_position(tag: int) -> tuple[int, int]:
    return divmod(tag - 1, 4)


def is_open(tag: int) -> bool:
    """Whether the next word must continue this tag's span."""
    return tag != OUTSIDE and label_and_position(tag)[1] in (BEGIN, INSIDE)


@dataclass(frozen=True)
class Scheme:
    """The legal tag sequences as an automaton. With `once`, it admits at most one span of each label."""

    labels: int
    once: bool = False

    START = State(OUTSIDE, frozenset())

    @property
    def tags(self) -> int:
        return 1 + 4 * self.labels

    def successors(self, state: State) -> list[State]:
        if is_open(state.tag):
            label, _ = label_and_position(state.tag)
            return [State(tag_of(label, position), state.used) for position in (INSIDE, LAST)]
        return [State(OUTSIDE, state.used)] + [
            State(tag_of(label, position), state.used | {label} if self.once else state.used)
            for label in range(self.labels)
            if label not in state.used
            for position in (BEGIN, UNIT)
        ]

    @cached_property
    def states(self) -> list[State]:
        found = [self.START]
        for state in found:
            found.extend(successor for successor in self.successors(state) if successor not in found)
        return found


def encode(spans: Sequence[WordSpan], kept: Sequence[int]) -> list[int]:
    """Tag the `kept` words. A span that loses its first or last word begins or ends on those that remain."""
    tags = [OUTSIDE] * len(kept)
    for label, start, end in spans:
        first, stop = bisect_left(kept, start), bisect_left(kept, end)
        if stop > first:
            positions = [UNIT] if stop - first == 1 else [BEGIN, *[INSIDE] * (stop - first - 2), LAST]
            tags[first:stop] = [tag_of(label, position) for position in positions]
    return tags


def decode(tags: Sequence[int], kept: Sequence[int]) -> list[WordSpan]:
    """The spans of a legal tagging of the `kept` words. Skipped words inside a span belong to it."""
    spans, start = [], 0
    for word, tag in zip(kept, tags, strict=True):
        if tag == OUTSIDE:
            continue
        label, position = label_and_position(tag)
        if position in (BEGIN, UNIT):
            start = word
        if position in (LAST, UNIT):
            spans.append(WordSpan(label, start, word + 1))
    return spans
