"""An article as the chart writers read it: its facts, and its words in the case and shape that a sentence needs."""

import datetime
import re
from collections import defaultdict
from collections.abc import Callable, Hashable
from functools import cached_property
from typing import Any, TypeVar

from extractor.facts import Analysis, Group, Span
from extractor.grouping.lexicon import is_common, word_set
from extractor.grouping.passages import Passages
from extractor.grouping.regrouping import charted
from extractor.grouping.shares import Share, read_share, read_shares

T = TypeVar("T")
# The lexicon knows these as common words too, but alone in the news they are names.
NAMES = word_set("China Turkey Chile Guinea Jersey Wales Bath Hull Cork Labour Congress Apple Shell Trump Bush")
COMPARATIVES = word_set("Younger Older Richer Poorer Larger Smaller Bigger Higher Lower")


class Article:
    def __init__(self, analysis: Analysis, date: datetime.date | None) -> None:
        self.analysis = analysis
        self.date = date
        self._kept: dict[Hashable, Any] = {}
        self.passages = Passages(analysis)
        self.shares = read_shares(analysis, self.passages)
        read = {share.index for share in self.shares if share.figure.restates is None}
        self.pointers = {it.index: target for it in self.shares if (target := it.figure.restates) in read}
        self._facts = {share.index: share for share in charted(self.shares, self.pointers)}
        self.mentions: defaultdict[int | None, list[Share]] = defaultdict(list)
        self.users: defaultdict[Span | None, list[Share]] = defaultdict(list)  # of each part
        self.sentences: defaultdict[int, list[Share]] = defaultdict(list)
        self.statements: defaultdict[object, list[Share]] = defaultdict(list)
        for share in self.shares:
            self.mentions[self.pointers.get(share.index, share.index)].append(share)
            self.users[share.figure.part].append(share)
            self.sentences[share.spot.sentence].append(share)
            if share.index in self._facts:
                self.statements[share.row, share.part].append(share)

    def members(self, group: Group) -> list[Share]:
        """A group from a file may hold a figure that grouping would have left out; it is read on its own."""
        shares = [
            self._facts.get(index) or read_share(index, self.analysis.figures[index], self.passages)
            for index in dict.fromkeys(group.figures)
        ]
        return sorted(shares, key=lambda share: share.spot.offset)

    def once(self, key: Hashable, work_out: Callable[[], T]) -> T:
        """Keeps a result that the headline, labels and subtitle all ask for."""
        if key not in self._kept:
            self._kept[key] = work_out()
        return self._kept[key]

    def inline(self, span: Span | None) -> str:
        """A span's words without the capital that they have only because they open a sentence."""
        return self.once(span, lambda: self._inline(span)) if span else ""

    def _inline(self, span: Span) -> str:
        words = _closed(re.sub(r"(?<=\w-) (?!and |or |to )", "", " ".join(span.reads.split())))
        words = re.sub(r"(?<= [A-Z])\.$", "", words)  # "hepatitis C." ends its sentence
        first, second, *_ = [*re.split(r"[ /-]|['’]", words), ""]
        opens = span.text and not re.search(r"\w", self.passages.preceding(span))
        if opens and first.istitle() and not second[:1].isupper() and first not in self._names and words not in NAMES:
            return words[0].lower() + words[1:] if is_common(first.lower()) or first in COMPARATIVES else words
        return words

    def preceding(self, span: Span) -> str:
        return self.passages.preceding(span)

    def following(self, span: Span) -> str:
        """The rest of a span's sentence."""
        return self.passages.spot(span).after if span.text else ""

    @cached_property
    def _names(self) -> frozenset[str]:
        return frozenset(re.findall(r"(?<=[a-z,] )[A-Z][a-z]+\b(?! [A-Z])", self.analysis.text))


def _closed(words: str) -> str:
    """A span stops short of its last punctuation, which may be a closing quote or bracket."""
    for opening, closing in ("()", "“”"):
        words += closing * (words.count(opening) > words.count(closing))
        words = opening * (words.count(closing) > words.count(opening)) * (opening != "(") + words
    return words + "’" * bool(re.search(r"‘(?:[^’]|’\w)*$", words)) + '"' * (words.count('"') % 2 and ' "' in words)


def capitalised(words: str) -> str:
    first = words.split(" ")[0]
    return words if first[1:] != first[1:].lower() and "-" not in first else words[:1].upper() + words[1:]


def listed(items: list[str]) -> str:
    return " and ".join(filter(None, (", ".join(items[:-1]), *items[-1:])))
