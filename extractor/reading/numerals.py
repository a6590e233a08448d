"""Numbers in digits or words. Every pattern is bounded, so that no run of them can stall a search."""

import re
import unicodedata
from functools import lru_cache

ONES = "one|two|three|four|five|six|seven|eight|nine"
TEENS = "ten|eleven|twelve|thirteen|fourteen|fifteen|sixteen|seventeen|eighteen|nineteen"
TENS = "twenty|thirty|forty|fifty|sixty|seventy|eighty|ninety"
VULGAR = "¼-¾⅐-⅞"
SCALES = {"k": 1e3, "thousand": 1e3, "m": 1e6, "mn": 1e6, "million": 1e6, "bn": 1e9, "billion": 1e9}

BELOW_100 = rf"(?:(?:{TENS})(?:[- ](?:{ONES})\b)?|{TEENS}|{ONES}|zero|nought)\b"
_WHOLE = rf"(?:(?:a|{ONES})[- ]hundred\b(?:(?:[- ]and)?[- ]{BELOW_100})?|hundred\b|{BELOW_100})"
_DECIMALS = rf"[- ]point(?:(?:[- ](?:{ONES}|zero|nought|oh)\b){{1,6}}|[- ]{BELOW_100})"
_AND_A_BIT = r"[- ]and[- ](?:(?:a|one)[- ](?:half|quarter|third)|three[- ]quarters|two[- ]thirds)\b"
WORDS = rf"\b{_WHOLE}(?:{_DECIMALS}|{_AND_A_BIT})?"
DIGITS = (
    r"(?<!\w)(?<!\d[.,·])(?:"
    rf"(?:[0-9]{{1,3}} ?)?[{VULGAR}]"
    r"|[0-9]{1,3}[ -][1-7]/[2-8]"
    r"|[1-9][0-9]{0,2}(?:,[0-9]{3}){1,4}(?:\.[0-9]{1,9})?"
    r"|[0-9]{1,12}(?:[.·,][0-9]{1,15})?"
    r"|(?<![.)%])\.[0-9]{1,9}"
    rf")(?![0-9]|[.,·][0-9])(?:{_AND_A_BIT})?"
)
NUMBER = rf"(?:{DIGITS}|{WORDS})"
QUANTITY = rf"(?:(?:{NUMBER}|\ba)(?: (?:thousand|million|billion)| ?(?:mn?|bn|k))\b|{NUMBER})"

_SCALED = re.compile(rf"(.*?(?:\d| ))({'|'.join(SCALES)})")
_MIXED = re.compile(rf"(\d*)[ -]?(?:([{VULGAR}])|(\d)/(\d))")
_BITS = {"half": 1 / 2, "quarter": 1 / 4, "third": 1 / 3, "quarters": 3 / 4, "thirds": 2 / 3}


def is_year(number: str) -> bool:
    return bool(re.fullmatch(r"1[0-9]{3}|2[01][0-9]{2}", number))


@lru_cache(maxsize=4096)
def value_of(number: str) -> float:
    """The value of a match of `NUMBER` or `QUANTITY`."""
    number = number.casefold()
    if scaled := _SCALED.fullmatch(number):
        return value_of(scaled[1].strip()) * SCALES[scaled[2]]
    if bit := re.search(_AND_A_BIT, number):
        return value_of(number[: bit.start()]) + _BITS[re.split("[- ]", number)[-1]]
    if mixed := _MIXED.fullmatch(number):
        return int(mixed[1] or 0) + (unicodedata.numeric(mixed[2]) if mixed[2] else int(mixed[3]) / int(mixed[4]))
    if number[0].isalpha():
        return _spelled(number.replace("-", " "))
    if re.fullmatch(r"[1-9]\d{0,2}(,\d{3})+(\.\d+)?", number):
        return float(number.replace(",", ""))
    return float(re.sub("[,·]", ".", number))


def _spelled(words: str) -> float:
    from recognizers_number import Culture, recognize_percentage

    words = re.sub(r"\b(?:nought|oh)\b", "zero", re.sub(r"^a\b|^(?=hundred)", "one ", words))
    found = recognize_percentage(" ".join([*words.split(), "percent"]), Culture.English)
    return float(found[0].resolution["value"].rstrip("%"))
