"""Just enough grammar to spot a verb, tell its tense and make it agree, with no parser."""

import re

from extractor.grouping.lexicon import (
    AUXILIARIES,
    BE,
    is_adjective,
    is_adverb,
    is_noun,
    is_plural,
    tenses,
    word_set,
)
from extractor.grouping.meaning import head_noun, is_people
from extractor.grouping.shares import Share

ADVERBS = word_set("also now still currently already never always often usually only just even not either both then")


def first_word(words: str) -> str:
    """The first that is not an adverb."""
    for word in words.replace("’", "'").split():
        if word not in ADVERBS and not (word.endswith("ly") and is_adverb(word) and not is_adjective(word)):
            return word.rstrip(",")
    return ""


def opens_with_verb(words: str, *, sure: bool) -> bool:
    """To be `sure`, the word must be nothing but a finite verb, or have an object straight after it."""
    first = first_word(words)
    if first in AUXILIARIES - {"be", "being", "been"} or first.endswith("n't"):
        return True
    if (
        words.startswith("not ")
        or first in BE
        or first == "aged"
        or not tenses(first).keys() & {"base", "past", "third"}
    ):
        return False
    if re.match(r"\w+ of\b", words) and is_noun(first):
        return False
    has_object = re.match(rf".*?\b{re.escape(first)} (?:the|an?|their|they|it|that|no)\b", words)
    return not sure or bool(has_object) or not (is_noun(first) or is_adjective(first) or "participle" in tenses(first))


def in_the_past(share: Share) -> bool:
    """By the sentence's first verb that shows a tense, or failing that by its having a year."""
    for word in re.findall(r"[a-z]+", share.sentence_words):
        if word in ("is", "are", "has", "have", "do", "does", "seems", "leads", "trails", "say", "says", "will"):
            return False
        if word in ("was", "were", "had", "did") or tenses(word).keys() == {"past", "participle"}:
            return True
    return bool(share.when and share.when.year)


def is_singular(share: Share) -> bool:
    whole = share.figure.whole.reads if share.figure.whole else ""
    head = head_noun(whole)
    return (is_noun(head) or head.endswith("ing")) and not is_plural(head) and not whole[0].isupper()


def be_for(share: Share, verb: str) -> str:
    if verb in ("was", "were"):
        return "was" if is_singular(share) and (verb == "was" or not is_people(share.whole_words)) else "were"
    return "is" if is_singular(share) and (verb == "is" or not is_people(share.whole_words)) else "are"
