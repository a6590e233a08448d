"""A pasted text, read: its sentences and its figures."""

from dataclasses import dataclass

from extractor.facts import Figure
from extractor.reading.cleaning import Cleaned, clean
from extractor.reading.figures import find_figures
from extractor.reading.language import language_warnings
from extractor.reading.sentences import find_sentences


@dataclass(frozen=True)
class Document:
    """Offsets are into `cleaned.text`."""

    cleaned: Cleaned
    sentences: tuple[tuple[int, int], ...]
    figures: tuple[Figure, ...]
    warnings: tuple[str, ...]


def read(text: str) -> Document:
    """Raises `InputError` if the text has too many figures."""
    cleaned = clean(text)
    figures = find_figures(cleaned.text)
    return Document(cleaned, find_sentences(cleaned.text, figures), figures, language_warnings(cleaned.text))
