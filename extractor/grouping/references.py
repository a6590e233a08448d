"""Matches parts, following what an abbreviation, a pronoun or a left-out object refers to."""

from __future__ import annotations

import re
from collections.abc import Hashable
from typing import TYPE_CHECKING

from extractor.grouping import vocabulary
from extractor.grouping.lexicon import AUXILIARIES, DETERMINERS, PREPOSITIONS, is_noun, tenses
from extractor.grouping.meaning import NOT, Terms, terms_in, terms_of
from extractor.grouping.passages import Passages

if TYPE_CHECKING:
    from extractor.grouping.shares import Share

NEIGHBOURS = 12  # how many shares back a reference may reach
OPENER = re.compile(r"^(?:(?:and|but|yet|now|although|while|however|meanwhile|still|also)\b,? )+", re.I)
VIEWS_OF = re.compile(r"^.{0,40}?\b(?:views?|opinions?|evaluations?|ratings?|attitudes?) (?:of|about|towards?) ", re.I)
FULL_NAME = re.compile(r"(?:[A-Z][\w.'’-]+ ){1,3}([A-Z][\w'’-]*[^\Ws])")
COMPASS = re.compile(r"\b(North|South|East|West|New|Central|Upper|Lower)")


class Abbreviations:
    """Those that the article defines, as in "Korea First Bank (KFB)"."""

    def __init__(self, text: str) -> None:
        self._long = {}
        for found in re.finditer(r"\(([A-Z]{2,6})s?\)", text):
            words = text[max(found.start() - 100, 0) : found.start()].split()
            initials = [at for at, word in enumerate(words) if word not in ("of", "and", "for", "the")][
                -len(found[1]) :
            ]
            if "".join(words[at][0] for at in initials).upper() == found[1]:
                self._long[found[1]] = " ".join(words[initials[0] :])

    def expand(self, words: str) -> str:
        if not self._long:
            return words
        return re.sub(r"\b([A-Z]{2,6})s?\b", lambda found: self._long.get(found[1], found[0]), words)


def link_parts(shares: list[Share], passages: Passages) -> list[Hashable]:
    """A key for each share's part, equal where the parts mean the same."""
    surnames = {share.part_words for share in shares if share.part_words.istitle() and " " not in share.part_words}
    keys: list[Hashable] = []
    for place, share in enumerate(shares):
        start = max(place - NEIGHBOURS, 0)
        earlier = list(zip(shares[start:place], keys[start:place], strict=True))[::-1]
        name = FULL_NAME.fullmatch(share.part_words)
        if not share.figure.part:
            keys.append(None)
        elif (repeated := _repeated(share, earlier)) is not None:
            keys.append(repeated)
        elif share.meaning.leans:
            keys.append(_resolved(share, earlier, shares[place + 1 : place + NEIGHBOURS], passages))
        elif name and name[1] in surnames and not COMPASS.search(name[0]):
            keys.append((terms_of(name[1]), ()))
        else:
            keys.append(_plain(share))
    return keys


def _plain(share: Share) -> Hashable:
    return share.meaning.terms, share.meaning.order


def _repeated(share: Share, earlier: list[tuple[Share, Hashable]]) -> Hashable:
    """The key of a part that this one reuses: the same span, give or take a word, or a shortening of it."""
    part, terms = share.figure.part, share.meaning.terms
    assert part is not None
    for other, key in earlier:
        its_part, its_terms = other.figure.part, other.meaning.terms
        if its_part is None:
            continue
        if its_part == part:
            return key
        if other.row == share.row or (NOT in terms) != (NOT in its_terms):
            continue
        if part.overlaps(its_part) and (terms <= its_terms or its_terms <= terms):
            return key
        dropped = its_terms - terms
        shortened = terms and terms < its_terms and not dropped & terms_in(vocabulary.DEGREES | {"only"})
        opens_alike = terms_of(share.part_words.split(" ")[0]) == terms_of(other.part_words.split(" ")[0])
        listed = re.search(r",| or | and ", other.part_words)
        if shortened and opens_alike and not listed and other.spot.sentence == share.spot.sentence:
            return key
    return None


def _resolved(share: Share, earlier: list[tuple[Share, Hashable]], later: list[Share], passages: Passages) -> Hashable:
    """The key of a part that cannot be understood alone: that of a fuller one nearby, or else one of its own."""
    terms, spot = share.meaning.terms, share.spot
    topic = _topic(share, passages)
    nearby = [*earlier, *((other, _plain(other)) for other in later if not other.meaning.leans)]
    for other, key in nearby:
        distance = abs(other.spot.sentence - spot.sentence)
        beside = distance == 0 or (distance == 1 and other.spot.paragraph == spot.paragraph)
        follows = beside and other.spot.offset < spot.offset
        if not other.figure.part or distance > 3:
            continue
        if follows and other.row != share.row and terms <= terms_in(vocabulary.REPORTING):
            return key  # "say the same"
        if other.meaning.leans:
            same_topic = not distance or not topic or topic == _topic(other, passages)
            if other.meaning.terms == terms and same_topic and (beside or (topic and distance < 3)):
                return key
            if other.meaning.terms == terms and same_topic and _mirrors(share, other, earlier):
                return key
        elif terms and terms < other.meaning.terms and (NOT in terms) == (NOT in other.meaning.terms):
            named = other.meaning.terms - terms
            about = topic and (topic <= named or named <= topic)
            if about or (follows and other.row != share.row and (not topic or named & topic)):
                return key
    return "passage", share.index


def _mirrors(share: Share, other: Share, earlier: list[tuple[Share, Hashable]]) -> bool:
    """True of the second "disapprove" in "...approve of X and ... disapprove", said of two groups."""
    firsts = [
        next((key for one, key in reversed(earlier) if one.spot.sentence == it.spot.sentence and one is not it), None)
        for it in (share, other)
    ]
    return firsts[0] is not None and firsts[0] == firsts[1]


def _topic(share: Share, passages: Passages) -> Terms:
    return terms_of(subject_of(share, passages))


def subject_of(share: Share, passages: Passages) -> str:
    """The subject of the share's sentence, or of the one before: the likeliest thing for a pronoun to mean."""
    lead_in = passages.lead_in(share.spot)
    for opening in (share.spot.before, "" if re.search(r"\d", lead_in) else lead_in):
        subject = _subject(opening)
        if subject and not terms_of(subject) & ((share.whole or frozenset()) | terms_in(vocabulary.SAMPLE)):
            return subject
    return ""


def _subject(opening: str) -> str:
    words = VIEWS_OF.sub("", OPENER.sub("", opening)).split(" ")[:9]
    if words[0].lower() in PREPOSITIONS:
        return " ".join(words[1:]).split(",")[0] if words[0].lower() == "on" else ""
    for place, word in enumerate(words):
        if not word.replace("-", "").isalpha():
            break
        after_plural = place and words[place - 1].endswith("s") and words[place - 1].lower() not in DETERMINERS
        if place and (word in AUXILIARIES or (tenses(word) and (after_plural or not is_noun(word)))):
            return " ".join(words[:place])
    return ""
