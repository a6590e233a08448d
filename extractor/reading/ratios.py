"""Ratios ("one in five", "nine out of 10") and counts ("45 of the 180")."""

import re
from collections.abc import Iterator

from extractor.facts import Figure
from extractor.reading.context import after, before, ends_with, is_serial, stands_alone
from extractor.reading.numerals import FLAGS, QUANTITY, is_year, value_of
from extractor.reading.qualifiers import HEDGE, leading_hedge

_OWNER = r"(?:the|its|their|his|her|our|those|these|all|(?:the )?(?:[\w.-]{1,20} ){0,2}[\w.-]{1,20}(?:['’]s|s['’]))"
_TOTAL = r"(?:an? )?(?:total(?: of)?|possible|(?:total )?(?:population|sample|workforce|staff|electorate) of)"
_SIZED = rf"(?:{_TOTAL}|remaining|original|top|first|last|past|estimated|some|{HEDGE})"
_NOUN = r"(?!(?:and|or|to|was|were|is|are|came|out|more|times|percent|point|points|day|days)\b)[a-z]{3,20}"
RATIO = re.compile(
    rf"(?P<money>[$£€])?(?:(?P<low>{QUANTITY})(?P<link>(?<=\d)[-–]| to | or | and ))?(?P<top>{QUANTITY})"
    rf"(?: (?P<noun>{_NOUN}))?[- ]"
    r"(?:(?P<every>(?:in|(?:out )?of) (?:every|each) |per (?=100 ))"
    r"|(?P<in>in[- ])"
    rf"|(?P<out>out[- ])?of[- ](?P<owner>{_OWNER} )?(?P<sized>{_SIZED} )?)"
    rf"(?(money)[$£€])(?P<bottom>{QUANTITY})(?!\w|-(?!plus|odd|strong|member|seat)\w|[–/:]\d| ?%)",
    FLAGS,
)
_SPAN_OF_TIME = re.compile(
    r" (?:(?:league|straight|consecutive|short) )?(?:seconds|minutes|hours|days|weeks|months|years|seasons|games"
    r"|matches|starts|appearances|attempts|innings|overs|balls)\b(?! (?:is|was|are|were)\b)",
    FLAGS,
)
_SCORE_BEFORE = re.compile(
    r"\b(?:scor(?:e[sd]?|ing)|rat(?:ed|ings?)|marks?|graded?|g[ai]ve it|awarded it)\b[^,;]{0,30}$", FLAGS
)
_SCORE_AFTER = re.compile(r" (?:stars?|points|marks|rating|score)\b", FLAGS)
_MORE_NUMBER = r"(?:hundred|thousand|[mb]illion)(?: and)?|point"


def terms(words: str) -> tuple[int, int] | None:
    """The two whole numbers of a ratio or count."""
    match = RATIO.fullmatch(words)
    if match is None or match["low"]:
        return None
    top, bottom = value_of(match["top"]), value_of(match["bottom"])
    return (int(top), int(bottom)) if top % 1 == bottom % 1 == 0 and bottom else None


def ratios(text: str) -> Iterator[Figure]:
    at = 0
    while match := RATIO.search(text, at):
        if _is_proportion(match, text):
            yield _figure(match, text)
            at = match.end()
        else:  # "2019 to 3 in 10" and "aged 18 in one in five homes" hide a ratio further in
            at = match.end("low") if match["low"] else match.end("top")


def _figure(match: re.Match[str], text: str) -> Figure:
    top, bottom = value_of(match["top"]), value_of(match["bottom"])
    is_idiom = (
        match["in"] or match["every"] or (match["out"] and not match["owner"] and bottom in (*range(11), 20, 100))
    )
    is_score = match["out"] and not match["owner"] and _is_score(match, text)
    return Figure(
        *match.span(),
        match[0],
        value=100 * (value_of(match["low"]) if match["low"] else top) / bottom,
        high=100 * top / bottom if match["low"] else None,
        computed=not is_idiom,
        kind="other" if is_score else "share",
    )


def _is_score(match: re.Match[str], text: str) -> bool:
    rest = after(text, match.end())
    if _SCORE_AFTER.match(rest) or (match["noun"] or "").lower() in ("stars", "marks"):
        return True
    return bool(_SCORE_BEFORE.search(before(text, match.start()))) and stands_alone(text, match.end())


def _is_proportion(match: re.Match[str], text: str) -> bool:
    top, bottom = value_of(match["top"]), value_of(match["bottom"])
    words = before(text, match.start())
    if top > bottom or bottom < 2 or (is_year(match["top"]) and not match["out"] and not match["owner"]):
        return False
    if match["low"] and not _is_range(match, words, top):
        return False
    if ends_with(_MORE_NUMBER, words) or is_serial(text, match.start()):
        return False
    if match["every"]:
        return True
    return _is_ratio(match, text, top, bottom) if match["in"] else _is_count(match, text, top, bottom)


def _is_range(match: re.Match[str], words: str, top: float) -> bool:
    """As in "two or three in ten"."""
    if value_of(match["low"]) >= top or is_year(match["low"]) or ends_with("from|aged?", words):
        return False
    return match["link"].lower() != " and " or ends_with("between", words)


def _is_ratio(match: re.Match[str], text: str, top: float, bottom: float) -> bool:
    """False for "140 in 2022", "three in 10 minutes" and "one goal in five games"."""
    rest = after(text, match.end())
    if top in (0, bottom) or _SPAN_OF_TIME.match(rest):
        return False
    if is_year(match["bottom"]):
        return top == 1 and bottom % 500 == 0 and not stands_alone(text, match.end()) and not match["noun"]
    if match["noun"]:
        return top < 10 and (bottom <= 12 or bottom % 10 == 0) and stands_alone(text, match.end())
    return top == 1 or bottom <= 10 or (bottom % 5 == 0 and top < 25) or bottom in (100, 1000, 10_000, 100_000)


def _is_count(match: re.Match[str], text: str, top: float, bottom: float) -> bool:
    """False for "one of the three men", "12 of the 2019 intake" and "3 of its 10 million"."""
    if is_year(match["bottom"]) and not (match["out"] or (top >= 100 and bottom % 100 == 0)):
        return False
    if match["noun"] and not match["out"]:
        return False
    if re.search(r"illion|bn|\dm", match["bottom"], FLAGS) and top < 1000:
        return False  # the scale may be meant for both numbers
    if re.match(r" (?:years?|months?)[ -]olds?\b| to \d| (?:and|or) (?:over|under|older)\b", after(text, match.end())):
        return False
    if top == 1 and not match["out"]:
        return ends_with("only|just", before(text, match.start())) or bool(leading_hedge(text, match.start()))
    return True
