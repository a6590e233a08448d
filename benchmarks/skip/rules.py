"""A rule-based filter for percentages that are no proportion. The paper has one but does not give its rules."""

import re

from extractor.facts import Figure
from extractor.passage import Passage

CHANGE = (
    r"increas\w+|decreas\w+|declin\w+|reduc\w+|ris(e|es|en|ing)|rose|fell|fall\w*|drop\w*|gr[eo]w\w*|jump\w*|gain\w*"
    r"|improv\w+|boost\w*|climb\w*|shr[aiu]nk\w*|cuts?|rais\w+|lower(ed|ing)|surg(e|ed|es)|soared|slump\w*|up|down"
)
MEASURE = (
    r"interest|inflation|tax(es)?|tariffs?|yields?|discount|growth|probability|chance|confidence|humidity"
    r"|efficiency|accuracy|concentrations?|margin|threshold|majority|solution|alcohol|certain|sure|error|pure|purity"
)
HEDGE = r"(?:(?:an?|about|around|nearly|almost|approximately|roughly|some|over|just|only|up to|\w+ than|as much as) )*"
BEFORE = re.compile(
    rf"\b(?:(?:{CHANGE})(?: of)?|by|top|bottom|richest|poorest|first|second|last|(?:{MEASURE})(?: \w+){{0,3}}) {HEDGE}$"
)
AFTER = re.compile(
    rf" (?:more|less|fewer|[a-z]+er than|higher|lower|per|a year|annually|(?:\w+ )?(?:{CHANGE}|{MEASURE}))\b"
)


def is_proportion(passage: Passage, figure: Figure) -> bool:
    before, after = passage.text[passage.sentence_start : figure.start].lower(), passage.text[figure.end :].lower()
    if AFTER.match(after):
        return False
    return after.startswith(" of ") or not BEFORE.search(before)
