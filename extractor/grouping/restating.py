"""Finds the figures that say a fact twice."""

import re
from collections import defaultdict
from collections.abc import Hashable, Iterator
from itertools import pairwise

from extractor.facts import Span
from extractor.grouping.dates import NOW
from extractor.grouping.meaning import NATIONS, NOT, terms_of, whole_terms
from extractor.grouping.passages import Passages
from extractor.grouping.precision import agree, is_fraction, rounding, vagueness
from extractor.grouping.setting import same_setting
from extractor.grouping.shares import HEDGES, Share

RECENT = 8  # earlier statements of a fact that a figure is compared with
ASIDE = re.compile(rf"(?:[(\[,—–:]| -+) ?(?:(?:or|at|that is,?|i\.e\.,?|equal to) )?{HEDGES}[~≈]?$")
ASIDE_ENDS = re.compile(r" ?(?:[)\],—–.;]|-+ |$)")
NEW_CLAUSE = re.compile(r"[;,(]|\b(?:and|but|while|whereas|than|compared|including|versus|vs|against|from)\b")


def asides(shares: list[Share], passages: Passages) -> Iterator[tuple[Share, Share]]:
    """Pairs like "half of adults (52%)", whether or not their numbers agree."""
    for place, (first, second) in enumerate(pairwise(shares)):
        gap = passages.between(first.figure, second.figure)
        opening = ASIDE.search(gap or "")
        if gap is None or not opening or not _differ_in_style(first, second):
            continue
        # Side by side, as in "three-quarters (73%)", the two are one fact whatever spans they were given.
        side_by_side = gap.strip() == "(" and agree(first.figure, second.figure)
        if _differ_in_spans(first, second) and not side_by_side:
            continue
        closed = ASIDE_ENDS.match(second.spot.after)
        if not closed and not (first.part == second.part and second.part is not None):
            continue
        rest = gap[: opening.start()]
        for words in (first.part_words, second.part_words, first.whole_words, second.whole_words):
            rest = rest.replace(words, "") if words else rest
        if agree(first.figure, second.figure) or (
            closed and not NEW_CLAUSE.search(rest) and len(rest.split()) <= 5 and not _adds_up(shares, place)
        ):
            yield first, second


def _differ_in_style(first: Share, second: Share) -> bool:
    styles = {(is_fraction(it.figure), it.figure.computed) for it in (first, second)}
    rounded = first.figure.qualifier and not second.figure.qualifier and agree(first.figure, second.figure)
    return len(styles) == 2 or bool(rounded and first.part == second.part)


def _differ_in_spans(first: Share, second: Share) -> bool:
    def apart(one: Span | None, other: Span | None) -> bool:
        return bool(one and other and not one.overlaps(other) and terms_of(one.reads) != terms_of(other.reads))

    one, other = first.figure, second.figure
    return apart(one.whole, other.whole) or apart(one.part, other.part) or apart(one.when, other.when)


def _adds_up(shares: list[Share], place: int) -> bool:
    """True of "three-quarters were young (42%) or old (33%)", where the brackets divide the fraction."""
    first, *others = shares[place : place + 5]
    others = [other for other in others if other.spot.sentence == first.spot.sentence]
    totals = (sum(other.figure.value for other in others[:count]) for count in range(2, len(others) + 1))
    return any(abs(total - first.figure.value) <= 5 for total in totals)


def restatements(shares: list[Share], passages: Passages) -> dict[int, int]:
    """Maps each figure that repeats a fact to the one that is charted for it."""
    pointers: dict[int, int] = {}

    def join(earlier: Share, later: Share) -> Share:
        kept, dropped = sorted((earlier, later), key=lambda share: vagueness(share.figure))
        pointers[dropped.index] = kept.index
        return kept

    for first, second in asides(shares, passages):
        if first.index not in pointers:
            join(first, second)
    said: defaultdict[Hashable, list[Share]] = defaultdict(list)
    for share in shares:
        if share.index in pointers or share.part is None:
            continue
        shelves = [said[share.whole, share.part], said[round(share.figure.value)], said["round"]]
        recent = {other.index: other for shelf in shelves for other in shelf[-RECENT:] if other.index not in pointers}
        candidates = recent.values()
        twin = next((other for other in candidates if _says_again(other, share, passages)), None)
        if twin is None or join(twin, share) is share:
            for shelf in shelves[: 3 if is_fraction(share.figure) else 2]:
                shelf.append(share)
    for index in pointers:
        while pointers[index] in pointers:
            pointers[index] = pointers[pointers[index]]
    return pointers


def _same_ages(first: Share, second: Share) -> bool:
    """True of "16 to 24 year olds in the UK" and "those aged 16 to 24"."""
    smaller, larger = sorted((first.whole or frozenset(), second.whole or frozenset()), key=len)
    return smaller <= larger and any(map(str.isdigit, smaller)) and larger - smaller <= NATIONS


def _says_again(first: Share, second: Share, passages: Passages) -> bool:
    one, other = first.figure, second.figure
    related = first.part == second.part or first.meaning.terms & second.meaning.terms
    if not related or not agree(one, other):
        return False
    if first.spot.sentence == second.spot.sentence:
        same_date = (first.when or NOW) == (second.when or NOW)
        return same_date and (first.whole, first.part, one.value) == (second.whole, second.part, other.value)
    same_value = one.value == other.value
    if first.when != second.when:
        dates = {first.when, second.when}
        if None not in dates or not (same_value or NOW in dates or is_fraction(one)):
            return False
    # Two equal figures of three digits are seldom chance, so looser wording will do.
    telling = same_value and rounding(one) < 0.5 and one.value >= 10 and not one.computed
    if first.whole == second.whole and first.part == second.part:
        return telling or same_setting(first, second, passages, strictly=False)
    if first.part == second.part and same_value and _same_ages(first, second):
        return True
    same_but_for_place = one.whole and other.whole and whole_terms(one.whole.reads) == whole_terms(other.whole.reads)
    if first.part == second.part and same_value and same_but_for_place and bool(first.place) != bool(second.place):
        return True
    if (
        first.condition != second.condition
        or first.meaning.leans
        or second.meaning.leans
        or first.whole is None
        or second.whole is None
    ):
        return False
    smaller, larger = sorted((first.meaning.terms, second.meaning.terms), key=len)
    if (NOT in smaller) != (NOT in larger):
        return False
    if telling:
        return (first.whole <= second.whole or second.whole <= first.whole) and 2 * len(smaller & larger) >= len(
            smaller
        )
    close = abs(one.value - other.value) <= (3 if is_fraction(one) else 0)
    return close and first.whole == second.whole and smaller <= larger and len(smaller) >= 2
