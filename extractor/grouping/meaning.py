"""Reduces a span's words to terms, so that two ways of saying one thing compare equal."""

import re
from dataclasses import dataclass
from functools import lru_cache

import snowballstemmer

from extractor.grouping import vocabulary
from extractor.grouping.lexicon import PREPOSITIONS, is_adjective, is_plural, lemma, tenses, word_set

Terms = frozenset[str]
NOT = "¬"
WORD = re.compile(r"\d+(?:[.,]\d+)*|[^\W\d_]+[+#]*|[<>]")
REWRITES = [(re.compile(pattern), words) for pattern, words in vocabulary.REWRITES]
NATIONS = frozenset({"american", "british"})
CACHED = 1 << 14

# "They" is usually the people asked, unless what follows passes judgement on something.
POINTER = re.compile(
    r"\b(?:(?<!\bfind )(?<!\bfound )(?<!\bmake )it(?! (?:is|was|'s) \w+ (?:to|that|for)\b)|them|"
    r"^(?:he|she|they)$|the same$|"
    r"(?:do|does|did|say|said|think) so|(?:this|these|such)(?! (?:year|month|week|days|time|summer|winter|as)\b)|that$|"
    r"they (?:do (?:more )?(?:good|harm|a \w+ job)|(?:have|had|are having) an? (?:\w+ ){1,2}(?:impact|effect|influence)"
    r"|should|help|hurt|cost|(?:are|were) (?:\w+ )?(?:too|good|bad|important|useful|fair|unfair|necessary|effective|"
    r"harmful|reliable|trustworthy|biased|expensive|doing|a (?:good|bad|waste|problem|threat))))\b"
)
HEAD_ENDS = PREPOSITIONS | word_set("who that which whose aged ages surveyed questioned polled asked younger older")


@dataclass(frozen=True)
class Meaning:
    terms: Terms = frozenset()
    order: tuple[str, ...] = ()  # set only where swapping the terms would change the sense
    points_out: bool = False  # holds a pronoun for something named elsewhere
    needs_object: bool = False  # "approve", "are satisfied"

    @property
    def leans(self) -> bool:
        return self.points_out or self.needs_object


def words_of(text: str) -> list[str]:
    text = re.sub(r"\bUS\b", "U.S.", text).lower().replace("’", "'")
    for pattern, words in REWRITES:
        text = pattern.sub(words, text)
    return WORD.findall(text)


@lru_cache(CACHED)
def term(word: str) -> str:
    if word in vocabulary.NEGATIONS:
        return NOT
    base = word if word in vocabulary.SYNONYMS else lemma(word)
    if base not in vocabulary.SYNONYMS and is_plural(base):
        base = base.removesuffix("s")
    base = vocabulary.SYNONYMS.get(base, base)
    # The stemmer would make "employers" the same as "employed", and "older" is not "old".
    return base if base.endswith(("er", "ee")) else str(snowballstemmer.stemmer("english").stemWord(base))


@lru_cache
def terms_in(words: frozenset[str]) -> Terms:
    """A word list from the vocabulary, as terms."""
    return frozenset(map(term, words))


def _content(words: list[str]) -> list[str]:
    return [term(word) for word in words if word not in vocabulary.EMPTY and lemma(word) not in vocabulary.EMPTY]


@lru_cache(CACHED)
def terms_of(text: str) -> Terms:
    return frozenset(_content(words_of(text)))


@lru_cache(CACHED)
def whole_terms(text: str) -> Terms:
    """Empty for a whole that means everyone: "adults", "those questioned"."""
    return terms_of(text) - terms_in(vocabulary.SAMPLE) - terms_in(vocabulary.EVERYONE)


@lru_cache(CACHED)
def part_meaning(text: str) -> Meaning:
    words = words_of(text)
    content = _content(words)
    while len(content) > 1 and content[0] in terms_in(vocabulary.REPORTING):
        del content[0]
    if len(content) > 1 and content[-1] == term("rate"):
        del content[-1]
    terms = frozenset(content)
    if terms & {term("positive"), term("negative")}:
        terms -= terms_in(vocabulary.OPINION_FILLERS)
    if "only" in words or "just" in words:
        terms |= {"only"}
    bare = terms <= terms_in(vocabulary.STANCES | vocabulary.DEGREES | vocabulary.REPORTING) | {NOT}
    return Meaning(
        terms,
        order=tuple(content) if terms & terms_in(vocabulary.ORDERING) else (),
        points_out=_points_out(text),
        needs_object=bare,
    )


def _points_out(text: str) -> bool:
    """A pronoun late in a part usually means something that the part has already named."""
    text = text.replace("IT", "tech").lower().replace("’", "'")
    found = POINTER.search(text)
    return bool(found and len(terms_of(text[: found.start()]) - terms_in(vocabulary.REPORTING) - {NOT}) <= 2)


@lru_cache(CACHED)
def head_noun(text: str) -> str:
    """The noun that a phrase is about, in lower case: "adults" in "young adults living in Leeds"."""
    words = re.findall(r"[^\W_]+(?:['’]s)?", text.lower())
    if words[:1] == ["those"] and not (words[1:] and is_plural(words[1]) and words[1] != "ages"):
        return "those"
    for place, word in enumerate(words[1:], 1):
        before = words[place - 1]
        describes = is_plural(before) and (is_adjective(word) or tenses(word).keys() & {"gerund", "participle"})
        if (word in HEAD_ENDS and not before.isdigit()) or (describes and not is_plural(word)):
            return before
    return words[-1] if words else ""


@lru_cache(CACHED)
def is_people(text: str) -> bool:
    head = head_noun(text)
    if term(head) in terms_in(vocabulary.PEOPLE) and (is_plural(head) or head in vocabulary.EVERYONE | {"workforce"}):
        return head not in vocabulary.NOT_PEOPLE
    doers = head.endswith("ers") and any(
        "base" in tenses(stem) for stem in (head[:-3], head[:-2], head[:-4]) if len(stem) > 3
    )
    named_so = head.endswith(("ists", "ians", "olds", "men", "ees", "icans")) and head not in vocabulary.NOT_PEOPLE
    return (doers and head not in vocabulary.NOT_PEOPLE) or named_so or head == "those" or " who " in text


@lru_cache(CACHED)
def is_everyone(text: str) -> bool:
    """True of "adults", "all respondents" and "Americans": wholes that the other rows of a chart divide up."""
    return whole_terms(text) <= NATIONS | {term("national"), term("average"), term("general")}
