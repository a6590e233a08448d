"""Text as JUMPER reads it: words, grouped into clauses."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

WORD = re.compile(r"\d+(?:[.,]\d+)*|\w+(?=n['’]t\b)|n['’]t\b|['’]s\b|\w+|\S")
CLAUSE_ENDS = frozenset(",;:.!?—")
SHORTEST_CLAUSE = 3  # so that "However," and "U.S." end none


@dataclass(frozen=True)
class Text:
    """One example, as numbers."""

    words: Sequence[int]
    marks: Sequence[int]  # a second embedding for each word; 0 adds nothing
    clauses: Sequence[int]  # how many words each holds
    answers: Sequence[int] = ()  # the right final state of each slot, for training
    earliest: int = 0  # the first clause at which a slot may jump


def clause_lengths(words: Sequence[str]) -> list[int]:
    """A clause runs to the next comma or stop. Trailing punctuation joins the last one."""
    lengths, start, real = [], 0, 0
    for stop, word in enumerate(words, start=1):
        real += word[0].isalnum()
        if word in CLAUSE_ENDS and real >= SHORTEST_CLAUSE:
            lengths.append(stop - start)
            start, real = stop, 0
    if real or not lengths:
        lengths.append(0)
    lengths[-1] += len(words) - start
    return lengths
