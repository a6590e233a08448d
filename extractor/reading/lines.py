"""Tells a line that was merely wrapped from one that ends a paragraph, a headline or an item of a list."""

import re
from collections.abc import Iterator
from itertools import pairwise
from statistics import median

from extractor.reading.characters import Edit
from extractor.reading.hyphens import Spelling

BULLET = re.compile(r"[•◦‣⁃·∙→] ?|(?:[-–—*+>]|#{1,6}|\(?(?:\d{1,2}|[a-z])\)|\d{1,2}\.) ")
# Capitalised, these start a sentence, where "Americans" might continue one.
OPENER = re.compile(
    r"[\"“‘]?(?:The|An?|In|On|At|By|For|Of|But|And|Yet|It|Its|This|That|These|Those|There|They|Their|He|She|We|Some"
    r"|Most|Many|More|Only|Just|About|Around|Nearly|Almost|Over|Among|However|Meanwhile|According|When|While|If|As)\b[ ,]"
)
_UNFINISHED = re.compile(
    r"(?:[,(]|\b(?:the|an|(?-i:a)|of|to|and|or|but|with|than|by|from|that|which|who|between|among|per|its|their|is|are|was"
    r"|were|has|have|had|nearly|almost|roughly|approximately|only|just))$",
    re.IGNORECASE,
)
_CONTINUES = re.compile(r"[%),;]|per ?cent\b|cent\b|of\b", re.IGNORECASE)
_FINISHED = re.compile(r"[.!?:][\"”’)]*$")
_ROW = re.compile(r"[^%.]{1,40}\d ?%\)?|\d[\d.]* ?%[^%.]{1,40}")


def unwrapped(text: str) -> Iterator[Edit]:
    """Joins wrapped lines, and the words that were split across them."""
    breaks = list(pairwise(re.finditer(r".+", text)))
    widths = [len(line[0]) for line, following in breaks if _is_plainly_wrapped(line[0], following[0])]
    width = median(widths) if widths else None
    spelling = Spelling(text)
    in_list = False
    starts_paragraph = True
    for line, following in breaks:
        if starts_paragraph:
            in_list = bool(BULLET.match(line[0]))
        if following.start() > line.end() + 1:  # a blank line, which a page break may put in mid-sentence
            is_cut_short = len(line[0]) > 50 or line[0].endswith("-") or _UNFINISHED.search(line[0][-15:])
            joins = bool(is_cut_short) and _is_plainly_wrapped(line[0], following[0])
        else:
            joins = _is_wrapped(line[0], following[0], width, in_list)
        starts_paragraph = not joins
        if joins and re.search(r"\S[-–—/]$", line[0][-2:]):
            yield (
                line.end() - spelling.is_split(line[0], following[0]),
                following.start(),
                _suspended(line[0], following[0]),
            )
        elif joins:
            yield line.end(), following.start(), " "


def _suspended(line: str, following: str) -> str:
    """The space of "part- and full-time"."""
    return " " if line.endswith("-") and re.match(r"(?:and|or|to) \S+-", following) else ""


def _is_plainly_wrapped(line: str, following: str) -> bool:
    is_lower = following[:2].islower() and following[0].isalpha() and not BULLET.match(following)
    is_table = _ROW.fullmatch(line) and _ROW.fullmatch(following) and line[-1] == following[-1]
    return bool(is_lower or _CONTINUES.match(following) and line.isupper()) and not (
        is_table or _FINISHED.search(line[-4:])
    )


def _is_wrapped(line: str, following: str, width: float | None, in_list: bool) -> bool:
    next_word = following.partition(" ")[0]
    is_full = width is not None and len(line) + 1 + len(next_word) > 0.9 * width and len(line) < 1.3 * width + 10
    is_finished, is_unfinished = _FINISHED.search(line[-4:]), _UNFINISHED.search(line[-15:])
    if line.startswith("#"):
        return False
    if BULLET.match(following):  # or a dash or a number that the wrapping happened to put first
        return (
            following[0] in "-–—123456789" and is_full and not in_list and not is_finished and _runs_on(line, following)
        )
    if _is_plainly_wrapped(line, following) or following[0] in "%),;" or re.search(r"\w[-–]$", line[-2:]):
        return True
    if is_finished:
        return (is_full or following[0].islower()) and not line.endswith(":") or (is_full and following[0].islower())
    if OPENER.match(following) or (
        _ROW.fullmatch(line) and _ROW.fullmatch(following) and not is_unfinished and not is_full
    ):
        return line.endswith(",")
    is_tail = len(following.split()) <= 3 and following.endswith(".") and len(line) > 30
    return bool(is_unfinished or is_full or is_tail or re.search(r"[a-z]{2}\. [A-Z]", line))


def _runs_on(line: str, following: str) -> bool:
    if following[0].isdigit():
        return not re.match(r"1[.)]", following) or bool(_UNFINISHED.search(line[-15:]))
    return f" {following[0]} " in line or f" {following[0]}" in following or following.endswith(".")
