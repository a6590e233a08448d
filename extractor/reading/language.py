"""A warning for text that is not English."""

import re
from functools import cache
from typing import Any

from spacy.lang.en.stop_words import STOP_WORDS

NOT_ENGLISH = (
    "This text does not seem to be English. Infographix reads only English, so figures may be missed and labels wrong."
)
SAMPLE = 1000  # characters from each of the start, the middle and the end
# The short stop words, such as "a", "in" and "die", are words of other languages too.
ENGLISH_WORDS = {word for word in STOP_WORDS if len(word) > 2} - {"also", "per", "was", "her", "for", "via"} | {"of"}


def language_warnings(text: str) -> tuple[str, ...]:
    middle = len(text) // 2
    sample = text if len(text) <= 3 * SAMPLE else " ".join((text[:SAMPLE], text[middle:][:SAMPLE], text[-SAMPLE:]))
    words = re.findall(r"[^\W\d_]+", sample.lower())
    is_plainly_english = sum(word in ENGLISH_WORDS for word in words) >= len(words) / 8
    is_too_short = len(words) < 5 and sample.isascii()
    if is_plainly_english or is_too_short:  # which spares nearly every article the model's 100 MB
        return ()
    odds = dict(_identifier().rank(" ".join(words)))
    return (NOT_ENGLISH,) if odds["en"] < 0.001 else ()


@cache
def _identifier() -> Any:
    from py3langid.langid import MODEL_FILE, LanguageIdentifier

    return LanguageIdentifier.from_model_file(MODEL_FILE, norm_probs=True)
