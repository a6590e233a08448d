"""Numbers in digits or words. Every pattern is bounded, so that no run of them can stall a search."""

import re
import unicodedata
from functools import lru_cache

FLAGS = re.IGNORECASE | re.ASCII  # without ASCII, "ſix" and "fİve" would match as numbers

ONES = "one|two|three|four|five|six|seven|eight|nine"
TEENS = "ten|eleven|twelve|thirteen|fourteen|fifteen|sixteen|seventeen|eighteen|nineteen"
TENS = "twenty|thirty|forty|fifty|sixty|seventy|eighty|ninety"
VULGAR = "¼-¾⅐-⅞"
SCALES = {"dozen": 12, "k": 1e3, "thousand": 1e3, "m": 1e6, "mn": 1e6, "million": 1e6, "bn": 1e9, "billion": 1e9}

BELOW_100 = rf"(?:(?:{TENS})(?:[-– ](?:{ONES})\b)?|{TEENS}|{ONES})\b"
_BELOW_1000 = rf"(?:(?:a|{ONES}|{TEENS})[- ]hundred\b(?:(?:[- ]and)?[- ]{BELOW_100})?|{BELOW_100})"
_WHOLE = rf"(?:(?:{_BELOW_1000}|a(?=[- ]thousand\b))(?:[- ]thousand\b(?:(?: and)? {_BELOW_1000})?)?|(?:zero|nought)\b)"
_DECIMALS = rf"point(?:(?:[- ](?:{ONES}|zero|nought|oh)\b){{1,6}}|[- ]{BELOW_100})"
_AND_A_BIT = r"[- ]and[- ](?:(?:a|one)[- ](?:half|quarter|third)|three[- ]quarters|two[- ]thirds)\b"
_BARE_POINT = rf"(?-i:(?=P)){_DECIMALS}"  # "Point five", but not "at that point five"
WORDS = rf"\b(?=[aefnopstz])(?:{_WHOLE}(?:[- ]{_DECIMALS}|{_AND_A_BIT})?|{_BARE_POINT})"
_THOUSANDS = r"[1-9]\d{0,2}(?:,\d{3}){1,4}(?:\.\d{1,9})?"
DIGITS = (
    rf"(?=[\d.{VULGAR}])(?<!\w)(?:(?<!\d[.,·])|(?<=\b[12]\d{{3}}[.,]))(?:"
    rf"(?:\d{{1,2}} ?)?[{VULGAR}]"
    r"|\d{1,2}[ -](?:1/[2348]|2/3|3/[48]|[57]/8)"
    rf"|{_THOUSANDS}|[1-9]\d? 0\d\d"
    r"|\d{1,3},\d{1,2}|0,\d{1,9}"
    r"|(?!(?:19|20)\d\d\.\d)\d{1,12}(?:[.·]\d{1,15})?"  # "in 2019.45% said" has lost a space
    r"|(?<![.)%])\.\d{1,9}"
    rf")(?!\d|[.,·]\d)(?:{_AND_A_BIT})?"
)
NUMBER = rf"(?:{DIGITS}|{WORDS})"
# How many people or pounds: also "20 000", "1.2m" and "a million".
_SPACED = r"(?<![\w.,])[1-9]\d{0,2}(?: \d{3}){1,3}(?![\d%])"
QUANTITY = (
    rf"(?:{_SPACED}|{DIGITS}(?:(?: thousand| ?million| ?billion| ?mn| ?bn|m|k)\b)?"
    rf"|(?:{WORDS}|\ba) (?:[mb]illion|dozen)\b|{WORDS})"
)

_SCALED = re.compile(rf"(.*?[^a-z])({'|'.join(SCALES)})")
_MIXED = re.compile(rf"(\d*)[ -]?(?:([{VULGAR}])|(\d)/(\d))")
_BITS = {"half": 1 / 2, "quarter": 1 / 4, "third": 1 / 3, "quarters": 3 / 4, "thirds": 2 / 3}


def is_year(number: str) -> bool:
    return bool(re.fullmatch(r"1[0-9]{3}|2[01][0-9]{2}", number))


@lru_cache(maxsize=4096)
def value_of(number: str) -> float:
    """The value of a match of `NUMBER` or `QUANTITY`."""
    number = number.lower()
    if scaled := _SCALED.fullmatch(number):
        return round(value_of(scaled[1].strip(" -")) * SCALES[scaled[2]], 6)
    if bit := re.search(_AND_A_BIT, number):
        return value_of(number[: bit.start()]) + _BITS[re.split("[- ]", number)[-1]]
    if mixed := _MIXED.fullmatch(number):
        return int(mixed[1] or 0) + (unicodedata.numeric(mixed[2]) if mixed[2] else int(mixed[3]) / int(mixed[4]))
    if number[0].isalpha():
        return _spelled(re.sub("[-–]", " ", number))
    if re.fullmatch(f"{_THOUSANDS}|{_SPACED}", number):
        return float(re.sub("[, ]", "", number))
    return float(re.sub("[,·]", ".", number))


def _spelled(words: str) -> float:
    """Recognizers-Text takes quadratic time and misreads context, so it sees one bare number at a time."""
    from recognizers_number import Culture, recognize_percentage

    words = re.sub(r"\b(?:nought|oh)\b", "zero", re.sub(r"^a\b", "one", words))
    words = re.sub("^point", "zero point", words)
    return float(recognize_percentage(f"{words} percent", Culture.English)[0].resolution["value"].rstrip("%"))
