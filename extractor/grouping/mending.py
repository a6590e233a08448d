"""Mends the few slips of the tagger that the wording shows for certain. Run once, on the model's output only."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from extractor.facts import Analysis, Figure, Span
from extractor.grouping.meaning import part_meaning, terms_of
from extractor.grouping.passages import Passages
from extractor.grouping.precision import agree
from extractor.grouping.references import OPENER
from extractor.grouping.shapes import date_of, partition
from extractor.grouping.shares import HEDGES, Share, read_shares

UP_FROM = re.compile(rf"[^;\d]*, (?:up|down) from {HEDGES}")
THE_SAME = re.compile(r"[^,;%]{0,60} (?:sa(?:y|id)|do|did) the same[.,;]")
A_RUN = re.compile(r"\b(?:consecutive|successive|in a row|running)\b")
ASKED = re.compile(r"(?:asked|questioned|polled|surveyed) (?=\w)")
NEXT_CLAUSE = re.compile(r", (?:yet|but)\b")
SAY_THIS = re.compile(r"\bsa(?:y|id) (?:this|so|the same)\b")
OPENING_CLAUSE = re.compile(r"[^,:;\d]+(?=[,:;])")


def mend_spans(analysis: Analysis) -> Analysis:
    passages = Passages(analysis)
    figures: list[Figure] = []
    for figure in analysis.figures:
        if figure.kind == "share":
            figure = _with_own_clause(_without_stray_date(figure, passages), passages)
            figure = _without_asked(figure, passages)
            figure = _as_repetition(figure, figures[-1], passages) if figures else figure
        figures.append(figure)
    for index in _wrongly_borrowed(read_shares(replace(analysis, figures=tuple(figures)), passages), passages):
        figures[index] = replace(figures[index], whole=None)
    return replace(analysis, figures=tuple(figures))


def _wrongly_borrowed(shares: list[Share], passages: Passages) -> Iterator[int]:
    """Figures whose whole comes from an earlier sentence, though the next sentence gives that whole another value."""
    sentences = partition(shares, lambda share: share.spot.sentence)
    for members, following in pairwise(sentences):
        if following[0].spot.sentence != members[0].spot.sentence + 1:
            continue
        stated = {(it.whole, it.part, date_of(it)): it for it in following if not _borrows(it, passages)}
        borrowers = [share for share in members if _borrows(share, passages) and share.part is not None]
        rivals = ((share, stated.get((share.whole, share.part, date_of(share)))) for share in borrowers)
        wrong = {share.figure.whole for share, rival in rivals if rival and not agree(share.figure, rival.figure)}
        yield from (share.index for share in borrowers if share.figure.whole in wrong)


def _borrows(share: Share, passages: Passages) -> bool:
    whole = share.figure.whole
    return whole is not None and passages.number_at(whole.start) < share.spot.sentence


def _as_repetition(figure: Figure, previous: Figure, passages: Passages) -> Figure:
    """In "45% say so, up from 32%" or "while 30% of men said the same", the second has the part of the first."""
    gap = passages.between(previous, figure)
    stands_before = figure.part is None or figure.part.end <= previous.start
    repeats = gap is not None and (UP_FROM.fullmatch(gap) or THE_SAME.match(passages.spot(figure).after))
    if previous.kind != "share" or not previous.part or not stands_before or not repeats:
        return figure
    return figure if figure.whole and figure.whole.overlaps(previous.part) else replace(figure, part=previous.part)


def _without_stray_date(figure: Figure, passages: Passages) -> Figure:
    """A date in a later clause is that clause's, and "the third year running" is none."""
    if figure.when and A_RUN.search(figure.when.text):
        return replace(figure, when=None)
    gap = passages.between(figure, figure.when) if figure.when else None
    return replace(figure, when=None) if gap and NEXT_CLAUSE.search(gap) else figure


def _without_asked(figure: Figure, passages: Passages) -> Figure:
    """The "asked" of "those asked" is no part of what they said."""
    part = figure.part
    found = ASKED.match(part.text) if part and part.label is None else None
    if not part or not found or not passages.preceding(part).endswith("those "):
        return figure
    return replace(figure, part=Span(part.start + found.end(), part.end, part.text[found.end() :]))


def _with_own_clause(figure: Figure, passages: Passages) -> Figure:
    """The "this" of "say this" is the opening clause, where that puts the borrowed words to a new subject."""
    part, spot = figure.part, passages.spot(figure)
    if not part or passages.number_at(part.start) >= spot.sentence or not SAY_THIS.search(spot.before + spot.after):
        return figure
    start = passages.bounds[spot.sentence][0]
    opener = OPENER.match(passages.text[start : figure.start])
    clause = OPENING_CLAUSE.match(passages.text, start + (opener.end() if opener else 0), figure.start)
    if not clause:
        return figure
    own = Span(*clause.span(), clause[0])
    borrowed = part_meaning(part.reads).terms
    echoes = " ".join(part.reads.split()[-2:]) in clause[0] and not borrowed <= terms_of(clause[0])
    clashes = any(span and span.overlaps(own) for span in (figure.whole, figure.when))
    return replace(figure, part=own) if echoes and not clashes and "\n" not in own.text else figure
