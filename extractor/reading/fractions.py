"""Fractions in words or digits: "half", "two-thirds", "3/4"."""

import re
import unicodedata
from collections.abc import Iterator
from fractions import Fraction

from extractor.facts import Figure
from extractor.reading import ratios
from extractor.reading.context import after, before, ends_with, stands_alone
from extractor.reading.numerals import BELOW_100, FLAGS, NUMBER, ONES, TENS, VULGAR, value_of
from extractor.reading.qualifiers import leading_hedge

_ORDINALS = "third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth"
PARTS = {
    **{name: size for size, name in enumerate(_ORDINALS.split(), start=3)},
    **{"half": 2, "quarter": 4, "sixteenth": 16, "twentieth": 20, "fiftieth": 50, "hundredth": 100, "thousandth": 1000},
}
FRACTION = re.compile(
    rf"\b(?:(?P<top>an?|{BELOW_100})[-– ](?:one[- ](?=hundredth|thousandth))?|(?=half))"
    rf"(?P<parts>{'|'.join(PARTS)})s?\b",
    FLAGS,
)
_IN_DIGITS = re.compile(
    rf"(?<![\w/.,$£€-])(?<!\d )(?:(?P<glyph>[{VULGAR}])|(?P<over>[1-9])/(?P<under>10|[2-9])(?:(?:rd|th)s?)?)(?![\w/])",
    FLAGS,
)

_MEASURE = (
    r"centur(?:y|ies)|decade|year|month|week|day|hour|minute|second|dozen|hundred|thousand|\w{1,2}illion"
    r"|point|percent\w*|per cent|mile|inch|foot|yard|acre|(?:kilo|centi|milli)?(?:met(?:re|er)|gram|litre|liter)"
    r"|hectare|kilo|pound|dollar|euro|penny|cent|ounce|ton(?:ne)?|gallon|pint|cup|teaspoon|tablespoon|degree|lifetime|world"
)
_MEASURES = re.compile(rf"(?:[ -]of)?[ -](?:an?|one|1)[ -](?:{_MEASURE})\b(?!['’]|-old)|[ -](?:{_MEASURE})s?\b", FLAGS)
_PERIOD = re.compile(
    rf" (?:of (?:(?:19|20)\d\d\b(?!['’]| [a-z]{{3,}}s\b)"
    r"|(?:negative |economic )?(?:growth|decline|contraction|losses)\b)"
    rf"|to (?:{ONES}|ten|eleven|twelve)\b(?![- ](?:third|quarter|fifth|half))"
    r"|past\b|in a row|running|ago|earlier|later)",
    FLAGS,
)
_RANKED = re.compile(r" (?:part(?:y|ies)|grade(?:rs?)?|place|finals?|finalists?|backs?|time|term|world)\b", FLAGS)
_WHICH_ONE = (
    r"first|second|1st|2nd|last|past|next|previous|latter|later|final|opening|consecutive|straight|each|per|either"
    r"|northern|southern|eastern|western|front|back|rear|left|right|better|centre|fly|scrum"
    r"|top|bottom|upper|lower|the \w+(?:ian|iest|[hr]est)"
)
_MIXED = re.compile(rf"(?:{NUMBER}|\b(?:{_MEASURE})s?)[- ]and[- ]$", FLAGS)
_DETERMINER = re.compile(r" (?:the|its|their|his|her|our|my|your|all|those|these|\S+['’]s)\b", FLAGS)


def as_ratio(words: str) -> tuple[int, int] | None:
    """(1, 5) for "one in five" or "a fifth"; None for words that are not a ratio of whole numbers."""
    words = " ".join(words.split())
    if match := FRACTION.fullmatch(words):
        top = 1 if _is_unit(match) else int(value_of(match["top"]))
        return top, PARTS[match["parts"].lower()]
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
    rest = after(text, match.end())
    is_tally = match["under"] == "10" and re.match(r" (?!stars)(?:people|[a-z]{3,}s)\b", rest)  # "7/10 voters"
    return bool(is_tally or re.match(r" of\b", rest, FLAGS) or match[0][-1].isalpha())


def _is_unit(match: re.Match[str]) -> bool:
    """Whether no number is written, as in "half" and "a fifth"."""
    return (match["top"] or "a").lower() in ("a", "an")


def _is_quantity(match: re.Match[str], text: str) -> bool:
    words, rest = before(text, match.start()), after(text, match.end())
    is_hedged = bool(leading_hedge(text, match.start()))
    if _is_piece_of_number(match, words, rest) or (re.search(r"\w-$", words) and not is_hedged):
        return False
    if match["parts"].lower() in ("half", "quarter") and _is_period_or_place(match, words, rest):
        return False
    if (_RANKED.match(rest) or re.match(r"-[a-z]", rest)) and not match[0].lower().endswith("s"):
        return False
    if not _is_unit(match) or rest.lower().startswith(" of "):
        return True
    if match["parts"].lower() == "half" and _DETERMINER.match(rest):
        return True
    if is_hedged or ends_with(
        "only|fully|barely", words
    ):  # a quantity, whatever comes next: "over a third shop online"
        return True
    if match["parts"].lower() == "half":
        is_noun = not match["top"] and ends_with(r"the|this|its|an? \w+", words)  # "level at the half"
        return not is_noun and stands_alone(text, match.end())
    return stands_alone(text, match.end()) and not _is_ordinal(words, rest)


def _is_piece_of_number(match: re.Match[str], words: str, rest: str) -> bool:
    """As in "two and a half", "an hour and a half" and "his twenty-fifth year"."""
    if re.fullmatch(TENS, match["top"] or "", FLAGS) and not match[0].lower().endswith("s"):
        return True
    is_mixed = _MIXED.search(words[-40:]) and not ends_with(r"between \S+ and", words)
    return bool(is_mixed) and not rest.lower().startswith(" of ") and not re.search(r"\d{3}", words[-9:])


def _is_period_or_place(match: re.Match[str], words: str, rest: str) -> bool:
    """As in "the second half", "its northern half", "for three quarters" and "$5m a quarter"."""
    is_verb = ends_with("left|back|later", words) and not ends_with(r"(?:the|its|a) \w+", words)  # "it left half of us"
    if _PERIOD.match(rest) or (ends_with(_WHICH_ONE, words) and not is_verb and match[0][0] not in "aA"):
        return True
    if not re.search(" quarter", match[0], FLAGS) or rest.lower().startswith(" of "):
        return False
    is_time = ends_with(r"for|in|after|within|once|twice|times|[\d.,]*\d(?:%|m|bn)?|[mb]illion|percent", words)
    return is_time and not ends_with(r"account\w* for|(?:19|20)\d\d", words)


def _is_ordinal(words: str, rest: str) -> bool:
    """As in "two died and a third was hurt" and "made a third failed attempt"."""
    if re.match(r" (?:was|is|has|remains)\b", rest):
        return bool(
            re.search(r"\b(?:two|three|four|another|a second) (?!in |out |third|fifth|quarter)[a-z]", words, FLAGS)
        )
    return bool(re.match(r" \w+(?:ed|ly) \w", rest)) and not (
        re.search(r"(?:^|[,;:–—-] ?)$", words)
        or ends_with("and|but|while|that|only|just|another|further|found|fully", words)
    )
