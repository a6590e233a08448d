"""States a chart's finding in at most 15 of the article's own words."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from extractor.facts import Span
from extractor.grouping.dates import EARLIER, NOW
from extractor.grouping.exclusive import is_neutral
from extractor.grouping.lexicon import AUXILIARIES, DETERMINERS, PREPOSITIONS, is_common, is_plural, tenses, word_set
from extractor.grouping.meaning import head_noun, is_people, terms_of
from extractor.grouping.precision import agree
from extractor.grouping.references import subject_of
from extractor.grouping.shares import Share
from infographix.charts.choosing.article import Article, capitalised
from infographix.charts.choosing.completing import place_after
from infographix.charts.choosing.frames import frame_of
from infographix.charts.choosing.labels import Labels
from infographix.charts.choosing.phrases import when_of, whole_of
from infographix.charts.choosing.predicates import Predicate, counted_beside, predicate_of
from infographix.charts.choosing.printing import printed
from infographix.charts.choosing.statements import amount_of, statements_of, where_of
from infographix.charts.choosing.table import Table
from infographix.charts.choosing.verbs import in_the_past

MOST_WORDS = 15
LOOSE_ENDS = AUXILIARIES | DETERMINERS | PREPOSITIONS | word_set("and or but if when who which they not no")


@dataclass(frozen=True)
class Headline:
    words: str
    lead: Share  # the share that it is about
    caption: str = ""  # what follows the figure, for a lone share
    reads_well: bool = True  # a sentence, rather than a fallback


def headline_for(table: Table, article: Article, wholes: Labels, topic: str) -> Headline:
    lead, *others = table.leads()
    prefix = f"{capitalised(topic)}: " if topic else ""
    if wholes.common and lead.figure.whole and whole_of(lead, article)[0] == "in":
        lead = _spelled_out(lead, wholes.common, article)
    if len(table.members) == 1:
        return _lone(lead, article, prefix)
    everyone = [share for share in others if share.index in table.reference and table.by == "part"]
    for share in (lead, *others[:2]) if table.by == "whole" and not table.exclusive else (lead, *everyone):
        predicate = _clearest_predicate(share, table, article)
        statements = list(statements_of(share, predicate, article))
        endings = [*_comparisons(share, table, article, predicate), *_dates(share, table, article, predicate), ""]
        # Where every mark has the same whole, the subtitle can be left to name it.
        bare = (
            [f"{printed(share.figure)} {predicate.words}"]
            if predicate and predicate.follows and table.by == "time"
            else []
        )
        for words, ending in [
            (words, ending) for choice in (statements, bare) for ending in endings for words in choice
        ]:
            if _fits(full := f"{prefix}{capitalised(words)}{ending}"):
                return Headline(full, share, reads_well=_is_sentence(predicate))
    return Headline(_clipped(prefix + _plain(lead, table, article)), lead, reads_well=False)


def _spelled_out(share: Share, common: str, article: Article) -> Share:
    """Makes "45% in France" into "45% of seats in France", where the other wholes say what is counted."""
    whole = Span(0, 0, "", f"{common} in {whole_of(share, article)[1]}")
    predicate_of(share, article)  # settled while the share still has its own words
    return replace(share, figure=replace(share.figure, whole=whole), place="")


def _clearest_predicate(share: Share, table: Table, article: Article) -> Predicate | None:
    """A part that is cut short or leans on its passage is completed from the rest of the chart."""
    predicate = predicate_of(share, article)
    frame = frame_of(table.members, article)
    if (
        frame
        and not frame.complete
        and predicate
        and not is_neutral(share)
        and not predicate.words.startswith(frame.words)
    ):
        return Predicate("verb", f"{frame.words} {frame.items[share.part]}")
    if predicate and predicate.kind == "noun" and not predicate.verb and _is_ahead(share, table):
        head = head_noun(predicate.words)
        verb = "led" if in_the_past(share) else "lead" if is_plural(head) and is_common(head) else "leads"
        return replace(predicate, verb=f"{verb} with")
    if predicate and predicate.kind == "verb" and share.when == NOW and not share.meaning.leans:
        return replace(predicate, words=_in_the_present(predicate.words, share))
    fuller = next((it for it in table.members if it.part == share.part and not it.meaning.leans), None)
    if not share.meaning.leans or fuller is None or predicate is None:
        return predicate
    subject = subject_of(share, article.passages)
    if subject and terms_of(subject) <= fuller.meaning.terms and re.search(r"\b(it|they)\b", predicate.words):
        subject = subject[0].lower() + subject[1:] if is_common(subject.split()[0].lower()) else subject
        return replace(predicate, words=re.sub(r"\b(it|they)\b", subject, predicate.words, count=1))
    return predicate_of(fuller, article)


def _in_the_present(words: str, share: Share) -> str:
    """For "in 2005, 5% used it; today 72% do", where the latest figure borrows a past tense."""
    first, *rest = words.split()
    simple = "past" in tenses(first) and "base" not in tenses(first) and first not in AUXILIARIES - {"had"}
    if (
        not simple
        or any(word in ("was", "were") or "past" in tenses(word) for word in rest)
        or not is_plural(head_noun(share.whole_words))
    ):
        return words
    return " ".join([tenses(first)["past"], *rest])


def _is_ahead(share: Share, table: Table) -> bool:
    """Whether a part is the largest for certain: no other, named or not, can match it."""
    others = [other.figure.high or other.figure.value for other in table.members if other is not share]
    return (
        table.by == "whole"
        and table.exclusive
        and share.figure.value > max(*others, 100 - share.figure.value - sum(others))
    )


def _lone(share: Share, article: Article, prefix: str) -> Headline:
    predicate = predicate_of(share, article)
    if predicate and predicate.kind == "verb":
        predicate = replace(predicate, words=predicate.words + place_after(share, article))
    statements = list(statements_of(share, predicate, article))
    when, figure = when_of(share, article), printed(share.figure)
    date = f" {when}" if when and share.when != EARLIER and share.when_words not in share.part_words else ""
    candidates = [f"{prefix}{capitalised(words)}{ending}" for ending in (date, "") for words in statements]
    fallback = prefix + capitalised(statements[0] if predicate and predicate.follows else amount_of(share, article))
    words = next(filter(_fits, candidates), _clipped(fallback))
    opens_with_figure = predicate and predicate.follows and statements[0].startswith(figure) and not prefix
    caption = statements[0].removeprefix(figure).strip() + date if opens_with_figure else ""
    return Headline(words, share, caption, _is_sentence(predicate) and bool(caption or words in candidates))


def _is_sentence(predicate: Predicate | None) -> bool:
    return predicate is not None and predicate.kind != "state" and (predicate.kind != "noun" or bool(predicate.verb))


def _comparisons(lead: Share, table: Table, article: Article, predicate: Predicate | None) -> Iterator[str]:
    """Endings that set the lead against an earlier date, or against the one other row."""
    if earlier := table.earlier(lead):
        rise = lead.figure.value - earlier.figure.value
        vague = agree(lead.figure, earlier.figure)
        link = "against" if vague else "up from" if rise > 0 else "down from"
        then = f", {link} {printed(earlier.figure)} {when_of(earlier, article)}".rstrip()
        if now := when_of(lead, article):
            yield f" {now}{then}"
        yield then
        yield f", {link} {printed(earlier.figure)}" if not vague else ""
    elif table.by == "part" and table.parts == 1 and len(table.members) == 2 and predicate:
        other = next(share for share in table.members if share.index != lead.index)
        if other.figure.whole and other.when == lead.when:
            amount = amount_of(other, article).replace(f" of {counted_beside(lead, article)} in ", " in ")
            amount = printed(other.figure) + where_of(other, article) if predicate.kind == "name" else amount
            yield f", against {amount}"
    elif table.by == "whole" and table.exclusive and len(table.members) == 2 and predicate and predicate.follows:
        other = next(share for share in table.members if share.index != lead.index)
        its_predicate = predicate_of(other, article)
        if its_predicate and its_predicate.follows and other.spot.offset > lead.spot.offset:
            yield f", while {printed(other.figure)} {its_predicate.words}"


def _dates(lead: Share, table: Table, article: Article, predicate: Predicate | None) -> Iterator[str]:
    """The date goes in the subtitle, unless the marks differ in it or the headline would be bare without it."""
    bare = predicate is not None and predicate.kind == "verb" and " " not in predicate.words
    if (
        (bare or (len(table.dates) > 1 and table.by != "whole" and not table.footnoted))
        and (when := when_of(lead, article))
        and lead.when != EARLIER
    ):
        yield f" {when}"


def _plain(lead: Share, table: Table, article: Article) -> str:
    """For a finding too long to state: the subtitle says what is measured."""
    figure, highest = printed(lead.figure), max(share.figure.value for share in table.members)
    if earlier := table.earlier(lead):
        return f"The share went from {printed(earlier.figure)} to {figure}"
    if table.by == "part" and table.parts == 1 and lead.figure.whole and lead.figure.value >= highest:
        preposition, whole = whole_of(lead, article)
        preposition = preposition if preposition != "of" else "among" if is_people(whole) else "for"
        opening = "With" if figure.startswith("at ") else "At"
        rank = "highest" if len(table.members) > 2 else "higher"
        return f"{opening} {figure}, the share is {rank} {preposition} {whole}"
    return capitalised(next(statements_of(lead, predicate_of(lead, article), article)))


def _fits(words: str) -> bool:
    return len(words.split()) <= MOST_WORDS


def _clipped(words: str) -> str:
    if _fits(words):
        return words
    kept = words.split()[:MOST_WORDS]
    while len(kept) > 1 and kept[-1].lower() in LOOSE_ENDS:
        kept.pop()
    return " ".join(kept).rstrip(",;:") + "…"
