"""Words, as the tagger sees them in training and in use."""

from functools import cache

import spacy
from spacy.language import Language
from spacy.util import compile_infix_regex

# spaCy keeps "voters—62%—agree", "45%[3]" and "2015.From" whole, which would hide a figure's or a span's edge.
EXTRA_INFIXES = (r"[—–%()\[\];“”\"]", r"(?<=\d)[.,](?=[A-Za-z])", r"(?<=[A-Za-z])[,:]")


@cache
def english() -> Language:
    """A pipeline that only tokenises, and so needs no download."""
    nlp = spacy.blank("en")
    nlp.tokenizer.infix_finditer = compile_infix_regex([*(nlp.Defaults.infixes or ()), *EXTRA_INFIXES]).finditer  # type: ignore[attr-defined]
    return nlp


def word_offsets(text: str) -> list[tuple[int, int]]:
    return [(token.idx, token.idx + len(token)) for token in english().make_doc(text) if not token.is_space]
