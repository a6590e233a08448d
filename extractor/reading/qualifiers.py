"""The words that hedge a figure: "nearly", "more than", "<", "or more"."""

import re
from dataclasses import replace

from extractor.facts import Figure, Qualifier
from extractor.reading.context import CHANGE, after, before, ends_with
from extractor.reading.numerals import FLAGS

_DEGREE = r"(?:(?:just|well|slightly|a little|a bit|a shade|little|barely|far|much|somewhat|marginally|way) )?"
_MORE = "(?:more|greater|higher|better)[ -]than"
_LESS = "(?:less|fewer|lower)[ -]than"
LEADING: dict[Qualifier, str] = {
    "about": r"(?:very )?(?:nearly|close to)|(?:just )?about|around|roughly|approximately|approx\.?|almost|near|circa"
    r"|(?-i:ca?\.)|an estimated|approaching|nearing|virtually|practically|more or less"
    r"|(?:something|somewhere) (?:like|around)|in the region of|on the order of|[~≈∼]",
    "over": rf"not? {_LESS}|{_DEGREE}(?:{_MORE}|over|above|north of)|at least|at or above|upwards? of|in excess of"
    r"|a minimum of|[>≥⩾]=?",
    "under": rf"not? {_MORE}|{_DEGREE}(?:{_LESS}|under|below|short of|shy of)|at most|at or below|up to|not quite"
    r"|not even|as (?:many|much|high) as|a maximum of|[<≤⩽]=?",
}
TRAILING: dict[Qualifier, str] = {
    "about": r"or so|or thereabouts",
    "over": r"or (?:more|higher|greater|above|over)",
    "under": r"or (?:less|fewer|lower|below|under)",
}
HEDGE = f"(?:{'|'.join(LEADING.values())})"
INNER_HEDGE = r"(?:(?P<about>[ -](?:odd|some|something))|(?P<over>[ -]plus|\+))"  # "thirty-odd per cent"

_LEADING = re.compile(rf"(?<![\w<=>-])(?:{'|'.join(f'(?P<{k}>{v})' for k, v in LEADING.items())})[ -]?$", FLAGS)
_TRAILING = re.compile(rf" (?:{'|'.join(f'(?P<{k}>{v})' for k, v in TRAILING.items())})\b(?! than| \d)", FLAGS)
_ELSEWHERE = r"(?:table|chart|graph|map|list|section)s?|(?:table|figure|chart) \d+|the figure|see|as \w+(?:ed|wn|en)"
# Words that claim the hedge as their own: "went up to 40%", "handed over half", "65 and over", "table below".
_CLAIMED_BY = {
    "up to": rf"{CHANGE}|(?:add|tick|push|bump|inch|round)\w*|back",
    "over": r"(?:hand|sign|presid|fight|fought|control)\w*|turn(?:s|ed|ing)?|\d+ ?(?:%|per ?cent)|\d\d (?:and|or)",
    "under": r"\d\d (?:and|or)",
    **dict.fromkeys(("above", "below"), rf"\d\d (?:and|or)|{_ELSEWHERE}"),
    "about": r"(?:talk|worr|concern|complain)\w*|care[sd]?|brings?|brought|what|how",
}


def leading_hedge(text: str, at: int) -> re.Match[str] | None:
    """The hedge that ends at `at`, matched in `before(text, at)`."""
    words = before(text, at)
    match = _LEADING.search(words, max(0, len(words) - 30))
    if match is None or words == "> ":  # a line quoted in an email
        return None
    if match[0].lower() == "up to " and re.match(r"[^,;]{0,25} from (?:\w+ )?\d[\d.]* ?(?:%|per)", after(text, at)):
        return None  # "was up to 64% from 58%"
    claimant = _CLAIMED_BY.get(match[0].strip().lower())
    return None if claimant and ends_with(claimant, words[: match.start()]) else match


def unhedged(text: str, at: int) -> str:
    """The sentence up to `at`, less any hedge at its end."""
    hedge = leading_hedge(text, at)
    return before(text, at)[: hedge.start() if hedge else None]


def qualified(figure: Figure, text: str) -> Figure:
    rest = after(text, figure.end)
    if match := leading_hedge(text, figure.start) or _TRAILING.match(rest):
        qualifier = next(name for name in LEADING if match[name])
        return replace(figure, qualifier=qualifier, qualifier_words=match[qualifier])
    if inner := re.search(rf"{INNER_HEDGE}[ -]?(?:%|p)", figure.text, FLAGS):  # the figure's own words print it
        return replace(figure, qualifier="about" if inner["about"] else "over")
    # These would not read on a chart as they are written.
    if re.match(r"\+(?! ?\d)|-plus\b", rest, FLAGS):
        return replace(figure, qualifier="over", qualifier_words="or more")
    if ends_with(r"(?<!not )(?<!never )(?:exceed|surpass)(?:e?s|ed|ing)", before(text, figure.start)):
        return replace(figure, qualifier="over", qualifier_words="more than")
    return figure
