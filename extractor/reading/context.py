"""The few words around a number, which say what sort of number it is."""

import re

from extractor.reading.numerals import FLAGS, NUMBER

REACH = 100  # characters; looking no further keeps reading linear in the length of the text
SENTENCE_END = re.compile(r"\n|[.!?](?<!\b[A-Zc]\.)(?<!\b(?:vs|No|ca)\.)(?<!Fig\.|rox\.)[\"”’)]? (?=[\"“]?[A-Z0-9])")

CHANGE = (
    r"r[oi]s(?:e[sn]?|ing)|f[ae]ll(?:s|en|ing)?|gr[eo]w(?:s|n|th|ing)?|up|down|cuts?|went|gone|go(?:es|ing)?"
    r"|shr[aiu]nks?|s[aiu]nks?|slid(?:es?)?|sw[iu]ngs?|shot|leapt|crept|lost|halved"
    r"|(?:increas|decreas|declin|reduc|rais|surg|plung|improv|mov|chang|doubl|tripl|tumbl|edg|eas)(?:e[sd]?|ing|tion)"
    r"|(?:drop|slip|dip)(?:s|ped|ping)?|(?:jump|climb|soar|gain|slump|plummet|shift|expand|lower|boost|lift)(?:s|ed|ing)?"
)

_DATE_OR_AGE = (
    r"jan(?:uary)?|feb(?:ruary)?|march|april|may|june|july|aug(?:ust)?|sept?(?:ember)?|oct(?:ober)?|(?:nov|dec)(?:ember)?"
    r"|age[sd]?(?: of| is| was| between| from)?|years?|weeks?|days?"
)
_NUMBERED = (
    r"(?:grade|wave|round|stage|level|phase|group|type|tier|band|zone|size|page|part|chapter|section|article|clause|rule"
    r"|question|fig|figure|table|game|episode|season|volume|step|version|line|ward|room)s?"
    r"|class|act|series|number|no|rank(?:s|ed)?"
)
_SERIAL = re.compile(rf"(?:\b(?:{_NUMBERED})\.? |[#/]|\d:|\w[-–])$", FLAGS)
_LABEL = re.compile(rf"(?:\b(?:{_DATE_OR_AGE})\.? |[$£€¥])$|{_SERIAL.pattern}", FLAGS)
_UPPER_END = re.compile(rf"{NUMBER},? (?:to|through|and) $", FLAGS)
_NAME = re.compile(r"[\w,] [A-Z][A-Za-z]*[a-z] $")

# What follows a fraction that stands for people or things, as in "a third want", and not in "a third party".
_STANDS_ALONE = re.compile(
    r"$|[^\w -]| [^\w$£€]|- | (?:of|in|on|at|to|for|from|by|with|among|across|since|and|or|but|while|who|that|than|as"
    r"|last|this|now|today|still|also|never|not|only|either|even|already|often|more|less|fewer|higher|lower|\w{3,}ly|\w{2,}ed"
    r"|is|are|was|were|has|have|had|do|does|did|will|would|can|cannot|could|may|might|should|must|\w+n['’]t"
    r"|says?|said|thinks?|thought|feel|felt|believe|want|agree|disagree|support|oppose|back|favou?r|approve|disapprove"
    r"|report|expect|plan|intend|prefer|use|live|work|own|rent|go|goes|went|comes?|came|get|got|take|took|make|made"
    r"|know|knew|see|saw|find|found|pay|paid|spend|spent|earn|need|lack|rely|admit|claim|cite|blame|fear|worry|hold|held"
    r"|chose|choose|gave|give|left|leave|lost|told|struggle|suffer|receive|remain|describe|consider|identify|read|eat"
    r"|drive|walk|cycle|buy|bought|vote|trust|like|view|commute|skip|smoke|drink|shop|die|fail|attend|speak|belong|keep|kept)\b(?!-)",
    FLAGS,
)


def before(text: str, at: int) -> str:
    """The end of the sentence so far."""
    start = max(0, at - REACH)
    for stop in SENTENCE_END.finditer(text, start, at + 1):
        start = stop.end()
    return text[start:at]


def after(text: str, at: int) -> str:
    """The start of the rest of the sentence."""
    return SENTENCE_END.split(text[at : at + REACH], maxsplit=1)[0]


def ends_with(pattern: str, words: str) -> bool:
    return bool(re.search(rf"\b(?:{pattern}) $", words, FLAGS))


def is_label(text: str, at: int) -> bool:
    """Whether the number at `at` names something, as in "March 3" and "aged 18 to 24", or is a price."""
    words = before(text, at)[-40:]
    if ends_with(r"(?:in|last|this|next|each|every|per|a|that) (?!age)\w+", words) and not is_serial(text, at):
        return False  # "in May" and "last year" need no number
    return bool(_LABEL.search(words) or _UPPER_END.search(words))


def is_serial(text: str, at: int) -> bool:
    """Whether the digits at `at` give a place in a series, as in "page 3 of 10" and "No. 1 in 12 countries"."""
    return text[at].isdigit() and bool(_SERIAL.search(before(text, at)[-20:]))


def follows_name(text: str, at: int) -> bool:
    """As the number does in "for PlayStation 3"."""
    return bool(_NAME.search(before(text, at)))


def stands_alone(text: str, at: int) -> bool:
    """Whether the words that end at `at` are followed by something other than their noun."""
    return bool(_STANDS_ALONE.match(after(text, at)))
