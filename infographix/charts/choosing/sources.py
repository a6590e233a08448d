"""Finds whom the article credits for a figure. With any doubt the source line stays empty."""

import re
from bisect import bisect_right
from dataclasses import dataclass

from extractor.grouping.dates import MONTH
from extractor.grouping.lexicon import is_common, word_set
from extractor.grouping.passages import Passages, squeezed
from extractor.grouping.references import Abbreviations
from extractor.grouping.shares import Share

WORD = r"(?:(?:[A-Z]\.){2,}|[A-Z][\w&-]*(?:['’]s(?= [A-Z]))?)"
NAME = rf"(?P<name>{WORD}(?:(?: (?:of|for|on|&)(?: the)? | and |[ /]){WORD}){{0,7}})"
STUDY = r"(?:survey|poll|polling|study|report|research|analysis|data|figures|statistics|census|audit|estimates?)"
FINDS = r"(?:found|finds|estimate[sd]|reported|reports|surveyed|polled|suggests|shows|showed|said|says|calculate[sd])"
STRONG = [
    re.compile(rf"(?m)^Sources?: *{NAME}"),
    re.compile(rf"\b[Aa]ccording to (?:(?:an?|the|new|recent|latest|official|\d{{4}}) )*{NAME}"),
    re.compile(rf"\b(?i:{STUDY})\b(?:(?: [\w,-]+){{0,6}}? (?:conducted|published|released|gathered|compiled|commissioned|carried out))?"
               rf"(?: of [\w ,-]{{1,40}}?)?,? (?:by|from) (?:the )?(?:(?:charity|pollster|think ?tank|firm) )?{NAME}"),
    re.compile(rf"{NAME}(?:['’]s)? (?:(?:latest|new|annual|\d{{4}}) )*{STUDY}\b"),
]  # fmt: skip
SPEAKER = re.compile(rf"{NAME}(?: \([A-Z]+\))?,? (?:which |has |also )?{FINDS}\b")
BODIES = word_set(
    "Institute Institution Center Centre Bureau Office Department Ministry Agency Association University Foundation "
    "Council Commission Survey Research Statistics Organization Organisation Society Federation Authority Census "
    "Service Trust Union Bank Fund College Board Administration Gallup Ipsos YouGov Eurostat System Poll Study"
)
OPENERS = word_set("The A An In But And Yet Its This That These Our Their New Recent Official Last One Another On By")
NOT_SOURCES = re.compile(r"(?:Mr|Mrs|Ms|Dr|Prof|Table|Figure|Chart|\w+day)\b|(?:UK|US|U\.S\.|EU|British|American)$")


@dataclass(frozen=True)
class Credit:
    sentence: int
    name: str


class Sources:
    def __init__(self, passages: Passages, shares: list[Share]) -> None:
        self._passages = passages
        self._abbreviations = Abbreviations(passages.text)
        subjects = {words for share in shares for words in (share.whole_words, share.part_words)}
        found = sorted(
            (match.start("name"), name)
            for pattern in (*STRONG, SPEAKER)
            for match in pattern.finditer(passages.text)
            if (name := self._name(match)) and name not in subjects
        )
        names = sorted({name for _, name in found}, key=lambda name: (-len(name), name))[:50]
        self._credits = [Credit(passages.number_at(offset), _fullest(name, names)) for offset, name in found]
        self._sentences = [credit.sentence for credit in self._credits]
        self._only = self._credits[0] if len({credit.name for credit in self._credits}) == 1 else None

    def line_for(self, members: list[Share]) -> str:
        names = dict.fromkeys(name for share in members for name in self._credited(share))
        return "; ".join(list(names)[:3])

    def _credited(self, share: Share) -> list[str]:
        """Those named in the share's sentence; else the last named in its paragraph; else the article's only one."""
        sentence = share.spot.sentence
        end = bisect_right(self._sentences, sentence)
        recent = self._credits[max(end - 3, 0) : end]
        if here := [credit.name for credit in recent if credit.sentence == sentence]:
            return here
        if re.search(
            r"\b(separate\w*|another|other|rival|different) (\w+ )?(survey|poll|study)|^Separately", share.spot.before
        ):
            return []
        if recent and self._passages.paragraph_of(recent[-1].sentence) == share.spot.paragraph:
            return [recent[-1].name]
        # A lone credit speaks for the whole article only when the article is built on it, and so names it early.
        return [self._only.name] if self._only and self._only.sentence <= 5 else []

    def _name(self, match: re.Match[str]) -> str:
        words = squeezed(match["name"]).split(" ")
        while words and (words[0] in OPENERS or not words[0][0].isupper()):
            del words[0]
        name = " ".join(words)
        if not name or NOT_SOURCES.match(name) or MONTH.fullmatch(words[0].lower()):
            return ""
        is_body = bool(BODIES.intersection(words)) or (name.isupper() and len(name) > 2)
        opens = not re.search(r"[\w,] $", self._passages.text[max(match.start("name") - 2, 0) : match.start("name")])
        ordinary = len(words) == 1 and is_common(name.lower()) and not name.isupper() and (opens or name in BODIES)
        if ordinary or (match.re is SPEAKER and not is_body):
            return ""
        return self._abbreviations.expand(name) if len(words) == 1 else name


def _fullest(name: str, names: list[str]) -> str:
    """ "Pew" is the "Pew Research Center" that the article names elsewhere."""
    return next((full for full in names if f" {name} " in f" {full} "), name)
