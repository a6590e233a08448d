"""Fractions ("two-thirds"), ratios ("one in five") and counts ("45 of the 180")."""

import re
from collections.abc import Iterator

from extractor.facts import Figure
from extractor.reading.numerals import ONES, QUANTITY, is_year, value_of

PARTS = {"half": 2, "third": 3, "quarter": 4, "fourth": 4, "fifth": 5, "sixth": 6, "eighth": 8, "tenth": 10}
FRACTION = re.compile(rf"\b(?:(?P<top>an?|{ONES})[- ]|(?=half))(?P<bottom>{'|'.join(PARTS)})s?\b", re.I | re.A)
RATIO = re.compile(
    rf"(?P<top>{QUANTITY})[- ](?:in|out of|(?P<count>of (?:the|its|their)))(?: every)?[- ](?P<bottom>{QUANTITY})",
    re.I | re.A,
)


def as_ratio(words: str) -> tuple[int, int] | None:
    if match := RATIO.fullmatch(words):
        return int(value_of(match["top"])), int(value_of(match["bottom"]))
    if match := FRACTION.fullmatch(words):
        top = match["top"] or "a"
        return 1 if top[0] in "aA" else int(value_of(top)), PARTS[match["bottom"].lower()]
    return None


def fractions(text: str) -> Iterator[Figure]:
    for pattern in RATIO, FRACTION:
        for match in pattern.finditer(text):
            top, bottom = as_ratio(match[0]) or (0, 0)
            if 0 < top <= bottom and not is_year(match["bottom"]):
                computed = bool(match.groupdict().get("count"))
                yield Figure(*match.span(), match[0], value=100 * top / bottom, computed=computed)
