"""Puts each share in one group: with those that share its part, with those that share its whole, or in a grid."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator
from itertools import chain
from math import ceil

from extractor.facts import GroupBy
from extractor.grouping import vocabulary
from extractor.grouping.dates import NOW, Moment
from extractor.grouping.exclusive import are_exclusive, dimension, is_ballot, is_neutral, is_remainder, opposition
from extractor.grouping.lexicon import is_common
from extractor.grouping.meaning import NOT, is_everyone, is_people, terms_in
from extractor.grouping.precision import makes_100
from extractor.grouping.setting import fronted_setting
from extractor.grouping.shares import HEDGES, Share

MOST_ROWS = 9
MOST_DATES = 12
MOST_SERIES = 5
LEAST_FILL = 0.6  # of a grid's cells
CONTINUES = re.compile(r"\b(?:another|a further|an additional|followed by|next (?:came|was|were))\b[^.;]{0,40}$", re.I)
OPENS = re.compile(rf"[\s•*–-]*(?:(?:and|but|while|meanwhile|by contrast),? )?{HEDGES}", re.I)
OVERALL = re.compile(r"\b(?:overall|in all|in total|average|nationally)\b", re.I)

Shares = list[Share]


def partition(shares: Iterable[Share], key: Callable[[Share], Hashable]) -> list[Shares]:
    shelves = defaultdict(list)
    for share in shares:
        shelves[key(share)].append(share)
    return list(shelves.values())


def cluster(shares: Shares) -> list[Shares]:
    """`shares` are in reading order and hold no restatement."""
    comparisons = [block for same in partition(shares, _part_or_sentence) for block in _comparisons(same)]
    compared = {share.index: block for block in comparisons for share in block}
    lists = [run for same in partition(shares, lambda share: share.whole) for run in _lists(same, compared)]
    groups = list(_grids(lists))
    taken = {share.index for group in groups for share in group}
    for run in lists:
        if run[0].index not in taken and _beats(run, compared):
            groups += _in_chunks(run, MOST_ROWS)
            taken.update(share.index for share in run)
    for candidates in (comparisons, lists):
        for candidate in candidates:
            left = [share for share in candidate if share.index not in taken]
            for group in _comparisons(left) if candidates is comparisons else _in_chunks(left, MOST_ROWS):
                if len(group) > 1:
                    groups.append(group)
                    taken.update(share.index for share in group)
    return groups + [[share] for share in shares if share.index not in taken]


def grouped_by(members: Shares) -> GroupBy:
    if len(members) == 1:
        return "single"
    wholes, parts = len({share.whole for share in members}), len({share.part for share in members})
    dates = len({share.when for share in members})
    if parts == 1 and wholes == 1:
        return "time" if dates > 1 else "whole"
    if parts == 1:
        return "grid" if wholes < len(members) and dates > 1 else "part"
    if parts < len(members) and len({share.row for share in members}) > 1:
        return "grid"
    return "whole" if wholes == 1 else "part"


def rows_of(members: Shares, by: GroupBy) -> list[Shares]:
    """The sets of a group's shares that divide one whole at one date."""
    return [members] if by == "whole" else partition(members, lambda share: (share.whole, _date(share)))


def _part_or_sentence(share: Share) -> Hashable:
    return share.spot.sentence if share.part is None else share.part


def _comparisons(same_part: Shares) -> Iterator[Shares]:
    """Groups of one part in which no whole has two values for one date."""
    layers: list[dict[Hashable, Share]] = []
    for sentence in partition(same_part, lambda share: share.spot.sentence):
        seen: Counter[Hashable] = Counter()
        rounds = defaultdict(list)
        for share in sentence:
            seen[share.row] += 1
            rounds[seen[share.row]].append(share)
        for members in rounds.values():
            layer = next((layer for layer in layers[:-4:-1] if _fits(members, layer)), None)
            if layer is None:
                layers.append(layer := {})
            layer.update((share.row, share) for share in members)
    for layer in layers:
        members = list(layer.values())
        unnamed = [share for share in members if share.whole is None]
        if unnamed and members[0].whole is not None and not OVERALL.search(unnamed[0].spot.before):
            yield from _by_shape(unnamed)
            members = [share for share in members if share.whole is not None]
        yield from _by_shape(members)


def _fits(members: Shares, layer: dict[Hashable, Share]) -> bool:
    last = next(reversed(layer.values()))
    kinds = [{_kind(share) for share in side} - {None} for side in (members, list(layer.values())[-MOST_ROWS:])]
    if all(kinds) and not kinds[0] & kinds[1] and len(members) + len(layer) > 2:
        return False
    for share in members:
        rivals = [share.row, (share.whole, None), (share.whole, NOW)] if share.when in (None, NOW) else [share.row]
        if any(row in layer for row in rivals):
            return False
        # An undated figure and a dated one make a trend only when the article sets them side by side.
        if (share.whole, None) in layer and share.spot.sentence - layer[share.whole, None].spot.sentence > 1:
            return False
    if all(share.when is None for share in members) and last.when and members[0].spot.sentence - last.spot.sentence > 1:
        return not {share.whole for share in members} & {share.whole for share in list(layer.values())[-MOST_DATES:]}
    return True


def _kind(share: Share) -> str | None:
    """Ages, sexes and places are three comparisons, not one."""
    if share.whole is None or is_everyone(share.whole_words):
        return None
    placed = re.search(r"(?:^|\bin (?:the )?)[A-Z][^\d]*$", share.whole_words) and not is_people(
        share.whole_words.split(" in ")[-1]
    )
    return dimension(share.whole_words) or ("place" if placed and not is_common(share.whole_words.lower()) else None)


def _date(share: Share) -> Moment:
    return share.when or NOW


def _by_shape(members: Shares) -> Iterator[Shares]:
    """One part's shares as a comparison, a trend or both; or in pieces, where they would leave a grid too empty."""
    wholes, dates = partition(members, lambda share: share.whole), partition(members, _date)
    together = members[-1].spot.sentence - members[0].spot.sentence <= 2
    full = len(members) >= (LEAST_FILL if together else 0.75) * len(wholes) * len(dates)
    if len(wholes) == len(members):
        yield from _in_chunks(members, MOST_ROWS)
    elif len(wholes) == 1:
        yield from _in_chunks(members, MOST_DATES)
    elif full and len(wholes) <= MOST_ROWS and len(dates) <= MOST_SERIES + 1:
        yield members
    else:
        taken: set[int] = set()
        for line in sorted(wholes + dates, key=len, reverse=True):
            left = [share for share in line if share.index not in taken]
            if len(left) > 1:
                taken.update(share.index for share in left)
                yield from _in_chunks(left, MOST_ROWS)
        yield from ([share] for share in members if share.index not in taken)


def _in_chunks(members: Shares, most: int) -> list[Shares]:
    """Cuts a long group between paragraphs or sentences where it can, and evenly where it cannot."""
    if len(members) <= most:
        return [members] if members else []
    for key in (lambda share: share.spot.paragraph), (lambda share: share.spot.sentence):
        pieces = partition(members, key)
        if 1 < len(pieces) < len(members) / 1.5:
            chunks: list[Shares] = []
            for piece in chain.from_iterable(_in_chunks(each, most) for each in pieces):
                if chunks and len(chunks[-1]) + len(piece) < most:
                    chunks[-1] = chunks[-1] + piece
                else:
                    chunks.append(piece)
            return chunks
    size = ceil(len(members) / ceil(len(members) / (most - 1)))
    return [members[start : start + size] for start in range(0, len(members), size)]


def _lists(same_whole: Shares, compared: dict[int, Shares]) -> Iterator[Shares]:
    """Runs of one whole's parts that answer one question."""
    runs: list[Shares] = []
    for sentence in partition((share for share in same_whole if share.part is not None), lambda it: it.spot.sentence):
        for members in _by_date(sentence):
            _extend(runs, members, compared)
    return (run for run in runs if len(run) > 1)


def _by_date(sentence: Shares) -> Iterator[Shares]:
    """One sentence's shares of a whole, parted so that no run holds a part twice or mixes dates."""
    dates = {share.when for share in sentence} - {None}
    repeats = len({share.part for share in sentence}) < len(sentence)
    for members in [sentence] if len(dates) <= 1 and not repeats else partition(sentence, _date):
        seen: Counter[Hashable] = Counter()
        rounds = defaultdict(list)
        for share in members:
            seen[share.part] += 1
            rounds[seen[share.part]].append(share)
        yield from rounds.values()


def _extend(runs: list[Shares], members: Shares, compared: dict[int, Shares]) -> None:
    if is_remainder(members[0]):
        for count in range(1, min(len(runs), 4) + 1):
            joined = [share for run in runs[-count:] for share in run] + members
            near = members[0].spot.sentence - joined[0].spot.sentence <= count + 1
            if near and makes_100([share.figure for share in joined]):
                runs[-count:] = [joined]
                return
    for run in runs[:-3:-1]:
        if _continues(run, members, compared):
            run += members
            return
    runs.append(list(members))


def _continues(run: Shares, members: Shares, compared: dict[int, Shares]) -> bool:
    last, first = run[-1], members[0]
    distance = first.spot.sentence - last.spot.sentence
    parts = {share.part for share in run[-2 * MOST_ROWS :]}
    if not 0 < distance <= 2 or first.when not in (None, last.when) or any(share.part in parts for share in members):
        return False
    if fronted_setting(first) - fronted_setting(run[0]) - fronted_setting(last):
        return False
    same_paragraph = first.spot.paragraph == last.spot.paragraph
    if is_ballot(first) and (same_paragraph or distance == 1):
        return True
    if distance > 1:
        return False
    if (
        first.spot.listed
        or is_neutral(first)
        or CONTINUES.search(first.spot.before)
        or (len(run) == 1 and opposition(last, first))
    ):
        return True
    if not same_paragraph or len(members) > 1 or any(len(compared[it.index]) > 1 for it in (last, first)):
        return False
    if first.figure.whole == last.figure.whole and (first.whole is None or OPENS.fullmatch(first.spot.before)):
        return True  # it leaves its whole to the sentence before
    shared = first.meaning.terms & last.meaning.terms - terms_in(vocabulary.REPORTING) - {NOT}
    alone = len(run) == 1 or run[-2].spot.sentence != last.spot.sentence
    echoes = shared and 2 * len(shared) >= min(len(first.meaning.terms), len(last.meaning.terms), 4)
    return alone and (bool(echoes) or first.part_words.split()[:3] == last.part_words.split()[:3])


def _grids(lists: list[Shares]) -> Iterator[Shares]:
    """Lists that give the same parts for different wholes or dates."""
    open_grids: dict[Hashable, list[Shares]] = {}
    grids = []
    for run in sorted(lists, key=lambda run: run[0].spot.offset):
        if len(run) > MOST_ROWS:
            continue
        parts = {share.part for share in run}
        grid = next((open_grids[part] for share in run if (part := share.part) in open_grids), None)
        known = {share.part for share in grid[0]} if grid else set()
        alike = len(parts & known) >= max(2, LEAST_FILL * len(parts | known))
        alike = alike and grid is not None and (run[0].whole is None) == (grid[0][0].whole is None)
        if grid and alike and len(grid) < MOST_ROWS and _row(run) not in map(_row, grid):
            grid.append(run)
        else:
            grids.append(grid := [run])
            open_grids.update(dict.fromkeys(parts, grid))
    for grid in grids:
        if len(grid) > 1:
            yield [share for run in grid for share in run]


def _row(run: Shares) -> Hashable:
    return run[0].whole, next((share.when for share in run if share.when), NOW)


def _beats(run: Shares, compared: dict[int, Shares]) -> bool:
    """Whether a list makes a better chart than the comparisons that it would take figures from."""
    rival = max((compared[share.index] for share in run), key=len)
    if len(run) != len(rival):
        return len(run) > len(rival)
    spread = [len({share.spot.sentence for share in group}) for group in (run, rival)]
    return spread[0] < spread[1] or are_exclusive(run)
