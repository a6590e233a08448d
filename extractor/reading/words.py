"""Words, as the tagger sees them in training and in use."""

from collections.abc import Iterable
from functools import cache
from itertools import pairwise

import spacy
from spacy.language import Language
from spacy.util import compile_infix_regex

# spaCy keeps "voters—62%—agree", "45%[3]" and "2015.From" whole, which would hide a figure's or a span's edge.
EXTRA_INFIXES = (r"[—–%()\[\];“”\"]", r"(?<=\d)[.,](?=[A-Za-z])", r"(?<=[A-Za-z])[,:]")


@cache
def english() -> Language:
    """A pipeline that only tokenises, and so needs no download."""
    nlp = spacy.blank("en")
    nlp.tokenizer.infix_finditer = compile_infix_regex([*(nlp.Defaults.infixes or ()), *EXTRA_INFIXES]).finditer  # type: ignore[union-attr]
    return nlp


def word_offsets(text: str, edges: Iterable[int] = ()) -> list[tuple[int, int]]:
    """spaCy's tokens, with "do|n't" and the like kept whole, and a break at each of the `edges`."""
    words: list[tuple[int, int]] = []
    for token in english().make_doc(text):
        start, end = token.idx, token.idx + len(token)
        if words and words[-1][1] == start and text[start - 1 : start + 1].isalnum():
            start = words.pop()[0]
        if not token.is_space:
            words.append((start, end))
    cuts = sorted(set(edges))
    return [pair for start, end in words for pair in pairwise([start, *(c for c in cuts if start < c < end), end])]
