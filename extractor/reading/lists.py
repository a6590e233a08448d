"""Bare numbers that borrow a neighbour's unit: "from 58 to 64 percent", "41, 33 and 12 percent"."""

import re
from collections.abc import Iterator

from extractor.facts import Figure
from extractor.reading.context import CHANGE, after, before, ends_with, follows_name, is_label
from extractor.reading.numerals import FLAGS, NUMBER, is_year, value_of
from extractor.reading.percentages import UNIT
from extractor.reading.qualifiers import HEDGE, unhedged

LONGEST_LIST = 20

_PREVIOUS = re.compile(
    rf"(?P<number>{NUMBER})(?:(?P<dash>--?|[–−~])|(?P<spaced> ?[-–] ?|—)|(?P<slash>/)|(?P<comma>, )"
    rf"|(?:-?[ -](?P<to>to|through)[ -]|(?P<and>,? and )| (?P<or>or) "
    rf"| (?P<versus>vs?\.?|versus|against|compared (?:with|to)) )(?:{HEDGE} ?)?)$",
    FLAGS,
)
_NEXT = re.compile(rf"(?: to | vs\.? | versus )(?P<number>{NUMBER})(?=[.,;)](?!\d)|$| (?:in|among|with|on)\b)", FLAGS)
_OPEN_FROM = re.compile(rf"\bfrom\b(?:(?! to ).)*\d{UNIT}(?:(?! to ).)*$", FLAGS)
_WINNING = re.compile(r"\b(?:le(?:d|ads?|ading)|won|wins?|beat\w*|defeat\w*|ahead|margin)\b[^;]{0,30}$", FLAGS)
_AMOUNT_VERB = r"compris\w+|(?:account\w*) for|(?:made|makes?) up|represent\w*|won|took|got|polled|received|at|with|by"


def borrowers(figure: Figure, text: str) -> Iterator[Figure]:
    """The bare numbers that are in the same unit as `figure`."""
    previous = _previous(text, figure.start)
    if previous is None:
        found = []
    elif previous["and"] and not ends_with("between", unhedged(text, previous.start())):
        found = _list(previous, figure, text)
    elif previous["dash"] or previous["slash"]:
        found = _split(previous, figure, text)
    else:
        found = [previous] if _is_pair(previous, figure, text) else []
    if (following := _NEXT.match(text, figure.end)) and _is_other_side(following, figure, text):
        found.append(following)
    for match in found:
        yield Figure(*match.span("number"), match["number"], value=value_of(match["number"]))


def _previous(text: str, at: int) -> re.Match[str] | None:
    match = _PREVIOUS.search(text, max(0, at - 60), at)
    return None if match is None or is_year(match["number"]) else match


def _is_other_side(bare: re.Match[str], figure: Figure, text: str) -> bool:
    """True for "led 52% to 45" and "rose from 40% to 45", and false for "the index rose 1% to 98"."""
    if not bare["number"][0].isdigit() or value_of(bare["number"]) > 100:
        return False
    words = unhedged(text, figure.start)
    is_contest = _WINNING.search(words) and figure.value > value_of(bare["number"])
    return bool(is_contest or ends_with("from", words) or not bare[0].lower().startswith(" to"))


def _is_pair(bare: re.Match[str], figure: Figure, text: str) -> bool:
    value, words = value_of(bare["number"]), before(text, bare.start())
    if bare["comma"] or is_label(text, bare.start()) or value > max(100, 3 * figure.value):
        return False
    if bare["to"]:  # not "up 3 to 45%", nor "from 9% among the under 30 to 45%"
        is_move = ends_with(r"(?<!make )(?<!makes )(?<!made )(?<!take )up|down", words)
        is_points = ends_with(rf"(?:{CHANGE})(?: by)?", words) and figure.value > max(20, 4 * value)
        return not (is_move or is_points or _OPEN_FROM.search(words))
    if bare["or"]:  # not "9 or 56%", which gives a count and then its share
        return figure.value - value in (0.5, 1, 2) or (figure.value - value in (5, 10) and value % 5 == 0)
    if bare["spaced"]:  # not "those over 65 - 70% - agree", nor the row "Room 4 - 70%"
        is_aside = (
            ends_with("over|under|than|top", words)
            or follows_name(text, bare.start())
            or re.match(" ?[-–—]", after(text, figure.end))
        )
        rest = after(text, figure.end)
        is_likely = rest.startswith(" of ") or (rest != "" and value >= figure.value / 3)
        return value < figure.value and is_likely and not is_aside
    return True


def _split(bare: re.Match[str], figure: Figure, text: str) -> list[re.Match[str]]:
    """A range's low end, or the other sides of "45-38-17 percent" and "60/40%"."""
    found = [bare]
    while len(found) < 5 and (more := _previous(text, found[-1].start())) and (more["dash"] or more["slash"]):
        found.append(more)
    total = figure.value + sum(value_of(match["number"]) for match in found)
    if len(found) > 1 or bare["slash"]:
        return found if 90 <= total <= 101 else []
    is_named = re.search(r"[A-Za-z]-$|[$£€]$", before(text, bare.start()))  # "Covid-19"
    return [] if is_named or (value_of(bare["number"]) > figure.value and total > 101) else found


def _list(last: re.Match[str], figure: Figure, text: str) -> list[re.Match[str]]:
    found = [last]
    while len(found) < LONGEST_LIST and (more := _previous(text, found[-1].start())) and more["comma"]:
        found.append(more)
    words, rest = before(text, found[-1].start()), after(text, figure.end)
    if is_label(text, found[-1].start()) or follows_name(text, found[-1].start()):
        is_date = found[-1]["comma"] and len(found) > 2 and "respectively" in rest.lower()
        return found[:-1] if is_date else []
    if any(value_of(match["number"]) > max(100, 3 * figure.value) for match in found):
        return []
    if len(found) > 1:
        return found
    # Two numbers alone are often two clauses: "40% were under 18 and 30% were over 65".
    if last["and"].startswith(",") or ends_with("under|over|than|below|above|top", words):
        return []
    is_listed = "respectively" in (words + rest).lower() or ends_with(_AMOUNT_VERB, unhedged(text, last.start()))
    return found if is_listed or re.match(r"$|[.,;)]| (?:in|for|among)\b", rest) else []
