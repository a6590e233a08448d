"""Each share with what its whole, part and date mean, read in the light of its passage."""

import re
from collections import Counter
from collections.abc import Hashable
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import groupby, pairwise

from extractor.facts import Analysis, Figure
from extractor.grouping.dates import EARLIER, MONTH, NOW, YEAR, Moment, moment_of
from extractor.grouping.meaning import Meaning, Terms, head_noun, is_everyone, part_meaning, whole_terms
from extractor.grouping.passages import Passages, Spot
from extractor.grouping.references import Abbreviations, link_parts

NAME = r"[A-Z][\w'’.-]*(?: (?:of |and |the |upon )*[A-Z][\w'’-]*)*"
HEDGES = r"(?:(?:only|just|some|about|around|nearly|almost|roughly|over|under|fully|(?:more|less|fewer) than) )*"
PLACE = re.compile(
    rf"(?:(?:^|[,;:] |\b(?:[Bb]ut|[Aa]nd|while|whereas|that|when) )(?:[Ii]n|[Aa]cross) |\bin (?=[^%]* where ))"
    rf"((?:the )?{NAME})(?:, the [\w ]+)?,? (?:where |however, |(?:of|among) [^,]+, )?{HEDGES}$"
)
RANKED_PLACE = re.compile(
    rf"(?:[^,%]{{1,30}}, )?({NAME}) (?:was|is|had|has|became) the [^,%]*"
    r"\b(?:area|region|city|town|county|state|country|borough|district|"
    rf"(?:highest|lowest) (?:percentage|proportion) of)\b[^%]* (?:with|where|in which) {HEDGES}$"
)
POINTING = ("its", "their", "his", "her", "this", "that", "these", "such")
SUBSET = re.compile(rf"\b(?:of|among) (?:those|these|them|whom|which|that (?:group|number|total)),? {HEDGES}$", re.I)
SUBSET_AFTER = re.compile(r" of (?:them|whom|which|these|those)\b(?! (?:who|with|in|aged?|\w+ed|\d))")
INCLUDED = re.compile(r"\b(?:including|includes?|included|led by|of which|of whom)\b[^;:]*$", re.I)
THOSE_ASKED = re.compile(r"those (?:asked|questioned|polled|surveyed)")
CONDITION = re.compile(
    r"\b[Ee]xcluding ([a-z]+(?: (?!the |an? )[a-z]+){0,3}?)(?=,| the )|\b[Oo]nce ([a-z ]+) (?:were|are) excluded"
)
BEFORE_THAT = re.compile(r"\b(?:earlier|before|previous|prior)", re.I)
DATE_BEFORE = re.compile(rf"\b(today|now) {HEDGES}$", re.I)
DATE_AFTER = re.compile(r" (?:in )?(today|now|then|last year|[12]\d{3})\b")
REMAINDER = re.compile(rf"\b(?:remaining|remainder|the rest|the other|the balance)\b[ (,–—-]*{HEDGES}$", re.I)
CHANGING = r"\b(?:up|down|r[io]se\w*|rising|f[ae]ll\w*|gr[eo]w\w*|(?:in|de)creas\w+|declin\w+|drop\w*|jump\w*|climb\w*"
CHANGING += r"|doubl\w+|halv\w+|slip\w*|shr[aiu]nk|soar\w*|surg\w+|plung\w+|improv\w+|went|gone)\b"
FROM = re.compile(rf"{CHANGING}[^;]*\bfrom {HEDGES}$", re.I)


@dataclass(frozen=True)
class Share:
    index: int
    figure: Figure
    spot: Spot
    whole: Terms | None  # None where the article gives none; empty where it means everyone
    meaning: Meaning
    when: Moment | None
    part: Hashable = None  # equal for parts that match; None where the article gives none
    place: str = ""  # from "In Leeds, 40% of homes", where the whole leaves it out
    when_words: str = ""
    condition: str = ""  # what its sentence says was left out of the count
    nested: bool = False  # lies inside the share before it
    rebased: bool = False  # "of those, 40%": its true whole is the share before it, not the whole it was given

    @property
    def row(self) -> tuple[Terms | None, Moment | None]:
        return self.whole, self.when

    @property
    def whole_words(self) -> str:
        words = self.figure.whole.reads if self.figure.whole else ""
        return f"{words} in {self.place}" if words and self.place else words or self.place

    @property
    def part_words(self) -> str:
        return self.figure.part.reads if self.figure.part else ""

    @property
    def whole_leans(self) -> bool:
        """True of "its revenue" and "those sales", which do not say whose or which."""
        first, second, *_ = [*self.whole_words.lower().split(), "", ""]
        return first in POINTING or (first == "those" and head_noun(f"{first} {second}") != "those")

    @cached_property
    def sentence_words(self) -> str:
        return self.spot.before + self.figure.reads + self.spot.after


def is_impossible(figure: Figure) -> bool:
    return figure.value < 0 or max(figure.value, figure.high or 0) > 100


def read_shares(analysis: Analysis, passages: Passages) -> list[Share]:
    """The shares that can be drawn, in reading order."""
    abbreviations = Abbreviations(analysis.text)
    shares: list[Share] = []
    for index, figure in sorted(enumerate(analysis.figures), key=lambda pair: pair[1].start):
        if figure.kind == "share" and not figure.dismissed and not is_impossible(figure):
            previous = shares[-1] if shares else None
            shares.append(_read(index, figure, passages.spot(figure), previous, abbreviations))
    parts = link_parts(shares, passages)
    shares = [
        replace(share, part=(part, share.condition) if part and share.condition else part)
        for share, part in zip(shares, parts, strict=True)
    ]
    sentences = [list(members) for _, members in groupby(shares, lambda share: share.spot.sentence)]
    years = _named_years(sentences)
    dated = [share for members in sentences for share in _dated(members, years)]
    return dated[:1] + [_anchored(share, previous) for previous, share in pairwise(dated)]


def read_share(index: int, figure: Figure, passages: Passages) -> Share:
    """One figure, with no regard to the others."""
    return replace(_read(index, figure, passages.spot(figure), None, Abbreviations("")), part=figure.part)


def _read(index: int, figure: Figure, spot: Spot, previous: Share | None, abbreviations: Abbreviations) -> Share:
    whole = whole_terms(abbreviations.expand(figure.whole.reads)) if figure.whole else None
    meaning = part_meaning(abbreviations.expand(figure.part.reads)) if figure.part else Meaning()
    follows = previous if previous and spot.sentence - previous.spot.sentence <= 1 else None
    place = _place(figure, spot, follows)
    if follows and not place and _renames(figure, spot, follows) and follows.meaning != meaning:
        whole = follows.whole
    condition = CONDITION.search(spot.before)
    if place:
        whole = (whole or frozenset()) | whole_terms(place)
    subset = bool(SUBSET.search(spot.before[-60:]) or SUBSET_AFTER.match(spot.after))
    rebased = bool(subset and follows and follows.whole == whole and not follows.rebased)
    if rebased:
        whole = (whole or frozenset()) | {f"within {index}"}
    elif (
        follows and follows.rebased and follows.spot.sentence == spot.sentence and follows.figure.whole == figure.whole
    ):
        whole, rebased = follows.whole, True
    since = spot.before[-(figure.start - follows.figure.end) - 1 :] if follows else ""
    return Share(
        index,
        figure,
        spot,
        whole,
        meaning,
        when=moment_of(figure.when.reads) if figure.when else None,
        place=place,
        condition=condition[1] or condition[2] if condition else "",
        when_words=_date_words(figure.when.reads, spot) if figure.when else "",
        nested=bool(INCLUDED.search(since) or re.search(r"\balone\b", since + spot.after[:20])),
        rebased=rebased,
    )


def _date_words(words: str, spot: Spot) -> str:
    if " and " in words and f"etween {words}" in spot.before + spot.after:
        return f"between {words}"
    return re.sub(r"^(?:[Hh]is|[Hh]er|[Ii]ts|[Tt]heir) |['’]s$", "", words)


def _renames(figure: Figure, spot: Spot, previous: Share) -> bool:
    """Whether a whole is the one before it in other words: "adults", then "the population" or "those asked"."""
    if previous.whole is None or spot.after.startswith(" of all"):
        return False
    if not figure.whole:
        return bool(REMAINDER.search(spot.before[-50:]))
    same_sentence = previous.spot.sentence == spot.sentence
    if same_sentence and THOSE_ASKED.fullmatch(figure.whole.reads):
        return True
    everyone = is_everyone(figure.whole.reads) and is_everyone(previous.whole_words)
    return everyone and (same_sentence or spot.listed) and not (previous.whole and whole_terms(figure.whole.reads))


def _place(figure: Figure, spot: Spot, previous: Share | None) -> str:
    found = PLACE.search(spot.before[-120:]) or RANKED_PLACE.match(spot.before)
    if not found:
        if not previous or previous.spot.sentence != spot.sentence or not figure.whole:
            return ""
        # "In Leeds, 40% of men and 30% of women" puts both in Leeds, unless the second names a place of its own.
        placed = re.search(
            r"\b(?:in|across|nationally|overall|elsewhere)\b|[A-Z]", figure.whole.reads + spot.after[:30]
        )
        return previous.place if previous.figure.whole == figure.whole or not placed else ""
    name = found[1]
    spoken_for = " ".join(span.reads for span in (figure.whole, figure.part, figure.when) if span)
    is_date = MONTH.search(name.lower()) or re.search(r"\d", name)
    return "" if is_date or not figure.whole or whole_terms(name) & whole_terms(spoken_for) else name


def _named_years(sentences: list[list[Share]]) -> dict[Moment, Moment]:
    """Finds that "five years ago" is 2010 from a sentence that uses both for its one past figure."""
    years = {}
    for members in sentences:
        past = [share for share in members if share.when not in (None, NOW)]
        if len(past) == 1 and len(members) == 2 and members[0].part == members[1].part:
            words = past[0].sentence_words
            named, ago = set(YEAR.findall(words)), re.findall(r"\w+ (?:years|decades?) ago", words)
            if len(named) == len(ago) == 1:
                year = named.pop()
                years[moment_of(ago[0])] = moment_of(year)
    return years


def _anchored(share: Share, previous: Share) -> Share:
    """In "27% in 2013, up from 21% a year earlier", the second date counts back from the first, not from today."""
    when, anchor = share.when, previous.when
    if not (when and when.ago and not when.vague and anchor and anchor.year and share.part == previous.part):
        return share
    follows = BEFORE_THAT.search(share.when_words) or FROM.search(share.spot.before[-120:])
    near = share.spot.sentence - previous.spot.sentence <= 1
    return replace(share, when=replace(anchor, year=anchor.year - when.ago)) if follows and near else share


def _has_sequel(share: Share, lines: Counter[tuple[Terms | None, Hashable]]) -> bool:
    """False of "falls from 28% in towns to 24% in cities", where it is not time that passes."""
    return lines[share.whole, share.part] > 1 or lines.total() == 1


def _dated(members: list[Share], years: dict[Moment, Moment]) -> list[Share]:
    """Fills in the dates that one sentence's wording implies."""
    dated: list[Share] = []
    lines = Counter((share.whole, share.part) for share in members)
    cells = Counter((share.row, share.part) for share in members)
    for share in members:
        # Two values cannot share a date, so a date word that touches the figure overrules the one it was given.
        beside = DATE_AFTER.match(share.spot.after) or DATE_BEFORE.search(share.spot.before)
        if beside and cells[share.row, share.part] > 1:
            share = replace(share, when=moment_of(beside[1]), when_words=beside[1])
        if share.when is not None and share.when in years:
            share = replace(share, when=years[share.when])
        elif share.when == EARLIER and len(named := set(YEAR.findall(share.spot.before))) == 1:
            year = named.pop()
            if not any(year in other.when_words for other in members if other.part == share.part):
                share = replace(share, when=moment_of(year), when_words=year)
        elif share.when is None and FROM.search(share.spot.before[-120:]) and _has_sequel(share, lines):
            share = replace(share, when=EARLIER)
        elif share.when is None and dated and dated[-1].part == share.part and dated[-1].whole != share.whole:
            repeats = any(other.whole == share.whole and other.part == share.part for other in dated[-8:])
            if not repeats and dated[-1].when != EARLIER and "from" not in dated[-1].spot.before[-16:]:
                share = replace(share, when=dated[-1].when, when_words=dated[-1].when_words)
        dated.append(share)
    return dated
