"""Where in an article a figure stands, and the words around it."""

import re
from bisect import bisect_right
from dataclasses import dataclass
from itertools import accumulate, pairwise

from extractor.facts import Analysis, Span

REACH = 400  # characters read on either side of a figure, which keeps one endless sentence from costing much
# Only for an Analysis that records no sentences, such as one written by hand.
SENTENCE = re.compile(
    r"\S(?:[^\n.!?]|[.!?](?![\"”’)]*\s+[\"“‘(]?[A-Z\d])|(?:(?<=\b[A-Z])|(?<=\bvs)|(?<=\b[MD]r))\.)*[.!?]?[\"”’)]*"
)
ITEM_END = re.compile(r"([,;:%\d]|[,;] (and|or))\s*$")
BULLET = re.compile(r"[-–•*·]\s")


@dataclass(frozen=True)
class Spot:
    offset: int
    sentence: int
    paragraph: int  # the lines of a list count as one
    before: str  # the sentence up to the figure
    after: str
    listed: bool  # on a later line of a list


class Passages:
    def __init__(self, analysis: Analysis) -> None:
        self.text = analysis.text
        self.bounds = sorted(analysis.sentences) or [found.span() for found in SENTENCE.finditer(self.text)] or [(0, 0)]
        self._starts = [start for start, _ in self.bounds]
        self._paragraphs = [0, *accumulate(self._breaks(*pair) for pair in pairwise(self.bounds))]

    def spot(self, span: Span) -> Spot:
        number = self.number_at(span.start)
        start, end = self.bounds[number]
        before = self.text[max(start, span.start - REACH) : span.start]
        after = self.text[span.end : min(end, span.end + REACH)]
        paragraph = self._paragraphs[number]
        new_line = "\n" in self.text[max(self.bounds[number - 1][1] - 2, start - 9, 0) : start]
        listed = number > 0 and new_line and paragraph == self._paragraphs[number - 1]
        return Spot(span.start, number, paragraph, squeezed(before), squeezed(after), listed)

    def number_at(self, offset: int) -> int:
        return max(bisect_right(self._starts, offset) - 1, 0)

    def paragraph_of(self, sentence: int) -> int:
        return self._paragraphs[sentence]

    def sentence(self, number: int) -> str:
        if not 0 <= number < len(self.bounds):
            return ""
        start, end = self.bounds[number]
        return squeezed(self.text[start : min(end, start + 2 * REACH)]).strip()

    def lead_in(self, spot: Spot) -> str:
        """The sentence before this one, if it is in the same paragraph or is a heading."""
        earlier = self.sentence(spot.sentence - 1)
        heading = len(earlier) < 60 and not earlier.endswith((".", "?", "!", '"', "”"))
        return earlier if heading or self._paragraphs[spot.sentence - 1] == spot.paragraph else ""

    def preceding(self, span: Span, reach: int = 60) -> str:
        """The words before a span in its sentence. A label that an editor typed has none."""
        start = max(self.bounds[self.number_at(span.start)][0], span.start - reach)
        return squeezed(self.text[start : span.start]) if span.text else ""

    def between(self, first: Span, second: Span) -> str | None:
        """The words between two spans that stand in that order in one sentence."""
        ordered = first.text and second.text and 0 <= second.start - first.end <= REACH
        if not ordered or self.number_at(first.start) != self.number_at(second.start):
            return None
        return squeezed(self.text[first.end : second.start])

    def _breaks(self, first: tuple[int, int], second: tuple[int, int]) -> int:
        end = first[0] + len(self.text[first[0] : first[1]].rstrip())
        if "\n" not in self.text[end : second[0]]:
            return 0
        listed = ITEM_END.search(self.text[max(end - 8, 0) : end]) or BULLET.match(self.text, second[0])
        return 0 if listed else 1


def squeezed(text: str) -> str:
    return text if text.isprintable() and "  " not in text else re.sub(r"\s+", " ", text)
