"""Labels for wholes, parts and dates, without the words that all of them repeat."""

import datetime
import re
from collections.abc import Hashable
from dataclasses import dataclass

from extractor.grouping.dates import EARLIER, NOW, YEAR, Moment
from extractor.grouping.lexicon import PREPOSITIONS, is_plural, word_set
from extractor.grouping.meaning import head_noun, is_people, whole_terms
from extractor.grouping.shares import NAME, Share
from infographix.charts.choosing.article import Article, capitalised
from infographix.charts.choosing.frames import DANGLING, frame_of, shared_words
from infographix.charts.choosing.phrases import whole_label
from infographix.charts.choosing.predicates import predicate_of
from infographix.charts.choosing.table import Table

PLACING = word_set("in at from of for across on")  # a label reads as well without these
CLAUSES = word_set("who that living working")
NARROWING = PREPOSITIONS | CLAUSES | word_set("aged ages age younger older")


@dataclass(frozen=True)
class Labels:
    names: dict[Hashable, str]
    common: str = ""  # what was trimmed, for the subtitle


def whole_labels(table: Table, article: Article) -> Labels:
    names: dict[Hashable, str] = {}
    for share in table.members:
        words = whole_label(share, article)
        if len(words) > len(names.get(share.whole, "")) or share.whole not in names:
            names[share.whole] = words
    everyone = {share.whole for share in table.members if share.index in table.reference}
    subgroups = {whole: words for whole, words in names.items() if whole not in everyone}
    # "40% of Acme" names a thing that is owned, not a place that another whole is in.
    names_given = [it for it in table.members if _is_name(it.whole_words.split() or ["-"])]
    owned = any(it.spot.after.startswith(f" of {it.whole_words}") for it in names_given)
    trimmed, common = (list(subgroups.values()), "") if owned else _trim_wholes(list(subgroups.values()))
    labels = dict(zip(subgroups, trimmed, strict=True))
    for whole in everyone:
        words = names[whole]
        counted = is_plural(head_noun(words)) and not re.match(r"(all|those)\b", words) and "overall" not in words
        labels[whole] = f"all {words}" if counted else words or "overall"
    return Labels({whole: capitalised(words or "not stated") for whole, words in labels.items()}, common)


def _trim_wholes(names: list[str]) -> tuple[list[str], str]:
    split = [name.split() for name in names]
    if len(split) < 2 or not all(split):
        return names, ""
    if found := _only_places(names) or _without_head(split) or _without_tail(split):
        trimmed, common = found
        if len(set(trimmed)) == len(trimmed):
            return trimmed, common
    return names, ""


def _only_places(names: list[str]) -> tuple[list[str], str] | None:
    """Makes "jobs in China", "jobs in India" and "Peru" into China, India and Peru."""
    found = [re.fullmatch(rf"(?:(.+) (?:who live |living )?in (?:the )?)?({NAME})", name) for name in names]
    places = [match for match in found if match and (match[1] or _is_name(match[2].split()))]
    heads = [re.sub(r" (?:who live|living)$", "", match[1]) for match in places if match[1]]
    if len(places) < len(names) or len(set(map(whole_terms, heads))) != 1:
        return None
    return [match[2] for match in places], heads[0]


def _without_head(split: list[list[str]]) -> tuple[list[str], str] | None:
    """Makes "teachers under 30" and "those over 50" into "under 30" and "over 50"."""
    full = [words for words in split if words[0] != "those"]
    if not full:
        return None
    count = shared_words(full)
    if len(full) == 1:
        count = next((place for place, word in enumerate(full[0]) if word in NARROWING), 0)
    while count and not all(_narrows(words[count:]) for words in full):
        count -= 1
    count = next((at for at, word in enumerate(full[0][:count]) if at and word in CLAUSES), count)
    while count > 1 and full[0][count - 1] in NARROWING:
        count -= 1
    if not count or not (is_plural(head_noun(" ".join(full[0][:count]))) or len(full) > 1):
        return None
    rests = [words[count:] if words in full else words[words[0] == "those" :] for words in split]
    placed = [rest[0] in PLACING for rest, words in zip(rests, split, strict=True) if rest and words in full]
    if not all(rests):
        return None
    if all(placed) and len({rest[0] for rest in rests if rest[0] in PLACING}) == 1:
        rests = [rest[1:] if rest[0] in PLACING and rest[1:] else rest for rest in rests]
        rests = [rest[1:] if rest[0] == "the" and rest[1:] else rest for rest in rests]
    return [" ".join(["those", *rest] if rest[0] in ("who", "that") else rest) for rest in rests], " ".join(
        full[0][:count]
    )


def _without_tail(split: list[list[str]]) -> tuple[list[str], str] | None:
    """Makes "male teachers" and "female teachers" into "male" and "female"."""
    count = shared_words([words[::-1] for words in split])
    tail = split[0][len(split[0]) - count :]
    while tail and not (tail[0].islower() and is_plural(head_noun(" ".join(tail))) and tail[0] not in NARROWING):
        tail = tail[1:]
    rests = [words[: len(words) - len(tail)] for words in split]
    if not tail or any(not rest or rest[-1] in NARROWING | DANGLING or rest[-1][0].isdigit() for rest in rests):
        return None
    if any(NARROWING.intersection(rest) or rest[-1] in ("year", "other") for rest in rests):
        return None
    return [" ".join(rest) for rest in rests], " ".join(tail)


def _is_name(words: list[str]) -> bool:
    return words[0][0].isupper() and words[-1][0].isupper() and not is_people(" ".join(words)) and "in" not in words


def _narrows(rest: list[str]) -> bool:
    return len(rest) > 1 and rest[0] in NARROWING


def part_labels(table: Table, article: Article) -> Labels:
    if frame := frame_of(table.members, article):
        names, common = frame.items, frame.words + ("" if frame.complete else "…")
    else:
        names, common = {share.part: _part_label(share, article) for share in reversed(table.members)}, ""
    return Labels({part: capitalised(words or "not stated") for part, words in names.items()}, common)


def _part_label(share: Share, article: Article) -> str:
    words, predicate = article.inline(share.figure.part), predicate_of(share, article)
    if predicate and predicate.kind == "verb" and not predicate.words.endswith(words):
        return predicate.words  # "saying so" has become "said so"
    return re.sub(r"['’]s$|^(?:are|were|is|was) ", "", words)


def date_labels(table: Table, date: datetime.date | None) -> dict[Moment, str]:
    """The article's words; or years, once an editor has set the date that "last year" is read against."""
    labels = {}
    wordless = not any(share.when_words for share in table.members)
    unnamed = {EARLIER: "before", NOW: "after"} if wordless else {EARLIER: "earlier", NOW: "latest"}
    for moment in table.dates:
        said = [share.when_words for share in table.members if share.when == moment and share.when_words]
        words = next(filter(YEAR.search, said), said[0] if said else "")
        if date and moment.ago is not None and not moment.vague and moment.ago == int(moment.ago):
            words = str(date.year - int(moment.ago))
        labels[moment] = capitalised(words or unnamed.get(moment, ""))
    return labels
