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
    r"|Most|Many|More|Only|Just|About|Around|Nearly|Almost|Over"
    r"|Among|However|Meanwhile|According|When|While|If|As)\b[ ,]"
)
_UNFINISHED = re.compile(
    r"(?:[,(]|\b(?:the|an|(?-i:a)|of|to|and|or|but|with|than|by|from|that|which|who|between|among|per|its|their|is|are|was"
    r"|were|has|have|had|nearly|almost|roughly|approximately|only|just))$",
    re.IGNORECASE,
)
_CONTINUES = re.compile(r"[%),;]|(?:per ?cent|cent|PER ?CENT|CENT|OF)\b")
_FINISHED = re.compile(r"[.!?:][\"”’)]*$")
_ROWS = re.compile(r"[^%.,]{1,30}[\d.]{1,5} ?%\)?"), re.compile(r"[\d.]{1,5} ?%[^%.,]{1,30}")


def unwrapped(text: str) -> Iterator[Edit]:
    """Joins wrapped lines, and the words that were split across them."""
    breaks = list(pairwise(re.finditer(r".+", text)))
    widths = [len(line[0]) for line, following in breaks if _is_plainly_wrapped(line[0], following[0])]
    width = median(widths) if widths else 0
    spelling = Spelling(text)
    joins = in_list = False
    for above, below in breaks:
        line, following = above[0], below[0]
        in_list = in_list if joins else bool(BULLET.match(line))
        if below.start() > above.end() + 1:
            joins = _is_page_break(line, following)
        elif BULLET.match(following):
            joins = not in_list and _is_full(line, following, width) and _is_false_bullet(line, following)
        else:
            joins = _is_wrapped(line, following, width)
        if joins and spelling.is_split(line, following):
            yield above.end() - 1, below.start(), ""
        elif joins:
            yield above.end(), below.start(), _gap(line, following)


def _gap(line: str, following: str) -> str:
    is_suspended = re.match(r"(?:and|or|to) \S+-", following)  # "part- and full-time"
    return "" if re.fullmatch(r"\S[-–—/]", line[-2:]) and not is_suspended else " "


def _is_plainly_wrapped(line: str, following: str) -> bool:
    """The lines that show how wide the text was set."""
    if _FINISHED.search(line[-4:]) or line.startswith("#") or BULLET.match(following) or _are_rows(line, following):
        return False
    if following.isupper():
        return bool(_UNFINISHED.search(line[-15:]) or _CONTINUES.match(following))
    return following[0].islower() and following[:2].islower()  # not "iPhone"


def _are_rows(line: str, following: str) -> bool:
    return any(row.fullmatch(line) and row.fullmatch(following) for row in _ROWS) and not _UNFINISHED.search(line[-15:])


def _is_full(line: str, following: str, width: float) -> bool:
    """Whether the next word would hardly have fitted."""
    return 0.9 * width < len(line) + 1 + len(following.partition(" ")[0]) and len(line) < 1.4 * width


def _is_page_break(line: str, following: str) -> bool:
    """A blank line in the middle of a sentence."""
    is_cut_short = len(line) > 50 or line.endswith("-") or _UNFINISHED.search(line[-15:])
    return bool(is_cut_short) and following[0].islower() and _is_plainly_wrapped(line, following)


def _is_false_bullet(line: str, following: str) -> bool:
    """A dash or a number that the wrapping happened to put first."""
    mark = following[0]
    if _FINISHED.search(line[-4:]):
        return False
    if mark.isdigit():
        return not re.match(r"1[.)]", following) or bool(_UNFINISHED.search(line[-15:]))
    return mark in "-–—" and (f" {mark} " in line or f" {mark}" in following or following[2:3].islower() or mark == "–")


def _is_wrapped(line: str, following: str, width: float) -> bool:
    if line.startswith("#") or _are_rows(line, following):
        return False
    if _is_plainly_wrapped(line, following) or _CONTINUES.match(following) or re.search(r"(?:\w[-–]|,)$", line[-2:]):
        return True
    if _FINISHED.search(line[-4:]):  # perhaps by "U.S." or "Mr.", which the finding of sentences will tell
        return _is_full(line, following, width) or (following[0].islower() and not line.endswith(":"))
    if OPENER.match(following) and not following.isupper():
        return False
    is_last_words = len(following.split()) <= 3 and following.endswith(".") and len(line) > 20
    is_prose = re.search(r"[a-z]{2}\. [A-Z]", line) and len(line) < 120
    return bool(_UNFINISHED.search(line[-15:]) or _is_full(line, following, width) or is_last_words or is_prose)
