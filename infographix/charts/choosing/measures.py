"""Spots a part that names a measure, and so "is" its figure: "turnout", "trust in the courts"."""

import re

from extractor.facts import Span
from extractor.grouping import vocabulary
from extractor.grouping.lexicon import PREPOSITIONS, is_noun, is_plural
from extractor.grouping.meaning import head_noun, is_people
from extractor.grouping.shares import CHANGING, Share
from infographix.charts.choosing.article import Article
from infographix.charts.choosing.verbs import opens_with_verb

LEVEL = re.compile(rf"(?: (?:among|in) [\w -]+?)? (?:(?:has|had) )?(?:st(?:ood|ands) at|{CHANGING}|s[au]nk|grown)")
COUNTED = re.compile(r"\b(?:percentage|proportion|share)s? of $")


def measure_named(share: Share, part: Span, words: str, article: Article, *, after_figure: bool) -> str:
    """The measure's name, or nothing."""
    head = head_noun(words)
    if words.split()[0] in PREPOSITIONS:
        return ""
    if head in vocabulary.PROPORTIONS:
        return "" if opens_with_verb(words, sure=not after_figure) else words
    if opens_with_verb(words, sure=True):
        return ""
    whole = share.figure.whole
    if whole and whole.reads[:1].isupper() and not is_people(whole.reads) and is_plural(head):
        # In "Leeds had the highest share of empty homes", the whole is only a place and the part says what is counted.
        before = article.preceding(part)
        if " " in words and (COUNTED.search(before) or re.search(r"(?:%|per ?cent) of $", before)):
            return f"the share of {words}"
    abstract = is_noun(head) and head in words and not is_plural(head) and not is_people(words)
    abstract = abstract and not re.search(r"\b(?:of|who|that)\b", article.preceding(part))
    owned = any(it.spot.after.startswith(" of ") for it in [share, *article.users[part][:1]])
    return words if abstract and not owned and not after_figure and LEVEL.match(article.following(part)) else ""
