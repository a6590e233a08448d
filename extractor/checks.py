"""The four warnings about the copy. A false alarm costs more than a miss, so each asks for clear evidence."""

from __future__ import annotations

import re
from collections.abc import Iterator

from extractor.facts import Analysis, Check, Figure
from extractor.grouping import vocabulary
from extractor.grouping.lexicon import AUXILIARIES, is_plural, tenses, word_set
from extractor.grouping.meaning import head_noun, is_people, term, terms_in
from extractor.grouping.passages import Passages
from extractor.grouping.precision import FRACTION_SLACK, agree, is_fraction, least_total, qualified, vagueness
from extractor.grouping.restating import asides
from extractor.grouping.setting import same_setting
from extractor.grouping.shapes import partition, rows_of
from extractor.grouping.shares import Share

COLLECTIVES = word_set("vote electorate population public workforce staff class audience sample")
OF_WHOM = re.compile(r" of (?:all |the |its |their |our )*([^,.;:()]+)")
A_LEVEL = re.compile(
    r"\b(?:at|to|by|below|above|between|reach\w*|hit|exceed\w*|worth|equal\w*|is|was|are|were) (?:\w+ ){0,2}$"
)


def check_copy(analysis: Analysis, shares: list[Share], passages: Passages) -> tuple[Check, ...]:
    """`analysis` has its groups and restatements; `shares` are all its shares, restatements among them."""
    found = [
        *_over_100(analysis, shares),
        *_conflicts(analysis, shares, passages),
        *_mismatches(shares, passages),
        *_impossibles(analysis, passages),
    ]
    return tuple(sorted(dict.fromkeys(found), key=lambda check: analysis.figures[check.figures[0]].start))


def _said(figure: Figure) -> str:
    return qualified(figure, f"{figure.value:g}%" if figure.value_edited else figure.reads.lower())


def _over_100(analysis: Analysis, shares: list[Share]) -> Iterator[Check]:
    by_index = {share.index: share for share in shares}
    for group in analysis.groups:
        for row in rows_of([by_index[index] for index in group.figures], group.by) if group.exclusive else ():
            figures = [share.figure for share in row if not share.nested]
            if least_total(figures) > 100 + 1e-9:
                total = round(sum(figure.value for figure in figures), 2)
                sum_words = " + ".join(map(_said, figures))
                message = f"These parts rule each other out, yet add up to {total:g}%: {sum_words}."
                yield Check("over_100", tuple(share.index for share in row), message)


def _conflicts(analysis: Analysis, shares: list[Share], passages: Passages) -> Iterator[Check]:
    stated = [share for share in shares if share.part is not None and analysis.figures[share.index].restates is None]
    for same in partition(stated, lambda share: (share.row, share.part)):
        # Two values in one sentence are a contrast that the writer means, so the words must be missing something.
        if len({share.spot.sentence for share in same}) < len(same):
            continue
        for place, later in enumerate(same):
            earlier = next((it for it in same[max(place - 3, 0) : place] if _conflict(it, later, passages)), None)
            if earlier:
                fact = ": ".join(filter(None, (later.whole_words, later.part_words)))
                message = f"“{fact}” is given as {_said(earlier.figure)} and later as {_said(later.figure)}."
                yield Check("conflict", (earlier.index, later.index), message)


def _conflict(earlier: Share, later: Share, passages: Passages) -> bool:
    if agree(earlier.figure, later.figure) or earlier.meaning.terms != later.meaning.terms:
        return False
    for share in (earlier, later):
        whole, part = share.figure.whole, share.figure.part
        spans = [span for span in (whole, part) if span and span.text]
        borrowed = any(passages.number_at(span.start) != share.spot.sentence for span in spans)
        unnamed = whole is None and head_noun(share.part_words) not in vocabulary.PROPORTIONS
        if borrowed or unnamed or share.meaning.leans:
            return False
    return same_setting(earlier, later, passages, strictly=True)


def _mismatches(shares: list[Share], passages: Passages) -> Iterator[Check]:
    for first, second in asides(shares, passages):
        exact, vague = sorted((first.figure, second.figure), key=vagueness)
        distance = abs(exact.value - vague.value)
        if agree(exact, vague) or (not is_fraction(vague) and distance <= FRACTION_SLACK):
            continue
        if distance > FRACTION_SLACK:
            message = f"“{_said(vague)}” and {_said(exact)} are {round(distance, 1):g} points apart."
        else:
            message = f"{_said(exact)} is not “{_said(vague)}”."
        yield Check("mismatch", (first.index, second.index), message)


def _impossibles(analysis: Analysis, passages: Passages) -> Iterator[Check]:
    for index, figure in enumerate(analysis.figures):
        if figure.value > 100 and not figure.dismissed and (whole := _counted(figure, passages)):
            yield Check("impossible", (index,), f"{_said(figure)} of {whole} is more than all of them.")


def _counted(figure: Figure, passages: Passages) -> str | None:
    """The people or things that a figure counts. "120% of GDP" counts none: it measures against a yardstick."""
    spot = passages.spot(figure)
    words = found[1].split()[:10] if (found := OF_WHOM.match(spot.after)) else []
    for place, word in enumerate(word.lower() for word in words):
        phrase = " ".join(words[: place + 1])
        rest = [later.lower() for later in words[place + 1 :]]
        if rest and is_plural(rest[0]) and not tenses(rest[0]) and rest[0] not in AUXILIARIES:
            continue
        if term(word) in terms_in(vocabulary.MEASURES) and not is_people(word):
            return None
        if word in COLLECTIVES or (is_plural(word) and word not in AUXILIARIES and not word.endswith(("'s", "’s"))):
            acts = any(later in AUXILIARIES or tenses(later) for later in rest) and not A_LEVEL.search(spot.before)
            is_share = figure.kind == "share" and not spot.before.endswith(" at ")
            return phrase if acts or is_share or word == "vote" else None
    whole = figure.whole.reads if figure.whole and figure.kind == "share" and not words else ""
    return whole if is_people(whole) or head_noun(whole) in COLLECTIVES else None
