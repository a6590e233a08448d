"""Pairs a list of figures with the list that they answer: "Spain and Italy had 31% and 27%, respectively".

The network finds the right list and role, but counts poorly. Counting is done here.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from spacy.lang.en.stop_words import STOP_WORDS

from extractor.facts import ROLES
from extractor.tagger.scheme import WordSpan

Bounds = tuple[int, int]
Spans = list[WordSpan]

BETWEEN_FIGURES = re.compile(r"(,|(, )?and)( (about|around|nearly|almost|just|only|over|under|(more|less) than))*")
DROPPED_FROM_ITEMS = {"the", "a", "an", "in", "among", "for", "of"}
OPENS_WHOLES = {"in", "among", "across"}
LONGEST_ITEM = 8
WHOLE, WHEN = ROLES.index("whole"), ROLES.index("when")


def align_lists(words: Sequence[str], figures: Sequence[Bounds], spans: Sequence[Spans]) -> list[Spans]:
    """The figures' spans, with the nth figure of each list given the nth item. `words` are in lower case."""
    aligned = list(spans)
    for run in _runs(words, figures):
        rows, at = aligned[run], figures[run][0][0]
        if not _is_in_order(rows, at):
            aligned[run] = _paired(words, figures, rows, at) or rows
    return aligned


def _runs(words: Sequence[str], figures: Sequence[Bounds]) -> Iterator[slice]:
    """Figures with nothing between them but commas and a last "and"."""
    first = 0
    for index, (before, after) in enumerate(pairwise(figures), start=1):
        gap = words[before[1] : after[0]]
        if not BETWEEN_FIGURES.fullmatch(" ".join(gap)):
            first = index
        elif "and" in gap:
            yield slice(first, index + 1)
            first = index + 1


def _is_in_order(rows: Sequence[Spans], at: int) -> bool:
    """Whether the roles that vary all step through a list, on one side of the figures that start `at`."""
    columns = [[_find(row, role) for row in rows] for role in range(len(ROLES))]
    varying = [column for column in columns if len(set(column)) > 1]
    steps = [step for column in varying for step in pairwise(column)]
    return bool(steps) and all(a and b and a.end <= b.start and not a.end <= at < b.start for a, b in steps)


def _find(row: Spans, role: int) -> WordSpan | None:
    return next((span for span in row if span.label == role), None)


def _paired(words: Sequence[str], figures: Sequence[Bounds], rows: Sequence[Spans], at: int) -> list[Spans] | None:
    in_figures = {word for bounds in figures for word in range(*bounds)}
    candidates = []
    for conjunction in (index for index, word in enumerate(words) if word == "and"):
        for role in range(len(ROLES)):
            found = [span for row in rows if (span := _find(row, role))]
            items = _items(words, conjunction, len(rows), found)
            if not items or in_figures.intersection(range(items[0][0], items[-1][1])):
                continue
            votes = sum(any(span.start < end and start < span.end for start, end in items) for span in found)
            if votes or ("respectively" in words and role == _role_by_wording(words, items)):
                candidates.append((votes, -abs(conjunction - at), role, items))
    if not candidates:
        return None
    _, _, role, items = max(candidates)
    return [
        [WordSpan(role, start, end), *(s for s in row if s.label != role and (s.end <= start or end <= s.start))]
        for row, (start, end) in zip(rows, items, strict=True)
    ]


def _role_by_wording(words: Sequence[str], items: Sequence[Bounds]) -> int | None:
    if all(re.fullmatch(r"(19|20)\d\d", words[end - 1]) for _, end in items):
        return WHEN
    first = items[0][0]
    return WHOLE if OPENS_WHOLES.intersection(words[max(first - 2, 0) : first]) else None


def _items(words: Sequence[str], conjunction: int, count: int, found: Sequence[WordSpan]) -> list[Bounds] | None:
    """The list of `count` items whose "and" is at `conjunction`. Its outer ends come from spans that reach them."""
    end = conjunction - (words[conjunction - 1] == ",")
    items: list[Bounds] = []
    for _ in range(count - 2):
        comma = next((i for i in range(end - 1, max(end - LONGEST_ITEM - 2, 0), -1) if words[i] == ","), None)
        if comma is None:
            return None
        items.insert(0, (_past_articles(words, comma + 1), end))
        end = comma
    last = _past_articles(words, conjunction + 1)
    starts = [span.start for span in found if span.start < end <= span.end]
    ends = [span.end for span in found if span.start <= last < span.end]
    known = [b - a for a, b in [*items, *((start, end) for start in starts), *((last, stop) for stop in ends)]]
    reach = max(known, default=2)
    start = max(starts, default=end - _content_words(words[max(end - reach, 0) : end][::-1]))
    stop = min(ends, default=last + _content_words(words[last : last + reach]))
    items = [(start, end), *items, (last, stop)]
    return items if all(a < b for a, b in items) else None


def _past_articles(words: Sequence[str], start: int) -> int:
    while start < len(words) and words[start] in DROPPED_FROM_ITEMS:
        start += 1
    return start


def _content_words(words: Sequence[str]) -> int:
    """How many words come before the first function word or punctuation mark."""
    ends_item = (word in STOP_WORDS or not (word[0].isalnum() or word == "-") for word in words)
    return next((index for index, ends in enumerate(ends_item) if ends), len(words))
