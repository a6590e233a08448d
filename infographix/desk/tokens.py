"""The article as numbered words. The browser points at these and never counts characters."""

import hashlib
from bisect import bisect_left, bisect_right
from functools import cached_property
from itertools import pairwise
from typing import Any

from extractor.facts import ROLES, Analysis, Span
from infographix.editing.words import find_words


def digest(value: object) -> str:
    return hashlib.sha256(repr(value).encode()).hexdigest()[:16]


class Tokens:
    """The words of the text, cut again wherever the tagger's idea of a word ends inside one of ours."""

    def __init__(self, analysis: Analysis) -> None:
        self.analysis = analysis
        self.words = list(find_words(analysis.text))
        spans = [span for figure in analysis.figures for span in (figure, *map(figure.span, ROLES)) if span]
        cuts = []
        for edge in sorted({edge for span in spans for edge in (span.start, span.end)}):
            at = self._first_after(edge)
            if at < len(self.words) and self.words[at][0] < edge:
                self.words[at : at + 1] = [(self.words[at][0], edge), (edge, self.words[at][1])]
                cuts.append(edge)
        self.digest = digest((analysis.text, analysis.sentences, cuts))

    def covering(self, span: Span) -> tuple[int, int] | None:
        """The first and last word of a span, or None for a typed one."""
        first, last = self._first_after(span.start), bisect_left(self.words, span.end, key=lambda word: word[0]) - 1
        return (first, last) if span.text and first <= last else None

    def sentence_starting(self, index: int) -> int:
        """The first word of one of the analysis's sentences."""
        return self._first_after(self.analysis.sentences[index][0])

    def to_json(self) -> dict[str, Any]:
        """A word is [text, start, end]. Paragraphs and sentences are given by their first words."""
        text = self.analysis.text
        return {
            "words": [(text[start:end], start, end) for start, end in self.words],
            "paragraphs": self._paragraphs,
            "sentences": sorted({*self._paragraphs, *self._sentences}),
        }

    def _first_after(self, offset: int) -> int:
        return bisect_right(self.words, offset, key=lambda word: word[1])

    @cached_property
    def _sentences(self) -> set[int]:
        return {self._first_after(start) for start, _ in self.analysis.sentences} - {len(self.words)}

    @cached_property
    def _paragraphs(self) -> list[int]:
        """A lone line break inside a sentence is only hard wrapping."""
        firsts = [0]
        for index, ((_, end), (start, _)) in enumerate(pairwise(self.words), 1):
            breaks = len(f"{self.analysis.text[end:start]}.".splitlines()) - 1
            if breaks > 1 or (breaks and (index in self._sentences or not self._sentences)):
                firsts.append(index)
        return firsts
