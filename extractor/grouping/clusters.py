"""Puts each share in one group: with those that share its part, with those that share its whole, or in a grid."""

from collections.abc import Hashable

from extractor.grouping.comparisons import comparisons_in
from extractor.grouping.exclusive import are_exclusive
from extractor.grouping.lists import grids_of, lists_in
from extractor.grouping.shapes import MOST_ROWS, Shares, in_chunks, partition
from extractor.grouping.shares import Share


def cluster(shares: Shares) -> list[Shares]:
    """`shares` are in reading order and hold no restatement."""
    comparisons = [block for same in partition(shares, _part_or_sentence) for block in comparisons_in(same)]
    compared = {share.index: block for block in comparisons for share in block}
    lists = [run for same in partition(shares, lambda share: share.whole) for run in lists_in(same, compared)]
    groups = list(grids_of(lists))
    taken = {share.index for group in groups for share in group}
    for run in lists:
        if run[0].index not in taken and _beats(run, compared):
            groups += in_chunks(run, MOST_ROWS)
            taken.update(share.index for share in run)
    for candidates in (comparisons, lists):
        for candidate in candidates:
            left = [share for share in candidate if share.index not in taken]
            for group in comparisons_in(left) if candidates is comparisons else in_chunks(left, MOST_ROWS):
                if len(group) > 1:
                    groups.append(group)
                    taken.update(share.index for share in group)
    return groups + [[share] for share in shares if share.index not in taken]


def _part_or_sentence(share: Share) -> Hashable:
    return share.spot.sentence if share.part is None else share.part


def _beats(run: Shares, compared: dict[int, Shares]) -> bool:
    """Whether a list makes a better chart than the comparisons that it would take figures from."""
    rival = max((compared[share.index] for share in run), key=len)
    if len(run) != len(rival):
        return len(run) > len(rival)
    spread = [len({share.spot.sentence for share in group}) for group in (run, rival)]
    return spread[0] < spread[1] or are_exclusive(run)
