"""Puts the article's main finding first, and what is doubtful, loose or said already further down."""

import re
from math import log2

from extractor.grouping.exclusive import is_remainder
from extractor.grouping.meaning import terms_of
from extractor.grouping.precision import agree
from extractor.grouping.shares import Share
from infographix.charts.choosing.article import Article
from infographix.charts.choosing.doubts import confidence_of, is_uneven, needs_topic
from infographix.charts.choosing.frames import frame_of
from infographix.charts.choosing.headlines import Headline
from infographix.charts.choosing.table import Table

ABOUT_THE_METHOD = re.compile(r"\b(responded|response rate|valid response|completed the survey|sample)\b", re.I)
SURE = 0.9  # confidence above this earns nothing more
LONGEST_FIGURE = 25  # characters that still look like a number
COMPARED = 12  # of the first charts are searched for repeats


def score(table: Table, article: Article, headline: Headline) -> float:
    """Higher for a finding that the article leads with, repeats or echoes in its opening, and that draws well."""
    members = table.members
    mentions = [mention for share in members for mention in article.mentions[share.index] or [share]]
    first = min(mention.spot.offset for mention in mentions)
    opening = terms_of(article.passages.sentence(0)) | terms_of(article.passages.sentence(1))
    subject = headline.lead.meaning.terms | (headline.lead.whole or frozenset())
    repeats = len({mention.spot.paragraph for mention in mentions}) > len({share.spot.paragraph for share in members})
    doubts = [max(SURE - confidence_of([share]), 0) for share in members]
    return (
        2.0 * (1 - first / max(len(article.analysis.text), 1))
        + 1.0 * (first == article.shares[0].spot.offset if article.shares else 0)
        + 1.5 * len(subject & opening) / max(len(subject), 2)
        + 1.0 * (-0.5 if _is_a_mixed_bag(table, article) else min(log2(len(members)), 2.3))
        + 0.5 * repeats
        - 4.0 * sum(doubts) / len(doubts)
        - 3.0 * max(doubts) / log2(len(members) + 1)
        - 1.5 * (len(members) > 1 and any(share.whole_leans or len(share.whole_words) > 60 for share in members))
        - 1.5 * (not headline.reads_well or (headline.words.endswith("…") and not headline.caption))
        - 0.5 * headline.words.endswith("…")
        - 2.0 * any(len(share.figure.reads) > LONGEST_FIGURE for share in members)
        - 2.5 * is_uneven(table)
        - 1.5 * needs_topic(table, article)
        - 1.0 * all(share.whole is None for share in members)
        - 1.0 * all(share.condition for share in members)
        - 1.5 * all(map(is_remainder, members))
        - 2.0 * any(ABOUT_THE_METHOD.search(share.part_words) for share in members)
    )


def _is_a_mixed_bag(table: Table, article: Article) -> bool:
    """True of two things said of one whole that share nothing else, and so make no comparison."""
    if table.by != "whole" or table.exclusive or len(table.members) > 2:
        return False
    one, other = table.members
    named = all(share.part_words in share.spot.before for share in table.members)
    return not (named or one.meaning.terms & other.meaning.terms or frame_of(table.members, article))


def repeats_among(tables: list[Table]) -> set[int]:
    """The places of ranked charts whose every figure is in a fuller or earlier one, perhaps rounded and reworded."""
    first = list(enumerate(tables[:COMPARED]))
    return {
        place
        for place, table in first
        for rival_place, rival in first
        if (len(rival.members), -rival_place) > (len(table.members), -place)
        and all(any(_echoes(share, other) for other in rival.members) for share in table.members)
    }


def _echoes(one: Share, other: Share) -> bool:
    wholes = one.whole == other.whole or bool((one.whole or set()) & (other.whole or set()))
    shared = len(one.meaning.terms & other.meaning.terms)
    parts = 2 * shared > min(len(one.meaning.terms), len(other.meaning.terms))
    return wholes and parts and one.index != other.index and agree(one.figure, other.figure)
