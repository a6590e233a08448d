"""Percentages: single, in a range, or in a list that gives its unit once."""

import re
from collections.abc import Iterator

from extractor.facts import Figure
from extractor.reading.numerals import NUMBER, is_year, value_of

UNIT = r"(?: ?%|[ -]?(?:per[ -]?cent|pct|pc)\b)"
PERCENTAGE = re.compile(rf"(?:(?P<low>{NUMBER}){UNIT}?(?: ?[-–] ?| to ))?(?P<number>{NUMBER}){UNIT}", re.I | re.A)


def percentages(text: str) -> Iterator[Figure]:
    for match in PERCENTAGE.finditer(text):
        value = value_of(match["number"])
        if match["low"] and not is_year(match["low"]) and value_of(match["low"]) < value:
            yield Figure(*match.span(), match[0], value=value_of(match["low"]), high=value)
        else:
            yield Figure(match.start("number"), match.end(), text[match.start("number") : match.end()], value=value)
