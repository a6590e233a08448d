"""Reads a `when` well enough to tell dates apart and put them in order."""

import datetime
import re
from dataclasses import dataclass
from functools import lru_cache

from extractor.grouping.meaning import CACHED, terms_of

MONTHS = "january february march april may june july august september october november december"
MONTH = re.compile(r"\b(" + "|".join(f"{name[:3]}(?:{name[3:]}|t)?" for name in MONTHS.split()) + r")\b")
SEASONS = {"spring": 3, "summer": 6, "autumn": 9, "fall": 9, "winter": 11}
COUNTS = {"a": 1, "an": 1, "one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6, "seven": 7, "eight": 8}
COUNTS |= {"nine": 9, "ten": 10, "eleven": 11, "twelve": 12, "fifteen": 15, "twenty": 20, "thirty": 30, "fifty": 50}
YEARS_IN = {"day": 1 / 365, "week": 1 / 52, "month": 1 / 12, "quarter": 0.25, "year": 1, "decade": 10}
YEARS_IN |= {"generation": 25, "century": 100}
UNIT = "|".join(YEARS_IN)
YEAR = re.compile(r"(?<!\d)(1[5-9]\d\d|2[01]\d\d)(?!\d)")
AGO = re.compile(rf"(\w+)[ -]({UNIT})s? (?:ago|earlier|before|previously)")
AHEAD = re.compile(rf"(\w+) ({UNIT})s?(?:['’]? time| later| from now| on\b)")
NEIGHBOUR = re.compile(rf"\b(last|previous|prior|next|following|this|current) ({UNIT})")
PRESENT = re.compile(r"^(right )?(now|today|currently|nowadays|present|at present|these days|latest|current)\b")
PAST = re.compile(r"\b(then|previous(ly)?|earlier|before|once|formerly|past|last|ago|pre)\b")
SHORTLY = 0.001


@dataclass(frozen=True)
class Moment:
    """Equal moments are the same date, whatever their words."""

    year: float | None = None  # with the month as its fraction
    ago: float | None = None  # in years before the article
    month: float | None = None  # of an unnamed year
    vague: bool = False  # "then": before the present, by an unknown time
    rest: frozenset[str] = frozenset()  # the terms of a date that could not be read, or that narrow a year

    def position(self, today: datetime.date) -> float | None:
        now = today.year + (today.month - 0.5) / 12
        if self.month is not None:
            return today.year + self.month - (today.year + self.month > now)
        return self.year if self.ago is None else now - self.ago


NOW = Moment(ago=0)
EARLIER = Moment(ago=SHORTLY, vague=True)


@lru_cache(CACHED)
def moment_of(words: str) -> Moment:
    text = words.lower()
    within = _within_year(text)
    if years := YEAR.findall(text):
        narrowing = terms_of(MONTH.sub(" ", text.replace(years[0], " ")))
        return Moment(year=int(years[0]) + (within or 0), rest=narrowing)
    for pattern, direction in ((AGO, 1), (AHEAD, -1)):
        if found := pattern.search(text):
            count = int(found[1]) if found[1].isdecimal() and len(found[1]) < 5 else COUNTS.get(found[1], 1)
            return Moment(ago=direction * count * YEARS_IN[found[2]])
    if found := NEIGHBOUR.search(text):
        direction = {"next": -1, "following": -1, "this": 0, "current": 0}.get(found[1], 1)
        return Moment(ago=direction * YEARS_IN[found[2]])
    if PRESENT.search(text):
        return NOW
    if within is not None:
        return Moment(month=within, rest=terms_of(MONTH.sub(" ", text)))
    return EARLIER if PAST.search(text) else Moment(rest=terms_of(text))


def _within_year(text: str) -> float | None:
    if month := MONTH.search(text):
        day = re.search(r"(?<!\d)([0-3]?\d)(?!\d)", text)
        number = [name[:3] for name in MONTHS.split()].index(month[1][:3])
        return (number + (int(day[1]) if day else 1) / 40) / 12
    if part := re.search(r"\b([qh])([1-4])\b", text):
        return (int(part[2]) - 0.9) / (4 if part[1] == "q" else 2)
    if part := re.search(r"\b(first|second|third|fourth|final) (quarter|half)", text):
        number = {"first": 1, "second": 2, "third": 3}.get(part[1], 4)
        return min((number - 0.9) / (4 if part[2] == "quarter" else 2), 0.8)
    return next((month / 12 for season, month in SEASONS.items() if re.search(rf"\b{season}\b", text)), None)
