"""Sentences of a cleaned text."""

import re
from collections.abc import Sequence

from spacy.pipeline import Sentencizer

from extractor.facts import Figure
from extractor.reading.words import english


def find_sentences(text: str, figures: Sequence[Figure]) -> tuple[tuple[int, int], ...]:
    split = Sentencizer()
    return tuple(
        (line.start() + sentence.start_char, line.start() + sentence.end_char)
        for line in re.finditer(r".+", text)
        for sentence in split(english().make_doc(line[0])).sents
    )
