"""Whether a hyphen at the end of a line belongs to the word ("part-time") or only splits it ("house-holds")."""

import gzip
import re
from dataclasses import dataclass
from functools import cache, cached_property
from importlib.metadata import distribution
from pathlib import Path

from extractor.reading.numerals import ONES, TEENS, TENS

# What the dictionary, which has only nouns, verbs, adjectives and adverbs, leaves out.
SMALL_WORDS = frozenset(
    re.findall(
        r"\w+",
        f"{ONES} {TEENS} {TENS} a and at by for in of on or the to up out per percent self non anti multi"
        " mid pre post ex into onto upon within without throughout another cannot although whether themselves itself",
    )
)


@cache
def _dictionary() -> frozenset[str]:
    # The file is read directly because importing lemminflect imports spaCy.
    table = Path(str(distribution("lemminflect").locate_file("lemminflect/resources/lemma_lu.csv.gz"))).read_bytes()
    return frozenset(re.findall(r"(?m)^[a-z]+(?=,)", gzip.decompress(table).decode())) | SMALL_WORDS


@dataclass
class Spelling:
    """How a text spells its words elsewhere is the best evidence, and the dictionary the next best."""

    text: str

    @cached_property
    def words(self) -> frozenset[str]:
        return frozenset(re.findall(r"\w+(?:-\w+)*", self.text.lower()))

    def is_split(self, line: str, following: str) -> bool:
        if not line.endswith("-"):
            return False
        end, start = re.search(r"([^\W\d_]+)-$", line[-40:]), re.match(r"[^\W\d_]+", following)
        if not end or not start or (start[0][0].isupper() and not (end[1] + start[0]).isupper()):
            return False
        left, right = end[1].lower(), start[0].lower()
        if left + right in self.words or f"{left}-{right}" in self.words:
            return left + right in self.words
        known = _dictionary()
        is_compound = right in known and (
            left in known or (end[1][0].isupper() and len(right) > 4 and right.endswith("ed"))
        )
        return left + right in known or not (is_compound or left in ("self", "non", "multi"))
