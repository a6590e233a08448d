"""Restores the words after a part without which it would say something else."""

import re

from extractor.facts import Span
from extractor.grouping.dates import MONTH
from extractor.grouping.lexicon import AUXILIARIES
from extractor.grouping.shares import NAME, Share
from infographix.charts.choosing.article import Article
from infographix.charts.choosing.verbs import opens_with_verb

WORDS = r"(?: (?!because |while |but |compared |according )[\w'’-]+){1,16}?"
CLAUSE_END = r"(?=[.,;:](?!\d)|$| (?:because|while|but|compared|according) )"
CONDITION = re.compile(rf",?( (?:only )?(?:if|unless){WORDS}){CLAUSE_END}")
ALTERNATIVE = re.compile(rf",?( or{WORDS}){CLAUSE_END}")
REST = re.compile(rf"({WORDS})(?:{CLAUSE_END}|(?= and ))")
PLACE = re.compile(rf" in (?:the )?({NAME})(?<!\.)(?=[.;]|, [a-z]|$)")
A_FIGURE = re.compile(r"per ?cent|\d|\b(?:half|thirds?|quarters?|fifths?)\b")


def completed(words: str, part: Span, article: Article) -> str:
    """Keeps the "if" of "would move if rents rose", and the "or" that an "either" promises."""
    lone_either = re.search(r"\beither \w(?!.*\bor\b)", words) and not re.search(r"\b(?:of|in|on|to) either", words)
    found = (ALTERNATIVE if lone_either else CONDITION).match(article.following(part))
    return words + found[1] if found and not A_FIGURE.search(found[1]) else words


def place_after(share: Share, article: Article) -> str:
    """The " in Peru" of "5% of adults have asthma in Peru", where no span holds it and no other figure could."""
    part = share.figure.part
    found = PLACE.match(article.following(part)) if part and article.passages.between(share.figure, part) else None
    alone = all(it.index in article.pointers or it.index == share.index for it in article.users[part][:3])
    if not found or not alone or MONTH.search(found[1].lower()) or found[1] in share.whole_words + share.when_words:
        return ""
    return found[0]


def rest_of_clause(words: str, part: Span, article: Article) -> str:
    """The "return later" of "in 5% of cases, the spots return later", where the part is only the subject."""
    found = REST.match(article.following(part))
    if not found or AUXILIARIES.intersection(words.split()) or A_FIGURE.search(found[1]):
        return ""
    return found[1] if opens_with_verb(found[1].strip(), sure=False) else ""
