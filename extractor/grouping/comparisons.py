"""Groups of one part across wholes and dates."""

import re
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator

from extractor.grouping.dates import NOW
from extractor.grouping.exclusive import dimension
from extractor.grouping.lexicon import is_common
from extractor.grouping.meaning import is_everyone, is_people
from extractor.grouping.shapes import LEAST_FILL, MOST_ROWS, Shares, date_of, grouped_by, in_chunks, partition
from extractor.grouping.shares import Share

MOST_DATES = 12
MOST_SERIES = 5
LOOKS_BACK = re.compile(r"\b(?:earlier|before|previous|prior|ago|last)\b", re.I)
OVERALL = re.compile(r"\b(?:overall|in all|in total|average|nationally)\b", re.I)


def comparisons_in(same_part: Shares) -> Iterator[Shares]:
    """Groups of one part in which no whole has two values for one date."""
    layers: list[dict[Hashable, Share]] = []
    for sentence in partition(same_part, lambda share: share.spot.sentence):
        seen: Counter[Hashable] = Counter()
        rounds = defaultdict(list)
        for share in sorted(sentence, key=lambda it: -it.figure.confidence):
            seen[share.row] += 1
            rounds[seen[share.row]].append(share)
        for members in rounds.values():
            members.sort(key=lambda share: share.spot.offset)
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
    if members[0].spot.sentence - last.spot.sentence > 1 and _are_unlike(members[0], last):
        return False
    elsewhere = members[0].spot.sentence != last.spot.sentence and members[0].whole != last.whole
    if elsewhere and (members[0].whole_leans or last.whole_leans or members[0].figure.computed != last.figure.computed):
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


def _are_unlike(one: Share, other: Share) -> bool:
    """Far apart, a firm's market share and its stake in a bank are no comparison; nor are firms and sales."""
    pair = (one, other)
    if (
        one.whole == other.whole
        or (one.whole or set()) & (other.whole or set())
        or _kind(one) == _kind(other) == "place"
    ):
        return False
    holds = [bool(it.part_words) and it.part_words in it.spot.before for it in pair]
    people = [is_people(it.whole_words) for it in pair]
    if all(holds) and (not any(people) or one.part_words[:1].isupper()):
        return True
    one_span = one.figure.part == other.figure.part
    return not one_span and not all(people) and all(it.whole_words and _kind(it) != "place" for it in pair)


def _kind(share: Share) -> str | None:
    """Ages, sexes and places are three comparisons, not one."""
    if share.whole is None or is_everyone(share.whole_words):
        return None
    placed = re.search(r"(?:^|\bin (?:the )?)[A-Z][^\d]*$", share.whole_words) and not is_people(
        share.whole_words.split(" in ")[-1]
    )
    placed = placed and not (share.whole_words[:1].isupper() and share.spot.after.startswith(" of "))
    ordinary = share.spot.before.startswith(share.whole_words) and is_common(share.whole_words.lower())
    return dimension(share.whole_words) or ("place" if placed and not ordinary else None)


def _by_shape(members: Shares) -> Iterator[Shares]:
    """One part's shares as a comparison, a trend or both; or in pieces, where they would leave a grid too empty."""
    wholes, dates = partition(members, lambda share: share.whole), partition(members, date_of)
    together = members[-1].spot.sentence - members[0].spot.sentence <= 2
    full = len(members) >= (LEAST_FILL if together else 0.75) * len(wholes) * len(dates)
    if len(wholes) == len(members):
        # A figure for "the year before" belongs beside its own whole's, unless it opens the passage and dates it all.
        dated_once = together and all(share.when is None for share in members[1:])
        for side in (
            [members]
            if dated_once or grouped_by(members) == "grid"
            else partition(members, lambda share: bool(LOOKS_BACK.search(share.when_words)))
        ):
            yield from in_chunks(side, MOST_ROWS)
    elif len(wholes) == 1:
        yield from in_chunks(members, MOST_DATES)
    elif full and len(wholes) <= MOST_ROWS and len(dates) <= MOST_SERIES + 1:
        yield members
    else:
        yield from _in_pieces(members, wholes, dates)


def _in_pieces(members: Shares, wholes: list[Shares], dates: list[Shares]) -> Iterator[Shares]:
    """First the wholes that have the same dates, then the longest trends and comparisons that are left."""
    taken: set[int] = set()
    by_whole = {line[0].whole: line for line in wholes}
    dates_of = {whole: frozenset(map(date_of, line)) for whole, line in by_whole.items()}
    blocks = partition((line[0] for line in wholes if len(line) > 1), lambda it: dates_of[it.whole])
    grids = [[it for first in block for it in by_whole[first.whole]] for block in blocks if 1 < len(block) <= MOST_ROWS]
    for grid in grids:
        taken.update(share.index for share in grid)
        yield grid
    for line in sorted(wholes + dates, key=len, reverse=True):
        left = [share for share in line if share.index not in taken]
        if len(left) > 1:
            taken.update(share.index for share in left)
            yield from in_chunks(left, MOST_ROWS)
    yield from ([share] for share in members if share.index not in taken)
