"""Reads a part that stands before its figure and holds the share: "Coal supplies 36%"."""

import re

from extractor.facts import Span
from extractor.grouping.lexicon import (
    BE,
    is_noun,
    tenses,
    word_set,
)
from extractor.grouping.meaning import is_people
from extractor.grouping.shares import HEDGES, Share
from infographix.charts.choosing.article import Article
from infographix.charts.choosing.verbs import opens_with_verb

SAYING = word_set("say said says report reported think thought believe believed found show shows showed estimate")


def holder_of(share: Share, part: Span, words: str, article: Article) -> tuple[str, str] | None:
    """The noun and its verb, which may be empty; None where the part does not read as a subject."""
    before = article.preceding(part)
    verb = next(
        filter(
            None,
            (
                _verb_between(user, article)
                for user in [share, *article.users[part][:1]]
                if _same_clause(user, share, article)
            ),
        ),
        "",
    )
    if not verb:  # "Alvarez won 45%, Brandt 38%": a past tense needs no agreement, so it can be lent
        gap = article.passages.between(part, share.figure)
        lenders = [it for it in article.sentences[share.spot.sentence][:12] if it.spot.offset < share.spot.offset]
        lent = _verb_between(lenders[0], article) if lenders and gap and re.fullmatch(rf" {HEDGES}", gap) else ""
        verb = lent if "past" in tenses(lent.split(" ")[0]) else ""
    subject, _, last = words.rpartition(" ")
    adjoins = re.fullmatch(
        rf" (?:{re.escape(share.figure.qualifier_words or '')} ?)?", article.passages.between(part, share.figure) or ""
    )
    if not verb and subject and adjoins and tenses(last).keys() & {"past", "third"} and not is_noun(last):
        words, verb = subject, last  # the span took in its verb
    if verb or (not re.search(r"\w", before) and not is_people(share.whole_words)):
        article_word = "the " if re.search(r"\b[Tt]he $", before) else ""
        return article_word + words, verb
    return None


def _same_clause(first: Share, second: Share, article: Article) -> bool:
    return not re.search(r"\b(?:so|but|because|if)\b", article.passages.between(first.figure, second.figure) or "")


def _verb_between(share: Share, article: Article) -> str:
    """The verb of a noun that holds a share: "won", "now make up", "accounted for"."""
    part = share.figure.part
    gap = (part and article.passages.between(part, share.figure)) or ""
    gap = re.sub(rf"(?:{re.escape(share.figure.qualifier_words or '§')} ?)?$", "", gap)
    gap = re.sub(r"^,? (?:which|who|that)\b|\b(?:also|now|only|just|some|fully|an average of|a further)\b", "", gap)
    gap = re.sub(r"^[^%\d]* and (?=[a-z]+ +$)", "", gap)  # "won the race and secured"
    link = gap.split()
    if not part or not 0 < len(link) <= 4 or not re.fullmatch(r"[a-z ]+", gap) or SAYING.intersection(link):
        return ""
    sound = opens_with_verb(gap.strip(), sure=False) and not {"and", "to", "from", "at"}.intersection(link)
    return " ".join(link) if sound and link[-1] not in BE | {"a", "an", "the"} else ""
