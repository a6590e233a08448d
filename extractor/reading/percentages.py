"""Percentages that carry their own unit."""

import re
from collections.abc import Iterator
from dataclasses import replace

from extractor.facts import Figure
from extractor.reading.context import after, before
from extractor.reading.fractions import FRACTION, as_ratio
from extractor.reading.numerals import FLAGS, NUMBER, is_year, value_of

UNIT = (
    r"(?: ?%(?!ile|age)|[ -]?per[ -]?cent(?:s|um)?\b| percentage(?= of\b|[.,]|\s*$)"
    r"|(?<=\d)(?:pct?| pct)\b|(?-i: pct?\b| ?p\.c\.))"  # "one PC" is a computer
    r"(?![ -](?:points?|pts?)\b(?! (?:to|out|the|at)\b(?! \d)))"
)
PERCENTAGE = re.compile(
    rf"(?:(?P<fraction>{FRACTION.pattern}|(?<![\w/])(?<!\d[ -])[1-3]/[2-4])(?:(?: of)? (?:a|one|1))?"
    rf"|(?P<number>{NUMBER}))(?={UNIT}){UNIT}",
    FLAGS,
)
_SIGN = re.compile(
    r"(?:(?P<error>±|\+/?[-−–]|plus[ /]or[ /]minus) ?|(?P<minus>− ?|\bminus |\bnegative |[-–])|\+)$", FLAGS
)
_CONFIDENCE = re.compile(r" (?:(?-i:CI)|confidence (?:interval|level|limit)s?|margin of error)\b", FLAGS)


def percentages(text: str) -> Iterator[Figure]:
    for match in PERCENTAGE.finditer(text):
        if ratio := match["fraction"] and as_ratio(match["fraction"]):
            value = ratio[0] / ratio[1]  # "half of one percent"
        elif match["number"] and not _is_misprint(text, match):
            value = value_of(match["number"])
        else:
            continue
        yield Figure(*match.span(), match[0], value=value)


def _is_misprint(text: str, match: re.Match[str]) -> bool:
    """As are "1/0%" and the column heading "2019 %"."""
    over = re.search(r"\d/$", before(text, match.start())) and value_of(match["number"]) == 0
    return bool(over) or (is_year(match["number"]) and match[0][4:] in (" %", " percentage"))


def signed(figure: Figure, text: str) -> Figure:
    """A figure with a sign is no share. A dash that is a bullet or sets off an aside is no sign."""
    words, rest = before(text, figure.start), after(text, figure.end)
    sign = _SIGN.search(words[-20:])
    if _CONFIDENCE.match(rest) or (sign and sign["error"]):
        return replace(figure, kind="other")
    if sign is None:
        return figure
    lead = words[: -len(sign[0])]
    is_aside = re.match(r" ?[-–](?!\d)| of\b", rest) or re.search(r" [-–]\w[^\d]*$", lead)
    if not lead.strip() and sign[0] in "-–+" or (sign[0] in "-–" and is_aside) or re.search(r"[\w%)]$", lead):
        return figure
    start = figure.start - len(sign[0])
    value = -figure.value if sign["minus"] else figure.value
    return replace(figure, start=start, text=text[start : figure.end], value=value, kind="change")
