"""Text in, Analysis out. Importing this package loads neither torch nor spaCy."""

from collections.abc import Callable

from extractor.errors import ExtractorError, InputError, ModelError
from extractor.facts import Analysis, Check, Figure, Group, Span

__all__ = ["Analysis", "Check", "ExtractorError", "Figure", "Group", "InputError", "ModelError", "Span", "analyse"]

MAX_CHARACTERS = 200_000


def analyse(text: str, progress: Callable[[int, int], None] | None = None) -> Analysis:
    """Find the figures of an article, tag them, group them and check them.

    `progress` is told how many of the passages with figures are done, and of how many. Raises `InputError` for text
    that is empty or too long, and `ModelError` if the model is missing or corrupt.
    """
    check_text(text)
    from extractor.pipeline import run

    return run(text, progress)


def check_text(text: str) -> None:
    if not text.strip():
        raise InputError("The text is empty. Paste an article with percentages or fractions in it.")
    if len(text) > MAX_CHARACTERS:
        raise InputError(
            f"The text has {len(text):,} characters and the limit is {MAX_CHARACTERS:,}. Split it into parts."
        )
