"""Percentages that carry their own unit."""

import re
from collections.abc import Iterator
from dataclasses import replace

from extractor.facts import Figure
from extractor.reading.context import after, before, ends_with
from extractor.reading.fractions import FRACTION, as_ratio
from extractor.reading.numerals import FLAGS, NUMBER, is_year, value_of
from extractor.reading.qualifiers import INNER_HEDGE

UNIT = (
    r"(?: ?\\?%(?!ile|age)|[ -]?per[ -]?cent(?:s|um)?\b| percentage(?= of\b|[.,]|\s*$)"
    r"|(?<=\d)(?:pct?| pct)\b|(?-i: pct?\b| ?p\.c\.))"  # "one PC" is a computer
    r"(?![ -](?:points?|pts?)\b(?! (?:to|out|the|at)\b(?! \d)))"
)
PERCENTAGE = re.compile(
    rf"(?:(?P<fraction>{FRACTION.pattern}|(?<![\w/])(?<!\d[ -])[1-3]/[2-4])(?:(?: of)? (?:a|one|1))?"
    rf"|(?P<number>{NUMBER})(?:{INNER_HEDGE}| \(\d{{1,3}}\))?){UNIT}",
    FLAGS,
)
_SIGN = re.compile(
    r"(?:(?P<error>±|\+/?[-−–]|plus[ /]or[ /]minus) ?|(?P<minus>− ?|\bminus |\bnegative |(?P<dash>[-–]))|\+)$", FLAGS
)
_CI = r"(?-i:CI)|confidence (?:interval|level|limit)s?|margin of error"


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
    """As are "1/0%", "1e-5%" and the column heading "2019 %"."""
    if re.search(r"\d(?:/0|e-\d)$", text[max(0, match.start() - 3) : match.end("number")], FLAGS):
        return True
    return is_year(match["number"]) and match[0][4:] in (" %", " percentage")


def signed(figure: Figure, text: str) -> Figure:
    """A figure with a sign is no share, and nor is a margin of error or a confidence interval."""
    words, rest = before(text, figure.start), after(text, figure.end)
    sign = _SIGN.search(words[-20:])
    if (
        (sign and sign["error"])
        or re.match(rf" (?:{_CI})\b", rest, FLAGS)
        or ends_with(rf"(?:{_CI})(?::|,| of)?", words)
    ):
        return replace(figure, kind="other")
    if sign is None or not _is_sign(sign, words.removesuffix(sign[0]), rest):
        return figure
    start = figure.start - len(sign[0])
    value = -figure.value if sign["minus"] else figure.value
    return replace(figure, start=start, text=text[start : figure.end], value=value, kind="change")


def _is_sign(sign: re.Match[str], words: str, rest: str) -> bool:
    """False for a bullet, a dash that sets off an aside or joins a range, and "60% for minus 6% against"."""
    if re.search(r"[\w%)-]$", words):
        return False
    if sign[0][0].isalpha():
        return not rest.startswith(" of ") and "%" not in words[-20:]
    if not words:
        return sign[0].startswith("−")
    return not (sign["dash"] and re.match(r" ?[-–](?!\d)| of\b|[^\d]*\w[-–] ", rest))
