"""A figure's sentence as a text for JUMPER, with the figure marked in it."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import pairwise

from extractor.facts import KINDS, ROLES, Figure
from extractor.jumper.clauses import WORD, Text, clause_lengths
from extractor.jumper.network import WAIT, Slot
from extractor.passage import Passage

KIND = Slot("kind", KINDS)
SLOTS = (KIND, *(Slot(role, ("stated",), optional=True) for role in ROLES))
UNKNOWN = 0  # the row of every word outside the vocabulary
NEAR = 8  # marks tell the words of the figure's clause how far from it they are, up to this
MARKS = 2 * NEAR + 2
WINDOW = 300  # characters read on each side of a figure, which bounds the cost of a sentence that never ends


@dataclass(frozen=True)
class Sentence:
    """The words around one figure."""

    figure: Figure
    places: list[tuple[int, int]]  # in the passage
    words: list[str]  # in lower case, with 0 for each digit
    own: range  # the figure's words
    clauses: list[int]
    own_clause: int

    def text(self, rows: Mapping[str, int], slots: int = 0) -> Text:
        """With the figure's labels as the answers to so many of `SLOTS`."""
        start = sum(self.clauses[: self.own_clause])
        marks = [0] * len(self.words)
        for at in range(start, start + self.clauses[self.own_clause]):
            distance = min(at - self.own.start, 0) + max(at - self.own[-1], 0)
            marks[at] = 1 + NEAR + max(-NEAR, min(distance, NEAR))
        answers = [1 + KINDS.index(self.figure.kind), *(1 if self.figure.span(role) else WAIT for role in ROLES)]
        return Text([rows.get(word, UNKNOWN) for word in self.words], marks, self.clauses, answers[:slots])


def sentence_of(passage: Passage, figure: Figure) -> Sentence:
    first = max(min(passage.sentence_start, figure.start), figure.start - WINDOW)
    edges = (first, figure.start, figure.end, figure.end + WINDOW)
    before, own, after = ([word.span() for word in WORD.finditer(passage.text, *part)] for part in pairwise(edges))
    # The window may have cut a word at either end.
    before = before[1:] if first > passage.sentence_start else before
    after = after[:-1] if edges[-1] < len(passage.text) else after
    places = before + own + after
    words = [re.sub(r"\d", "0", passage.text[start:end].lower().replace("’", "'")) for start, end in places]
    inside = range(len(before), len(before) + len(own))
    clauses = clause_lengths(["0" if at in inside else word for at, word in enumerate(words)])
    own_clause = next(clause for clause in range(len(clauses)) if sum(clauses[: clause + 1]) > inside.start)
    return Sentence(figure, places, words, inside, clauses, own_clause)
