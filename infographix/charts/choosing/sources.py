"""Finds whom the article credits for a figure. With any doubt the source line stays empty."""

import re
from bisect import bisect_right
from collections import Counter
from dataclasses import dataclass

from extractor.grouping.dates import MONTH
from extractor.grouping.lexicon import is_common, word_set
from extractor.grouping.meaning import is_people
from extractor.grouping.passages import Passages
from extractor.grouping.references import Abbreviations
from extractor.grouping.shares import Share

WORD = r"(?:(?:[A-Z]\.){2,}|[A-Z][\w&-]*(?:['’]s(?= [A-Z]))?)"
NAME = rf"(?P<name>{WORD}(?:(?: (?:of|for|on|&)(?: the)? | and |[ /]){WORD}){{0,7}})"
STUDY = r"(?:survey|poll|polling|study|report|research|analysis|census|audit)"
NUMBERS = r"(?:data|figures|statistics|estimates?|results)"
MADE = r"(?:conducted|published|released|gathered|compiled|commissioned|collected|carried out)"
FINDS = r"(?:found|finds|estimate[sd]|reported|reports|surveyed|polled|suggests|shows|showed|said|says|calculate[sd])"
WHO_THEY_ARE = r"(?:(?:charity|pollsters?|think[ -]?tank|firm|consultancy|watchdog|researchers at(?: the)?) )?"
CREDITS = [
    re.compile(rf"(?m)^Sources?: *{NAME}"),
    re.compile(rf"\b[Aa]ccording to (?:(?:an?|the|new|recent|latest|official|\d{{4}}) )*{WHO_THEY_ARE}{NAME}"),
    re.compile(
        rf"(?<!to the )\b(?i:{STUDY}|{NUMBERS})\b(?: of [\w ,-]{{1,40}}?)?,?(?:(?: [\w,-]+){{0,3}}? {MADE})?"
        rf" (?:by|from) (?:the )?{WHO_THEY_ARE}{NAME}"
    ),
    re.compile(rf"\b[Tt]he (?P<name>(?:{WORD} ){{2,5}}(?:Survey|Poll|Study|Census|Barometer))\b(?! [A-Z]| of [A-Z])"),
    re.compile(rf"\b{NAME}(?:['’]s)? (?:(?:latest|new|annual|\d{{4}}) )*{STUDY}\b"),
]
# Anyone can say something or have figures, so these count only for a name that looks like an institution's.
SPEAKER = re.compile(
    rf"\b{NAME}(?: \([A-Z]+\))?(?:,? (?:which |has |also )?{FINDS}\b|(?:['’]s)? {NUMBERS}(?= {FINDS}| show|[.,]))"
)
BODIES = word_set(
    "Institute Institution Center Centre Bureau Office Department Ministry Agency Association University Foundation "
    "Council Commission Survey Research Statistics Organization Organisation Society Federation Authority Census "
    "Service Trust Union Bank Fund College Board Administration Gallup Ipsos YouGov Eurostat Pew System Poll Study"
)
OPENERS = word_set("The A An In But And Yet Its This That These Our Their Recent Official Last One Another On By")
NOT_SOURCES = re.compile(r"(?:Mr|Mrs|Ms|Dr|Prof|Table|Figure|Chart|\w+day)\b|(?:UK|US|U\.S\.|EU|British|American)$")
ANOTHER_STUDY = re.compile(
    r"\b(?:separate|another|other|rival|different|an?) (?:\w+ )?(?:survey|poll|study)|^Separately", re.I
)
OPENING = 6  # sentences in which an article names the study that it is built on
CARRIES = 3  # sentences that a credit goes on covering in its paragraph


@dataclass(frozen=True)
class Credit:
    sentence: int
    name: str


class Sources:
    def __init__(self, passages: Passages, shares: list[Share]) -> None:
        self._passages = passages
        self._abbreviations = Abbreviations(passages.text)
        self._subjects = {word for share in shares for word in f"{share.whole_words} {share.part_words}".split()}
        found = sorted(
            (match.start("name"), name)
            for pattern in (*CREDITS, SPEAKER)
            for match in pattern.finditer(passages.text)
            if (name := self._name(match))
        )
        names = sorted({name for _, name in found}, key=lambda name: (-len(name), name))[:50]
        credits = (Credit(passages.number_at(offset), _fullest(name, names)) for offset, name in found)
        self._credits = list(dict.fromkeys(credits))
        self._sentences = [credit.sentence for credit in self._credits]
        self._counts = Counter(credit.name for credit in self._credits)
        footer = CREDITS[0].search(passages.text)
        self._footer = _fullest(self._name(footer), names) if footer else ""

    def line_for(self, members: list[Share]) -> str:
        """Empty unless most of the chart's figures are credited."""
        credited = [names for share in members if (names := self._credited(share))]
        distinct = dict.fromkeys(name for names in credited for name in names)
        return "; ".join(distinct) if 3 * len(credited) >= 2 * len(members) and len(distinct) <= 3 else ""

    def _credited(self, share: Share) -> list[str]:
        sentence = share.spot.sentence
        end = bisect_right(self._sentences, sentence)
        recent = self._credits[max(end - 3, 0) : end]
        if here := [credit.name for credit in recent if credit.sentence == sentence]:
            return here
        if ANOTHER_STUDY.search(share.spot.before):
            return []
        last = recent[-1] if recent else None
        if last and sentence - last.sentence <= CARRIES:
            same_paragraph = self._passages.paragraph_of(last.sentence) == share.spot.paragraph
            if same_paragraph or re.search(rf"\b([Tt]he|[Ii]ts) (same )?{STUDY}\b", share.spot.before):
                return [last.name]
        return self._built_on(share) if self._credits else []

    def _built_on(self, share: Share) -> list[str]:
        """The study that the whole article reports, if there is one."""
        first, sentence = self._credits[0], share.spot.sentence
        early = first.sentence < max(OPENING, len(self._passages.bounds) / 8)
        if len(self._counts) > 1:
            analysed = re.search(r"\banalysis of\b.*\bdata\b", self._passages.sentence(first.sentence))
            names = [credit.name for credit in self._credits[:3] if credit.sentence == first.sentence]
            all_named = self._credits[-1].sentence < OPENING
            return names if analysed and all_named else []
        polled = is_people(share.whole_words) and sentence - first.sentence <= 2 * OPENING
        polled = polled and bool(re.search(STUDY, self._passages.sentence(first.sentence), re.I))
        own_figure = re.search(r"\bof (its|their|his|her)\b", share.figure.reads + share.spot.after[:12])
        titled = first.name.endswith(" Survey") and "respondents" in share.whole_words
        built_on_it = early and (len(self._credits) > 1 or polled or titled) and not own_figure
        return [first.name] if built_on_it or self._footer else []

    def _name(self, match: re.Match[str]) -> str:
        words = match["name"].split()
        while words and (words[0] in OPENERS or not words[0][0].isupper()):
            del words[0]
        if len(words) > 2 and words[0] in ("US", "UK") and words[1] not in BODIES - {"Pew"}:
            del words[0]
        name = " ".join(words)
        if not name or NOT_SOURCES.match(name) or MONTH.fullmatch(words[0].lower()):
            return ""
        is_body = bool(BODIES.intersection(words)) or (name.isupper() and len(name) > 2)
        start = match.start("name")
        opens = not re.search(r"[\w,] $", self._passages.text[max(start - 2, 0) : start])
        ordinary = (
            len(words) == 1 and is_common(name.lower()) and not name.isupper() and (opens or name in BODIES - {"Pew"})
        )
        is_subject = self._subjects.issuperset(words)
        if (ordinary and name != "Pew") or is_subject or (match.re is SPEAKER and not is_body):
            return ""
        return self._abbreviations.expand(name) if len(words) == 1 else name


def _fullest(name: str, names: list[str]) -> str:
    """Makes "Pew" the "Pew Research Center" that the article names elsewhere."""
    return next((full for full in names if f" {name} " in f" {full} "), name)
