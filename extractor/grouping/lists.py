"""Groups of one whole's parts, and the grids that several such lists make."""

import re
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator
from itertools import pairwise

from extractor.grouping import vocabulary
from extractor.grouping.dates import NOW
from extractor.grouping.exclusive import is_ballot, is_neutral, is_remainder, opposition
from extractor.grouping.meaning import NOT, head_noun, terms_in
from extractor.grouping.precision import makes_100
from extractor.grouping.setting import fronted_setting
from extractor.grouping.shapes import LEAST_FILL, MOST_ROWS, Shares, date_of, partition
from extractor.grouping.shares import HEDGES, Share

CONTINUES = re.compile(r"\b(?:another|a further|an additional|followed by|next (?:came|was|were))\b[^.;]{0,40}$", re.I)
OWN_CONTEST = re.compile(r"(?: of the \w+)? in (?:his|her|hers)\b")
OPENS = re.compile(rf"[\s•*–-]*(?:(?:and|but|while|meanwhile|by contrast),? )?{HEDGES}", re.I)


def lists_in(same_whole: Shares, compared: dict[int, Shares]) -> Iterator[Shares]:
    """Runs of one whole's parts that answer one question."""
    runs: list[Shares] = []
    for sentence in partition((share for share in same_whole if share.part is not None), lambda it: it.spot.sentence):
        for question in _by_question(sentence):
            for members in _by_date(question):
                _extend(runs, members, compared)
    return (run for run in runs if len(run) > 1)


def _by_question(sentence: Shares) -> list[Shares]:
    """Parts "turnout was 60%" from "40% were women", and "20% in her race" from "5% in his"."""
    if sum(bool(OWN_CONTEST.match(share.spot.after)) for share in sentence) > 1 and is_ballot(sentence[0]):
        return [[share] for share in sentence]
    opposed = any(opposition(*pair) for pair in pairwise(sentence))
    if opposed or all(share.part_words in share.spot.before for share in sentence):
        return [sentence]
    return partition(sentence, lambda it: it.part_words in it.spot.before and _names_a_measure(it))


def _names_a_measure(share: Share) -> bool:
    return head_noun(share.part_words) in vocabulary.PROPORTIONS


def _by_date(sentence: Shares) -> Iterator[Shares]:
    """One sentence's shares of a whole, parted so that no run holds a part twice or mixes dates."""
    dates = {share.when for share in sentence} - {None}
    repeats = len({share.part for share in sentence}) < len(sentence)
    for members in [sentence] if len(dates) <= 1 and not repeats else partition(sentence, date_of):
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
    if (
        first.meaning.points_out
        or not same_paragraph
        or len(members) > 1
        or any(len(compared[it.index]) > 1 for it in (last, first))
    ):
        return False
    if first.figure.whole == last.figure.whole and (first.whole is None or OPENS.fullmatch(first.spot.before)):
        return True  # it leaves its whole to the sentence before
    shared = first.meaning.terms & last.meaning.terms - terms_in(vocabulary.REPORTING) - {NOT}
    alone = len(run) == 1 or run[-2].spot.sentence != last.spot.sentence
    echoes = shared and 2 * len(shared) >= min(len(first.meaning.terms), len(last.meaning.terms), 4)
    return alone and (bool(echoes) or first.part_words.split()[:3] == last.part_words.split()[:3])


def grids_of(lists: list[Shares]) -> Iterator[Shares]:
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
