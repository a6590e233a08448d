"""What shape a set of shares has, and how one that is too large for a chart is cut."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable
from itertools import chain
from math import ceil

from extractor.facts import GroupBy
from extractor.grouping.dates import NOW, Moment
from extractor.grouping.shares import Share

MOST_ROWS = 9
LEAST_FILL = 0.6  # of a grid's cells

Shares = list[Share]


def partition(shares: Iterable[Share], key: Callable[[Share], Hashable]) -> list[Shares]:
    shelves = defaultdict(list)
    for share in shares:
        shelves[key(share)].append(share)
    return list(shelves.values())


def date_of(share: Share) -> Moment:
    return share.when or NOW


def grouped_by(members: Shares) -> GroupBy:
    if len(members) == 1:
        return "single"
    wholes, parts = len({share.whole for share in members}), len({share.part for share in members})
    dates = len({share.when for share in members})
    if parts == 1 and wholes == 1:
        return "time" if dates > 1 else "whole"
    if parts == 1:
        in_blocks = all(len(block) > 1 for block in partition(members, date_of)) and all(it.when for it in members)
        return "grid" if dates > 1 and (wholes < len(members) or in_blocks) else "part"
    if parts < len(members) and len({share.row for share in members}) > 1:
        return "grid"
    return "whole" if wholes == 1 else "part"


def rows_of(members: Shares, by: GroupBy) -> list[Shares]:
    """The sets of a group's shares that divide one whole at one date."""
    return [members] if by == "whole" else partition(members, lambda share: (share.whole, date_of(share)))


def in_chunks(members: Shares, most: int) -> list[Shares]:
    """Cuts a long group between paragraphs or sentences where it can, and evenly where it cannot."""
    if len(members) <= most:
        return [members] if members else []
    for key in (lambda share: share.spot.paragraph), (lambda share: share.spot.sentence):
        pieces = partition(members, key)
        if 1 < len(pieces) < len(members) / 1.5:
            chunks: list[Shares] = []
            for piece in chain.from_iterable(in_chunks(each, most) for each in pieces):
                if chunks and len(chunks[-1]) + len(piece) < most:
                    chunks[-1] = chunks[-1] + piece
                else:
                    chunks.append(piece)
            return chunks
    size = ceil(len(members) / ceil(len(members) / (most - 1)))
    return [members[start : start + size] for start in range(0, len(members), size)]
