"""Says which charts are too doubtful to offer unasked, and which need a topic to be understood."""

import re

from extractor.grouping import vocabulary
from extractor.grouping.dates import EARLIER, YEAR
from extractor.grouping.lexicon import word_set
from extractor.grouping.meaning import head_noun, is_people, part_meaning
from extractor.grouping.setting import scene_of
from extractor.grouping.shapes import date_of
from extractor.grouping.shares import Share
from infographix.charts.choosing.article import Article
from infographix.charts.choosing.frames import frame_of
from infographix.charts.choosing.headlines import Headline
from infographix.charts.choosing.predicates import predicate_of
from infographix.charts.choosing.table import Table
from infographix.charts.choosing.verbs import is_singular

LEAST_CONFIDENCE = 0.5
LEAST_IF_AWKWARD = 0.7  # spans that make no sentence are a second sign of a slip
MUCH_SURER = 0.25
LEAST_FILL = 0.8  # of a grid's cells
MONEY = word_set("sales revenue revenues income profit profits wealth spending receipts")
PRONOUNS = word_set("i we you he she it they him her them us")
A_GUESS = re.compile(
    r"\b(?:think|guess|believe)\b.*\b(?:in fact|in reality|actual(?:ly)?|really)\b|\bthink .*\d%.*, when\b"
    r"|\bguess(?:es|ed) that\b|\b(?:over|under)estimate.*\b(?:in fact|actual(?:ly)?|really)\b"
)


def confidence_of(members: list[Share]) -> float:
    return sum(1.0 if share.figure.reviewed else share.figure.confidence for share in members) / len(members)


def is_weak(table: Table, article: Article, headline: Headline) -> bool:
    members = table.members
    if not headline.reads_well and confidence_of([headline.lead]) < LEAST_IF_AWKWARD:
        return True
    if any(share.figure.part is None for share in members) or confidence_of(members) < LEAST_CONFIDENCE:
        return True
    if all(share.figure.reviewed for share in members):
        return False
    first = members[0]
    baseless = first.whole is None and head_noun(first.part_words) not in vocabulary.PROPORTIONS
    baseless = baseless or first.when == EARLIER or bool(re.search("previous|earlier|prior", first.when_words))
    doubtful = sum(_is_ambiguous(share, article, alone=len(members) == 1) for share in members)
    ambiguous = 2 * doubtful > len(members) and not scene_for(table, article)
    guessed = any(A_GUESS.search(share.sentence_words) for share in members)
    unsure = 3 * sum(confidence_of([share]) < LEAST_CONFIDENCE for share in members) >= len(members)
    unsound = unsure or _is_patchwork(table, article) or any(map(_is_nameless, members))
    unsound = unsound or (is_uneven(table) and (not headline.reads_well or _mixes_place_and_stuff(table)))
    return first.rebased or (len(members) == 1 and baseless) or ambiguous or guessed or unsound


def _is_nameless(share: Share) -> bool:
    """True of "he", of "any one place", and of "hernia" where the article speaks of "this type of hernia"."""
    words = (share.part_words.lower(), share.whole_words.lower())
    one_sort = re.search(
        rf"\b[Tt]h(?:is|at) (?:type|kind|form|sort) of {re.escape(share.part_words)}", share.spot.before
    )
    return bool(PRONOUNS.intersection(words) or words[1].startswith("any ") or one_sort)


def is_uneven(table: Table) -> bool:
    """True where the marks are not like for like: a grid with gaps, a count among percentages, firms beside sales."""
    members = table.members
    filled = sum(1 + (" and " in share.whole_words) for share in members)
    gaps = table.by == "grid" and filled < LEAST_FILL * table.wholes * table.parts * len(table.dates)
    money = {head_noun(share.whole_words) in MONEY for share in members}
    gathered = len({share.spot.sentence for share in members}) > 1
    counts = {share.figure.computed for share in members}
    return gaps or len(counts) > 1 or (len(money) > 1 and gathered) or _mixes_place_and_stuff(table)


def _mixes_place_and_stuff(table: Table) -> bool:
    """True of "the nation’s wealth" beside "Peru" where the parts differ too: a place has slipped between spans."""
    places = [share for share in table.members if share.whole_words.istitle() and not is_people(share.whole_words)]
    stuff = [share for share in table.members if share.whole_words.islower() and is_singular(share)]
    return table.by == "part" and any(
        place.part_words in other.part_words.removesuffix(place.part_words) for place in places for other in stuff
    )


def _is_patchwork(table: Table, article: Article) -> bool:
    """True of a trend or grid whose tags do not fit together, since one slip there makes every mark suspect."""
    members = table.members
    if table.by not in ("time", "grid"):
        return False
    two_dates = any(YEAR.search(it.when_words) and re.search(r"\b(now|today|then)\b", it.when_words) for it in members)
    # Words before their figures ("Labour") and after them ("are women") do not answer one question.
    kinds = {it.part: predicate.follows for it in members if (predicate := predicate_of(it, article))}
    mixed = len(set(kinds.values())) > 1 and not frame_of(members, article)
    twice = len({(it.whole, it.part, date_of(it)) for it in members}) < len(members)
    return twice or two_dates or (mixed and confidence_of(members) < LEAST_IF_AWKWARD)


def _is_ambiguous(share: Share, article: Article, *, alone: bool) -> bool:
    """Words that the article gives two values cannot be the whole truth about both; borrowed ones are the suspects."""
    rivals = (other for other in article.statements[share.row, share.part][:20] if other.index != share.index)
    twins = [other for other in rivals if confidence_of([other]) > confidence_of([share]) - MUCH_SURER]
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
    unowned = all(share.whole_leans or _is_nameless(share) for share in table.members)
    if table.parts == 1:
        return unowned or (bool(wordings) and not clear)
    return unowned or (not clear and bool(wordings))
