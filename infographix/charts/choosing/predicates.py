"""Turns a part into words that can follow "40% of adults", using the article's own words around it."""

import re
from dataclasses import dataclass, replace
from typing import Literal

from extractor.facts import Span
from extractor.grouping.exclusive import dimension
from extractor.grouping.lexicon import (
    AUXILIARIES,
    BE,
    PREPOSITIONS,
    inflect,
    is_adjective,
    is_common,
    is_noun,
    is_plural,
    tenses,
    word_set,
)
from extractor.grouping.meaning import head_noun, is_people, whole_terms
from extractor.grouping.mending import SAY_THIS
from extractor.grouping.references import OPENER
from extractor.grouping.shares import HEDGES, Share
from infographix.charts.choosing.article import Article
from infographix.charts.choosing.completing import completed, rest_of_clause
from infographix.charts.choosing.holders import SAYING, holder_of
from infographix.charts.choosing.measures import measure_named
from infographix.charts.choosing.verbs import be_for, first_word, in_the_past, is_singular, opens_with_verb

FILLERS = re.compile(
    r"\([^()]*\)|^[^(]*\)|[,–—-]+ (?:or )?[\d.,]+ ?(?:%|per ?cent) ?[,–—-]+"
    r"|,? \b(?:respectively|however|meanwhile)\b,?"
    r"|\b(?:also|now|then|currently|overall|surveyed|polled|questioned|interviewed)\b"
    r"|\bof (?:them|whom|which|these|those)\b"
)
COPULA = re.compile(r"\b(is|are|was|were|to be|being) (?:(?:still|also|now|currently) )?((?:an?|the) )?$")
SEEN_AS = re.compile(
    r"(?:^|[,:;] )(?P<what>[\w' -]+?) (?:is|are) (?:\w+ly )?(?P<verb>seen|viewed|regarded) as (?P<view>[^,;:]+)$"
)
FEELINGS = word_set("satisfied dissatisfied concerned interested employed unemployed disappointed pleased")
GERUNDS = word_set("saying reporting citing using giving stating noting describing choosing being")


@dataclass(frozen=True)
class Predicate:
    """`verb` and `state` follow a whole ("are women", "taken by bus"); a `noun` or a `name` comes before its figure."""

    kind: Literal["verb", "state", "noun", "name", "clause"]
    words: str
    verb: str = ""  # by which a noun has its share ("supplies", "won"), or the "in" of "in 5% of cases, it spreads"

    @property
    def follows(self) -> bool:
        return self.kind in ("verb", "state")


def predicate_of(share: Share, article: Article) -> Predicate | None:
    return article.once(("predicate", share.index, share.spot.offset), lambda: _predicate(share, article))


def _predicate(share: Share, article: Article) -> Predicate | None:
    part = share.figure.part
    if part is None:
        return None
    words = article.inline(part).strip(" ,;:")
    if not words:
        return None
    # A part that several figures use reads best beside the one that it was written for.
    leading = [
        it for it in article.users[part][:40] or [share] if article.passages.between(it.figure, part) is not None
    ]
    owner = leading[-1] if leading else None
    if measure := measure_named(share, part, words, article, after_figure=owner is not None):
        return Predicate("name", measure)
    if opinion := _opinion(share, part, words, article):
        return opinion
    if is_people(share.whole_words) and _is_a_statement(share, part, words):
        return Predicate("verb", f"{'said' if in_the_past(share) else 'say'} {words}")
    found = _after_figure(owner, part, words, article) if owner else _before_figure(share, part, words, article)
    found = found or _by_its_words(share, words, article)
    return replace(found, words=completed(found.words, part, article)) if found.kind in ("verb", "clause") else found


def _is_a_statement(share: Share, part: Span, words: str) -> bool:
    """True of a whole clause that "40% say this" looks back to."""
    has_verb = any(word in AUXILIARIES for word in words.split()[1:]) and not opens_with_verb(words, sure=True)
    has_verb = has_verb and first_word(words) not in SAYING
    return has_verb and part.end <= share.figure.start and bool(SAY_THIS.search(share.sentence_words))


def counted_beside(share: Share, article: Article) -> str:
    """The "graduates" of "in Spain, 31% of graduates rent", where the whole is only the place."""
    figure = share.figure
    if not (figure.whole and figure.part and figure.whole.text[:1].isupper()):
        return ""
    # A later place in the sentence counts the same things: "... and 12% in Peru".
    first = next(
        (it.figure for it in article.sentences[share.spot.sentence][:12] if it.figure.part == figure.part), figure
    )
    gap = article.passages.between(figure, figure.part) or article.passages.between(first, figure.part) or ""
    if first.whole and first.end < first.whole.start < figure.part.start:
        return ""
    found = re.fullmatch(r" of ((?:[a-z-]+ ){0,2}?[a-z-]+)(?: (?:is|are|was|were))? ", gap)
    return found[1] if found and is_plural(found[1].split()[-1]) and not is_people(figure.whole.text) else ""


def _opinion(share: Share, part: Span, words: str, article: Article) -> Predicate | None:
    """Turns "banks are widely seen as greedy" round, since it is the whole that does the seeing."""
    found = SEEN_AS.search(article.passages.preceding(part, 100) + words)
    if not found or not is_people(share.whole_words):
        return None
    what = OPENER.sub("", found["what"])
    what = what[0].lower() + what[1:] if is_common(what.split()[0].lower()) else what
    if (
        whole_terms(what) & (share.whole or frozenset())
        or re.search(r"\d", found[0])
        or part.start > share.figure.start
    ):
        return None
    return Predicate("verb", f"{tenses(found['verb'])['participle']} {what} as {found['view']}")


def _after_figure(owner: Share, part: Span, words: str, article: Article) -> Predicate | None:
    figure = owner.figure
    subject = figure.whole if figure.whole and figure.end < figure.whole.end <= part.start else figure
    gap = article.passages.between(subject, part) or ""
    if figure.when:
        gap = re.sub(rf"\b(?:(?:in|on|during|as of) )?{re.escape(figure.when.reads)}", "", gap)
    bracketed = ")" in gap
    fronted = re.search(rf"(?:^|[,;] )(in|for) {HEDGES}$", owner.spot.before, re.I)
    if fronted and subject is not figure and (opening := re.fullmatch(r"(?:,|(?= the $)) ((?:[\w'’-]+ ){0,12})", gap)):
        clause = opening[1] + words + rest_of_clause(words, part, article)
        has_verb = any(word in AUXILIARIES or tenses(word) for word in clause.split()[1:])
        return Predicate("clause", clause, fronted[1].lower()) if has_verb else None
    gap = gap.removeprefix(f" of {counted}") if (counted := counted_beside(owner, article)) else gap
    link = FILLERS.sub(" ", gap).strip(" ,").split()
    link = link[1:] if link[:1] in (["who"], ["that"], ["which"]) else link
    if link[:1] == ["to"] and (bracketed or "likely" in owner.spot.before):
        link = [be_for(owner, "are") if word == "be" else word for word in link[1:]]
    if not link:
        return _bare(owner, words, article)
    if link == ["be"]:  # "insisted that 80% be spent" is a demand, not a fact
        return Predicate("state", f"to be {words}")
    if link == ["on"] and (spends := re.search(r"\bspen(ds?|t)\b", owner.spot.before)):
        return Predicate("verb", f"{'was' if spends[1] == 't' else 'is'} spent on {words}")
    phrase = " ".join([*link, words])
    if len(link) <= 4 and re.fullmatch(r"[a-z'’ ]+", " ".join(link)) and not {"and", "or", "but"} & set(link):
        if first_word(phrase) in BE - {"be", "being"} or opens_with_verb(phrase, sure=False):
            return Predicate("verb", phrase)
        if link[0] == "to" and "base" in tenses(phrase.split()[1]):
            foreseen = re.search(rf"\b(expect|forecast|predict|project)(s|ed)? {HEDGES}$", owner.spot.before)
            if foreseen:
                be = be_for(owner, "were" if foreseen[2] == "ed" else "are")
                return Predicate("verb", f"{be} {inflect(foreseen[1], 'participle')} {phrase}")
            return Predicate("state", phrase)
        if "gerund" in tenses(link[0]):
            return _made_finite(owner, phrase)
    if copula := COPULA.search(gap):
        return _with_copula(owner, copula, words)
    if link[-1] == "to" and "base" in tenses(first_word(words)) and "likely" in link:
        return Predicate("verb", words)
    return None


def _bare(owner: Share, words: str, article: Article) -> Predicate | None:
    """A part that comes straight after its figure or whole."""
    first = first_word(words)
    readings = tenses(first)
    borrowed = _borrowed_copula(owner, article)
    if "gerund" in readings and first == words.split(" ")[0] and not borrowed and " " in words:
        acts = first in GERUNDS or "with" in owner.spot.before or is_people(owner.whole_words)
        return _made_finite(owner, words) if acts else Predicate("state", words)
    passive = "participle" in readings and bool(re.match(r"\S+ by\b", words)) and not is_people(owner.whole_words)
    lone_adjective = borrowed and " " not in words and is_adjective(first)
    if first in FEELINGS and not borrowed:
        borrowed, passive = be_for(owner, "were" if in_the_past(owner) else "are"), True
    passive = passive or bool(borrowed and re.search(r"\b(?:is|are|was|were) $", owner.spot.before))
    if opens_with_verb(words, sure=False) and not passive and not lone_adjective:
        return Predicate("verb", words)
    if borrowed:
        return Predicate("verb", f"{borrowed} {words}")
    return Predicate("state", words) if "participle" in readings else None


def _borrowed_copula(share: Share, article: Article) -> str:
    """The "was" of "the town was 81% White and 9% Asian", or the "were" of "60% were men and 40% women"."""
    for other in article.sentences[share.spot.sentence][:12]:
        part, whole = other.figure.part, other.figure.whole
        if other.spot.offset > share.spot.offset or other.whole != share.whole or not part:
            continue
        before_figure = re.search(rf"\b(is|are|was|were) {HEDGES}$", other.spot.before)
        if before_figure and whole and whole.start < other.figure.start < part.start:
            return be_for(share, before_figure[1])
        copula = COPULA.search(article.preceding(part))
        if copula and other is not share and other.figure.start < part.start:
            return be_for(share, copula[1]) if not opens_with_verb(share.part_words, sure=True) else ""
    return ""


def _before_figure(share: Share, part: Span, words: str, article: Article) -> Predicate | None:
    if not part.text:
        return None
    before = article.preceding(part)
    whole = share.figure.whole
    after_whole = bool(whole and len((article.passages.between(whole, part) or "a " * 9).split()) <= 2)
    relative = re.search(r"\b(who|that|likely (than [\w ]+ )?to|they)( (is|are|was|were|be))? $", before)
    copula = COPULA.search(re.sub(r"\bto be $", "are ", before))
    if copula and (relative or (after_whole and is_people(share.whole_words))):
        return _with_copula(share, copula, words)
    if (relative or after_whole) and opens_with_verb(
        words, sure=not relative and before.rstrip()[-3:] in (" of", "the")
    ):
        return Predicate("verb", words)
    counted = after_whole or re.search(r"\b(?:share|proportion|percentage) $", before)
    if (
        counted
        and " " in words
        and "gerund" in tenses(words.split()[0])
        and not re.search(r"(?:[,;]|\bin|\bto) $", before)
    ):
        return _made_finite(share, words)
    holder = holder_of(share, part, words, article)
    return Predicate("noun", *holder) if holder else None


def _by_its_words(share: Share, words: str, article: Article) -> Predicate:
    """With no help from the sentence, only a part's first word can show how it reads."""
    first = first_word(words)
    typed = not (share.figure.part and share.figure.part.text)
    people = is_people(share.whole_words)
    likely = " " in words and share.part_words[0].islower() and not is_plural(first) and (people or first in SAYING)
    if opens_with_verb(words, sure=not (typed or likely)):
        return Predicate("verb", words)
    if "gerund" in tenses(first) and " " in words and first in GERUNDS:
        return _made_finite(share, words)
    head = head_noun(words)
    describes = (
        (is_adjective(head) or tenses(head).keys() & {"participle", "base"} == {"participle"})
        and not is_noun(head)
        and not words[0].isupper()
    )
    describes = describes or (people and (is_people(words) or dimension(words) is not None) and len(words.split()) <= 3)
    describes = describes and not (" " in words and head == first and "base" in tenses(first))
    if describes or first in PREPOSITIONS or first in ("aged", "not"):
        return Predicate("verb", f"{be_for(share, 'were' if in_the_past(share) else 'are')} {words}")
    return Predicate("noun", words)


def _with_copula(share: Share, copula: re.Match[str], words: str) -> Predicate:
    verb = copula[1] if copula[1] in ("is", "are", "was", "were") else "were" if in_the_past(share) else "are"
    return Predicate("verb", f"{be_for(share, verb)} {copula[2] or ''}{words}")


def _made_finite(share: Share, words: str) -> Predicate:
    """Turns "with 44% saying so" into "44% said so"."""
    first, _, rest = words.partition(" ")
    base, past = tenses(first)["gerund"], in_the_past(share)
    if base == "be":
        return Predicate("verb", f"{be_for(share, 'were' if past else 'are')} {rest}")
    return Predicate("verb", f"{inflect(base, 'past' if past else 'third' if is_singular(share) else 'base')} {rest}")
