"""Finds the words that several parts have in common, said or left out: "get news from" television, radio, print."""

import re
from collections.abc import Hashable
from dataclasses import dataclass

from extractor.grouping.exclusive import is_neutral, opposition
from extractor.grouping.lexicon import AUXILIARIES, PREPOSITIONS, is_adverb, is_noun, tenses, word_set
from extractor.grouping.shares import Share
from infographix.charts.choosing.article import Article
from infographix.charts.choosing.predicates import Predicate, predicate_of

DANGLING = word_set("a an the their its his her and or not very more less most no")
ATTRIBUTION = re.compile(r"(?:say|says|said|report|reported) (?:that )?they ")
NO_ANSWER = re.compile(r"know|sure|undecided|refus|other|response|answer|opinion", re.I)
ONE_VERB = word_set("chose choose named name cited cite picked pick use used prefer preferred backed back speak spoke")


@dataclass(frozen=True)
class Frame:
    words: str
    items: dict[Hashable, str]  # by part
    complete: bool = False  # the words need no item after them: "support or oppose the ban"


def frame_of(members: list[Share], article: Article) -> Frame | None:
    shares = list({share.part: share for share in reversed(members)}.values())
    shares.sort(key=lambda share: share.spot.offset)
    predicates = {share.part: predicate for share in shares if (predicate := predicate_of(share, article))}
    if len(shares) < 2 or len(predicates) < len(shares) or predicates[shares[0].part].kind != "verb":
        return None
    if frame := _opposed(shares, predicates) or _repeated(predicates) or _left_out(shares, predicates, article):
        return frame
    # "Don't know" and "other" can stand beside any list.
    answers = [share for share in shares if not (is_neutral(share) and NO_ANSWER.search(share.part_words))]
    frame = frame_of(answers, article) if len(answers) < len(shares) else None
    if frame is None:
        return None
    rest = {share.part: article.inline(share.figure.part).removeprefix(f"{frame.words} ") for share in shares}
    return Frame(frame.words, rest | frame.items, frame.complete)


def _opposed(shares: list[Share], predicates: dict[Hashable, Predicate]) -> Frame | None:
    first, second, *others = shares
    if not opposition(first, second) or not all(map(is_neutral, others)):
        return None
    one = re.fullmatch(r"(\w+) ((?:of |with )?(?:the|an?|its|their|[A-Z]\w*)\b.*)", predicates[first.part].words)
    other = re.fullmatch(r"(\w+)(?: (?:of |with )?(?:it|them|him|her))?", second.part_words)
    if not one or not other or one[1] in AUXILIARIES or not tenses(other[1]):
        return None
    items = {first.part: one[1], second.part: other[1], **{share.part: share.part_words for share in others}}
    return Frame(f"{one[1]} or {other[1]} {one[2]}", items, complete=True)


def _repeated(predicates: dict[Hashable, Predicate]) -> Frame | None:
    if any(predicate.kind != "verb" for predicate in predicates.values()):
        return None
    wordings = [predicate.words for predicate in predicates.values()]
    said = ATTRIBUTION.match(wordings[0])
    lead_in = said[0] if said and not any(ATTRIBUTION.match(words) for words in wordings[1:]) else ""
    split = [words.removeprefix(lead_in).split() for words in wordings]
    count = shared_words(split)
    while count and split[0][count - 1] in DANGLING:
        count -= 1
    if not set(split[0][:count]) - AUXILIARIES:
        return None
    items = {part: " ".join(words[count:]).removeprefix("that ") for part, words in zip(predicates, split, strict=True)}
    return Frame(lead_in + " ".join(split[0][:count]), items)


def _left_out(shares: list[Share], predicates: dict[Hashable, Predicate], article: Article) -> Frame | None:
    """Where only the first part has a verb, its last words are an item like the rest."""
    first, *others = shares
    items = [article.inline(share.figure.part).split() for share in others]
    if any(share.spot.sentence != first.spot.sentence for share in others) or max(map(len, items)) > 4:
        return None
    words = predicates[first.part].words.split()
    joints = [at for at, word in enumerate(words[:-1]) if at and word in PREPOSITIONS - {"of"}]
    joint = next((at for at in reversed(joints) if words[at] == items[0][0]), joints[-1] if joints else None)
    bare = [item[1:] if joint and item[1:] and item[0] == words[joint] else item for item in items]
    if all(len(item) == 1 and is_adverb(item[0]) for item in [words[-1:], *items]):
        cut, bare = len(words) - 1, items
    elif any(
        _has_own_verb(share, predicates[share.part]) or item[0] in PREPOSITIONS
        for share, item in zip(others, bare, strict=True)
    ):
        return None
    else:
        cut = joint + 1 if joint else int(words[0] in ONE_VERB)
    if not 0 < cut < len(words) or len(words) - cut > 4 or not set(words[:cut]) - AUXILIARIES:
        return None
    names = [words[cut:], *bare]
    return Frame(" ".join(words[:cut]), {share.part: " ".join(name) for share, name in zip(shares, names, strict=True)})


def _has_own_verb(share: Share, predicate: Predicate) -> bool:
    """A lone word such as "print" or "transport" is taken for a noun in a list of nouns."""
    words = share.part_words
    lone_noun = (
        predicate.words == words and " " not in words and is_noun(words) and words not in ("walk", "cycle", "drive")
    )
    return (predicate.follows and not lone_noun and words.split()[0] not in PREPOSITIONS) or is_neutral(share)


def shared_words(split: list[list[str]]) -> int:
    """How many leading words all have, leaving each at least one."""
    shortest = min(map(len, split))
    return next((at for at in range(shortest - 1) if len({words[at].lower() for words in split}) > 1), shortest - 1)
