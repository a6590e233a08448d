"""Where the sentences and figures of an article went when its text was revised."""

from bisect import bisect_right
from collections import defaultdict
from difflib import SequenceMatcher
from functools import cached_property

from extractor.facts import Analysis


class Alignment:
    """A sentence is unchanged if only its white space differs, as after a trip through a browser's text box."""

    def __init__(self, old: Analysis, new: Analysis) -> None:
        self.old, self.new = old, new
        self._before, self._after = sentences_of(old), sentences_of(new)
        self._pairs = _pair(_wordings(old), _wordings(new))

    @property
    def new_sentences(self) -> tuple[int, ...]:
        return tuple(sorted(set(range(len(self._after))) - set(self._pairs.values())))

    def span(self, start: int, end: int) -> tuple[int, int] | None:
        """Where those words now lie, if their sentence is unchanged."""
        first, last = self._character(start), self._character(end - 1)
        if first is None or last is None:
            return None
        return (first, last + 1) if _ink(self.old.text[start:end]) == _ink(self.new.text[first : last + 1]) else None

    @cached_property
    def figures(self) -> dict[int, int]:
        """Old index to new, for the figures of unchanged sentences that both analyses hold."""
        places = {figure.start: index for index, figure in enumerate(self.new.figures)}
        spans = ((index, self.span(figure.start, figure.end)) for index, figure in enumerate(self.old.figures))
        return {index: places[span[0]] for index, span in spans if span and span[0] in places}

    def _character(self, offset: int) -> int | None:
        place = bisect_right(self._before, offset, key=lambda sentence: sentence[0]) - 1
        if place not in self._pairs or not self._before[place][0] <= offset < self._before[place][1]:
            return None
        rank = len(_ink(self.old.text[self._before[place][0] : offset]))
        inked = [at for at in range(*self._after[self._pairs[place]]) if not self.new.text[at].isspace()]
        return inked[rank] if rank < len(inked) else None


def sentences_of(analysis: Analysis) -> tuple[tuple[int, int], ...]:
    return analysis.sentences or ((0, len(analysis.text)),)


def _ink(text: str) -> str:
    return "".join(text.split())


def _wordings(analysis: Analysis) -> list[str]:
    return [_ink(analysis.text[start:end]) for start, end in sentences_of(analysis)]


def _pair(before: list[str], after: list[str]) -> dict[int, int]:
    """Pairs sentences in order first, so that a repeated one keeps its place, and then those that moved."""
    blocks = SequenceMatcher(None, before, after).get_matching_blocks()
    pairs = {old + step: new + step for old, new, size in blocks for step in range(size)}
    unpaired = defaultdict(list)
    for place in sorted(set(range(len(after))) - set(pairs.values()), reverse=True):
        unpaired[after[place]].append(place)
    for place, wording in enumerate(before):
        if place not in pairs and unpaired[wording]:
            pairs[place] = unpaired[wording].pop()
    return pairs
