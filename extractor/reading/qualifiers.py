"""The words that hedge a figure: "nearly", "more than", "<", "or more"."""

import re
from dataclasses import replace

from extractor.facts import Figure, Qualifier

BEFORE: dict[Qualifier, str] = {
    "about": r"about|around|roughly|approximately|approx\.?|nearly|almost|close to|circa|ca?\.|an estimated|[~≈∼]",
    "over": r"more than|over|above|at least|upwards? of|in excess of|greater than|higher than|[>≥⩾]=?",
    "under": r"less than|fewer than|under|below|at most|up to|lower than|short of|shy of|[<≤⩽]=?",
}
_BEFORE = re.compile(r"(?<!\w)(?:" + "|".join(f"(?P<{k}>{v})" for k, v in BEFORE.items()) + r") ?$", re.I)


def qualified(figure: Figure, text: str) -> Figure:
    match = _BEFORE.search(text, max(0, figure.start - 40), figure.start)
    for qualifier in BEFORE:
        if match and match[qualifier]:
            return replace(figure, qualifier=qualifier, qualifier_words=match[0].strip())
    return figure
