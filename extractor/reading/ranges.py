"""Tells a range ("10-15%") from two figures that only look like one ("passed 62%-38%", "rose from 4 to 6%")."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

from extractor.facts import Figure
from extractor.reading.context import CHANGE, after, ends_with
from extractor.reading.numerals import FLAGS
from extractor.reading.qualifiers import HEDGE, unhedged

_LINK = re.compile(
    rf" ?[-–−] ?|—|--|~|(?:-?[ -](?P<to>to|through)[ -]| (?P<and>and) | (?P<or>or) )(?:{HEDGE} ?)?", FLAGS
)
_SPREAD = re.compile(
    r"\b(?:rang(?:e[sd]?|ing)|var(?:y|ie[sd]|ying)|r[au]ns?|anywhere|anything|fluctuat\w+)\b[^,;]{0,30}$", FLAGS
)
_CHANGED = re.compile(rf"\b(?:{CHANGE})\b", FLAGS)
_CONTEST = re.compile(
    r"\b(?:los(?:t|es|ing)|trail(?:s|ed|ing)?|behind|defeated|rejected|failed|beaten|split|divided|voted|oppose[sd]?)\b",
    FLAGS,
)
_RESULT = re.compile(r" (?:margin|split|vote|defeat|loss|lead|result)\b", FLAGS)


def with_ranges(figures: Iterable[Figure], text: str) -> Iterator[Figure]:
    """`figures`, in order, with the two ends of each range joined."""
    low = None
    for figure in figures:
        if low and _is_range(low, figure, text):
            yield replace(low, end=figure.end, text=text[low.start : figure.end], high=figure.value)
            low = None
            continue
        if low:
            yield low
        low = figure
    if low:
        yield low


def _is_range(low: Figure, high: Figure, text: str) -> bool:
    link = _LINK.fullmatch(text, low.end, high.start)
    if not link or low.value >= high.value or low.high or high.high or low.computed or high.computed:
        return False
    words, rest = unhedged(text, low.start), after(text, high.end)
    is_bare = not re.search(r"%|p(?:er|\.?c)", low.text, FLAGS)
    if link["and"]:
        return ends_with("between", words) and not re.search(r"\b(?:split|divided|choice|gap|difference)\b", words)
    if link["or"]:
        return is_bare
    has_whole = rest.lower().startswith(" of ")
    if link["to"] and ends_with(r"from(?: (?:\w+ )?\w+['’]s| only| just| a (?:low|high|peak) of)?", words):
        return bool(_SPREAD.search(words)) or (has_whole and not _CHANGED.search(words) and "," not in words[-8:])
    if has_whole:
        return True
    if link["to"] and not is_bare and _is_change_then_level(words):
        return False
    return not _is_contest(low.value, high.value, words, rest)


def _is_change_then_level(words: str) -> bool:
    """As in "rose 5% to 20%" and "cut its stake by 5% to 20%", but not "a rise of 5% to 10%"."""
    is_amount = ends_with("of|an?|between|to|is|are|was|were|for|in|at", words)
    return ends_with(rf"(?:{CHANGE})(?: \S+){{0,3}}", words) and not is_amount


def _is_contest(low: float, high: float, words: str, rest: str) -> bool:
    """As in "failed 48%-52%". Two round numbers are more likely an estimate."""
    is_estimate = low % 5 == high % 5 == 0 and low + high != 100
    return bool(_CONTEST.search(words) or _RESULT.match(rest)) and 70 <= low + high <= 101 and not is_estimate
