"""A share's whole and date as phrases of a sentence, with the small words that their spans leave out."""

import datetime
import re

from extractor.grouping.dates import NOW, moment_of
from extractor.grouping.lexicon import DETERMINERS, is_plural
from extractor.grouping.meaning import head_noun, is_people
from extractor.grouping.shares import Share
from infographix.charts.choosing.article import Article
from infographix.charts.choosing.predicates import counted_beside, predicate_of

LEAD_IN = re.compile(
    r"(?:\b(of|among|amongst|in|for|across|at|on) )?(?:\ball (?:of )?)?(\b(?:the [\d,]+|the|an?) )?$", re.I
)


def whole_of(share: Share, article: Article) -> tuple[str, str]:
    """The preposition and the words: ("of", "the vote"), ("in", "France"). Both are empty if there is no whole."""
    span = share.figure.whole
    if span is None or not span.reads.strip():
        return "", ""
    words = whole_label(share, article, placed=False)
    if own := re.fullmatch(r"(in|at|of) (.+)", words):  # the span took in its preposition
        return own[1], own[2]
    lead_in = LEAD_IN.search(article.preceding(span))
    assert lead_in is not None
    preposition, determiner = (lead_in[1] or "").lower(), (lead_in[2] or "").lower()
    head = head_noun(words)
    if words.split(" ")[0] in DETERMINERS or (
        is_people(words) and is_plural(head) and not re.search(r"^\d|['’]s ", determiner[4:] + words)
    ):
        determiner = ""
    determiner = determiner or "the " * (words == "market")
    named = words[0].isupper() and words.split(" ")[-1][0].isupper() and not is_people(words)
    if counted_beside(share, article):
        return "of", words
    beside = re.fullmatch(r" (?:in|at|across) (?:the )?", article.passages.between(share.figure, span) or "")
    if re.search(r"\b(?:stake|share|holding|ownership|interest)\b", share.spot.after[:12]):
        preposition = "of"
    elif preposition in ("in", "at", "across") and (beside or words[0].isupper()) and not is_people(words):
        preposition = "at" if preposition == "at" else "in"
    elif named and preposition != "of" and (not is_plural(head) or determiner):
        preposition = "in"
    else:
        preposition = "of"
    return preposition, determiner + words + (f" in {share.place}" if share.place else "")


def whole_label(share: Share, article: Article, *, placed: bool = True) -> str:
    span = share.figure.whole
    words = re.sub(r"['’]s$", "", article.inline(span)) if _owns_part(share, article) else article.inline(span)
    if span and article.preceding(span).endswith(" who "):
        words = f"those who {words}"
    elif counted := counted_beside(share, article):
        words = f"{counted} in {words}"
    elif subset := _subset(share, article):
        words = subset
    return words + (f" in {share.place}" if placed and share.place else "")


def _owns_part(share: Share, article: Article) -> bool:
    """True of "Chile’s turnout", but not of a whole such as "St Luke’s"."""
    whole, part = share.figure.whole, share.figure.part
    return bool(whole and part and article.passages.between(whole, part) == " ")


def _subset(share: Share, article: Article) -> str:
    """In "70% of staff drive; of those, 20%", the whole is the fact before it: "staff who drive"."""
    span, sentence = share.figure.whole, share.spot.sentence
    for other in (
        [*article.sentences[sentence - 1][-6:], *article.sentences[sentence][:6]] if span and span.text else ()
    ):
        whole, part = other.figure.whole, other.figure.part
        if not (span and part and part.end == span.end and other.spot.offset < share.spot.offset):
            continue
        predicate = predicate_of(other, article)
        if predicate and predicate.kind == "verb" and span.start in (part.start, whole and whole.start):
            group = article.inline(whole) or "those"
            return f"{group} {'who' if is_people(group) else 'that'} {predicate.words}"
    return ""


def when_of(share: Share, article: Article) -> str:
    """As in "in 2019" or "last year"; nothing for the present."""
    words, span = share.when_words, share.figure.when
    if not words or share.when == NOW:
        return ""
    if span and span.reads == words:
        words = article.inline(span)
        lead_in = re.search(r"\b(in|on|by|during|over|as of|at|before|after)( the)? $", article.preceding(span), re.I)
        relative = moment_of(words).ago is not None
        if lead_in and not (relative and lead_in[1].lower() in ("on", "over")):
            return f"{lead_in[1].lower()} {words}" if words.isdigit() else lead_in[0].lower() + words
        if re.search(r"\ba $", article.preceding(span), re.I) and relative:
            return f"a {words}"
    if re.match(r"(?i)(?:last|this|next|between|since|until) ", words) and moment_of(words).ago is None:
        return words[0].lower() + words[1:]
    if moment_of(words).ago is not None:
        return f"the {words}" if words.startswith(("previous", "following")) else re.sub("['’]s$", "", words.lower())
    return f"in {words}" if moment_of(words).position(datetime.date.min) is not None else ""
