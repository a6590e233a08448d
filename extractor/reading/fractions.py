"""Fractions in words or digits: "half", "two-thirds", "3/4"."""

import re
import unicodedata
from collections.abc import Iterator
from fractions import Fraction

from extractor.facts import Figure
from extractor.reading import ratios
from extractor.reading.context import after, before, ends_with, stands_alone
from extractor.reading.numerals import BELOW_100, FLAGS, NUMBER, TENS, VULGAR, value_of
from extractor.reading.qualifiers import leading_hedge

_ORDINALS = "third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth"
PARTS = {
    **{name: size for size, name in enumerate(_ORDINALS.split(), start=3)},
    **{"half": 2, "quarter": 4, "sixteenth": 16, "twentieth": 20, "fiftieth": 50, "hundredth": 100, "thousandth": 1000},
}
FRACTION = re.compile(
    rf"\b(?:(?P<top>an?|{BELOW_100})[- ](?:one[- ](?=hundredth|thousandth))?|(?=half))(?P<parts>{'|'.join(PARTS)})s?\b",
    FLAGS,
)
_IN_DIGITS = re.compile(
    rf"(?<![\w/.,$£€-])(?<!\d )(?:(?P<glyph>[{VULGAR}])|(?P<over>[1-9])/(?P<under>10|[2-9])(?:(?:rd|th)s?)?)(?![\w/])",
    FLAGS,
)

_MEASURE = (
    r"centur(?:y|ies)|decade|year|month|week|day|hour|minute|second|dozen|hundred|thousand|[mb]illion|trillion|point"
    r"|percent\w*|per cent|mile|inch|foot|yard|acre|hectare|(?:kilo|centi|milli)?(?:met(?:re|er)|gram|lit(?:re|er))|kilo"
    r"|pound|dollar|euro|penny|cent|ounce|ton(?:ne)?|gallon|pint|cup|teaspoon|tablespoon|degree|lifetime"
)
_MEASURES = re.compile(rf"(?:[ -]of)?[ -](?:an?|one|1)[ -](?:{_MEASURE})\b(?!['’])|[ -](?:{_MEASURE})s?\b", FLAGS)
_PERIOD = re.compile(
    r" (?:of (?:(?:19|20)\d\d\b(?!['’])|(?:negative |economic )?(?:growth|decline|contraction|losses)\b)"
    r"|(?:past|to) (?:one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve)\b(?![- ](?:third|quarter|fifth|half))"
    r"|past\b|in a row|running|ago|earlier|later)",
    FLAGS,
)
_RANKED = re.compile(r"[ -](?:part(?:y|ies)|grade(?:rs?)?|place|finals?|finalists?|backs?|time|term|world)\b", FLAGS)
_WHICH_ONE = (
    r"first|second|1st|2nd|last|past|next|previous|latter|later|final|opening|consecutive|straight|each|per|either"
    r"|northern|southern|eastern|western|front|back|rear|left|right|better|centre|fly|scrum"
)
_AND_A = re.compile(rf"{NUMBER}[- ]and[- ]$|\b(?:{TENS})[- ]$", FLAGS)


def as_ratio(words: str) -> tuple[int, int] | None:
    """(1, 5) for "one in five" or "a fifth"; None for words that are not a ratio of whole numbers."""
    words = " ".join(words.split())
    if match := FRACTION.fullmatch(words):
        return int(value_of(match["top"])) if match["top"] not in (None, "an", "An", "AN") else 1, PARTS[
            match["parts"].lower()
        ]
    if match := _IN_DIGITS.fullmatch(words):
        if match["glyph"]:
            return Fraction(unicodedata.numeric(match["glyph"])).limit_denominator(10).as_integer_ratio()
        return int(match["over"]), int(match["under"])
    return ratios.terms(words)


def fractions(text: str) -> Iterator[Figure]:
    for pattern, is_share in (FRACTION, _is_quantity), (_IN_DIGITS, _has_whole):
        for match in pattern.finditer(text):
            ratio = as_ratio(match[0])
            if ratio and ratio[0] < ratio[1] and not _MEASURES.match(text, match.end()) and is_share(match, text):
                yield Figure(*match.span(), match[0], value=100 * ratio[0] / ratio[1])


def _has_whole(match: re.Match[str], text: str) -> bool:
    """Without one, "3/4" may be a date or a score."""
    return after(text, match.end()).lower().startswith(" of ") or match[0][-1].isalpha()


def _is_quantity(match: re.Match[str], text: str) -> bool:
    """False for "the second half", "a third party", "for three quarters" and "two and a half"."""
    words, rest = before(text, match.start()), after(text, match.end())
    top, parts = (match["top"] or "").lower(), match["parts"].lower()
    has_whole = rest.lower().startswith(" of ")
    if _AND_A.search(words[-40:]) and not ends_with(r"between \S+ and", words):
        return False
    if re.search(r"\w-$", words) and not leading_hedge(text, match.start()):
        return False
    if parts in ("half", "quarter"):
        if _PERIOD.match(rest) or (ends_with(_WHICH_ONE, words) and not top.startswith("a") and not _is_verb(words)):
            return False
        if parts == "quarter" and not has_whole and "-" not in match[0] and _is_time(words):
            return False
    if top not in ("", "a", "an"):
        return not _RANKED.match(rest) or match[0][-1] in "sS"
    if not top and (ends_with("the|an?|that|this|its", words) and not has_whole and not ends_with("that", words)):
        return False
    if parts == "half" and re.match(r" (?:the|its|their|his|her|our|my|your|all|those|these|\S+['’]s)\b", rest, FLAGS):
        return True
    if leading_hedge(text, match.start()):
        return not re.match(r"-\w", rest) and not _RANKED.match(rest) or stands_alone(text, match.end())
    is_next_one = re.match(r" (?:was|is|has|remains)\b", rest) and re.search(
        r"\b(?:two|another|a second) [a-z]", words, FLAGS
    )
    return stands_alone(text, match.end()) and not (is_next_one and parts != "half")


def _is_verb(words: str) -> bool:
    """As in "the flood left half the town", where "the left half" is a place."""
    return ends_with("left|back|later", words) and not ends_with(r"(?:the|its|a) \w+", words)


def _is_time(words: str) -> bool:
    return ends_with(r"for|in|after|within|once|twice|times|[\d.,]*\d(?:%|m|bn)?|[mb]illion|percent", words) and not (
        re.search(r"\b(?:19|20)\d\d,? $", words) or ends_with(r"account\w* for", words)
    )
