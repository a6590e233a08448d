"""Puts the article's main finding first, and says which charts are too weak to offer unasked."""

import re
from math import log2

from extractor.grouping import vocabulary
from extractor.grouping.dates import EARLIER
from extractor.grouping.meaning import head_noun, part_meaning, terms_of
from extractor.grouping.setting import scene_of
from extractor.grouping.shares import Share
from infographix.charts.choosing.article import Article
from infographix.charts.choosing.headlines import Headline
from infographix.charts.choosing.predicates import predicate_of
from infographix.charts.choosing.table import Table

LEAST_CONFIDENCE = 0.45
LEAST_IN_COMPANY = 0.3  # three or more figures that fit together vouch for each other
A_GUESS = re.compile(
    r"\b(?:think|guess|believe)\b.*\b(?:in fact|in reality|actual(?:ly)?|really)\b|\bthink .*\d%.*, when\b"
)
ABOUT_THE_METHOD = re.compile(r"\b(responded|response rate|valid response|completed the survey|sample)\b", re.I)


def confidence_of(members: list[Share]) -> float:
    return sum(1.0 if share.figure.reviewed else share.figure.confidence for share in members) / len(members)


def is_weak(table: Table, article: Article) -> bool:
    members = table.members
    least = LEAST_CONFIDENCE if len(members) < 3 else LEAST_IN_COMPANY
    if any(share.figure.part is None for share in members) or confidence_of(members) < least:
        return True
    if all(share.figure.reviewed for share in members):
        return False
    first = members[0]
    baseless = first.whole is None and head_noun(first.part_words) not in vocabulary.PROPORTIONS
    baseless = baseless or first.when == EARLIER or bool(re.search("previous|earlier|prior", first.when_words))
    doubtful = sum(_is_ambiguous(share, article, alone=len(members) == 1) for share in members)
    ambiguous = 2 * doubtful > len(members) and not scene_for(table, article)
    guessed = any(A_GUESS.search(share.sentence_words) for share in members)
    return first.rebased or (len(members) == 1 and baseless) or ambiguous or guessed


def _is_ambiguous(share: Share, article: Article, *, alone: bool) -> bool:
    """Words that the article gives two values cannot be the whole truth about both; borrowed ones are the suspects."""
    twins = [other for other in article.statements[share.row, share.part][:20] if other.index != share.index]
    part = share.figure.part
    borrowed = bool(part and part.text and article.passages.number_at(part.start) != share.spot.sentence)
    return any(alone or borrowed or other.spot.sentence == share.spot.sentence for other in twins)


def scene_for(table: Table, article: Article) -> str:
    """The phrase that tells this chart from another with the same words, such as "In the run-off"."""
    scenes = {scene_of(share) for share in table.members}
    if len(scenes) > 1 or scenes == {""}:
        return ""
    has_twin = any(len(article.statements[share.row, share.part]) > 1 for share in table.members)
    return scenes.pop() if has_twin or needs_topic(table, article) else ""


def needs_topic(table: Table, article: Article) -> bool:
    """Whether the chart's words still lean on something that they do not name."""
    wordings = [part_meaning(predicate.words) for it in table.members if (predicate := predicate_of(it, article))]
    clear = [wording for wording in wordings if not wording.leans]
    unowned = all(share.whole_leans for share in table.members)
    if table.parts == 1:
        return unowned or (bool(wordings) and not clear)
    return unowned or (not clear and bool(wordings))


def score(table: Table, article: Article, headline: Headline) -> float:
    """Higher for a finding that the article leads with, repeats or echoes in its opening, and that draws well."""
    members = table.members
    mentions = [mention for share in members for mention in article.mentions[share.index] or [share]]
    first = min(mention.spot.offset for mention in mentions)
    opening = terms_of(article.passages.sentence(0)) | terms_of(article.passages.sentence(1))
    subject = headline.lead.meaning.terms | (headline.lead.whole or frozenset())
    repeats = len({mention.spot.paragraph for mention in mentions}) > len({share.spot.paragraph for share in members})
    return (
        2.0 * (1 - first / max(len(article.analysis.text), 1))
        + 1.0 * (first == article.shares[0].spot.offset if article.shares else 0)
        + 1.5 * len(subject & opening) / max(len(subject), 2)
        + 1.0 * min(log2(len(members)), 2.3)
        + 0.5 * repeats
        + 2.0 * confidence_of(members)
        + 1.5 * min(confidence_of([share]) for share in members)
        - 1.0 * (len(members) > 1 and any(share.whole_leans or len(share.whole_words) > 60 for share in members))
        - 1.5 * (not headline.reads_well or headline.words.endswith("…"))
        - 1.0 * needs_topic(table, article)
        - 1.0 * all(share.whole is None for share in members)
        - 2.0 * any(ABOUT_THE_METHOD.search(share.part_words) for share in members)
    )
