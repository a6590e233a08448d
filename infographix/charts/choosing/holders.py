"""Reads a part that stands before its figure and holds the share: "Coal supplies 36%"."""

import re

from extractor.facts import Span
from extractor.grouping.exclusive import is_ballot
from extractor.grouping.lexicon import AUXILIARIES, BE, Tense, inflect, is_noun, is_plural, tenses, word_set
from extractor.grouping.meaning import head_noun, is_people
from extractor.grouping.shares import HEDGES, Share
from infographix.charts.choosing.article import Article
from infographix.charts.choosing.verbs import in_the_past, opens_with_verb

SAYING = word_set("say said says report reported think thought believe believed found show shows showed estimate")


HOLDING = word_set(
    "account make amount hold own control represent comprise constitute form carry produce supply provide generate "
    "contribute receive win take secure capture draw poll cover occupy employ affect consume"
)
FIGURES = r"(?:[\d.]+(?: ?%| per ?cent)?(?:, | and ))*"  # the earlier ones of "5%, 9% and 15%, respectively"
VERB_BESIDE = re.compile(
    r"(?P<subject>\b(?:[Ii]t|[Tt]hey|[Hh]e|[Ss]he|but|and|which|who) |, )?(?:(?:now|also|still|alone) )?"
    rf"\b(?P<verb>[a-z]+)(?P<particle> for| up| to)? (?:[\d,]+ votes \(|on average )?{HEDGES}{FIGURES}$"
)
HAS_A_SHARE = re.compile(r"(?:['’]s?|\b(?:[Ii]ts|[Tt]heir)) (?:market |vote )?share\b[^;]*$")
FORESEEN = re.compile(r"\b(?:will|would|could|can|may|might|should|expect\w*|forecast\w*|project\w+|target|aims?)\b")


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
    verb = verb or _verb_further_off(share, part, words, article)
    words = re.sub(r"['’]s?$", "", words) if verb and re.match(r" (?:\w+ )?share\b", article.following(part)) else words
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


def _verb_further_off(share: Share, part: Span, words: str, article: Article) -> str:
    """For a holder that a pronoun or an aside parts from its verb, or that is only said to have a share."""
    before, gap = share.spot.before, article.passages.between(part, share.figure) or ""
    if part.end > share.figure.start or not share.figure.whole or FORESEEN.search(before):
        return ""
    has_verb = any(word in AUXILIARIES for word in words.split()[1:])
    if has_verb or opens_with_verb(words, sure=True):
        joint = re.fullmatch(rf" (in|by|of) {HEDGES}", gap)  # the span took in all but this: "defects were found" in
        return joint[1] if joint and has_verb and not re.search(r"\b(?:that|who|which)\b", words) else ""
    found = VERB_BESIDE.search(before[-120:])
    readings = tenses(found["verb"]) if found else {}
    if (
        found
        and HOLDING.intersection(readings.values())
        and "gerund" not in readings
        and not words.lower().endswith(found["verb"])
    ):
        plural = is_plural(head_noun(words))
        agrees = "past" in readings or ("base" if plural else "third") in readings
        in_a_list = re.search(r"\brespectively\b", share.sentence_words) and gap
        if agrees and (found["subject"] or in_a_list):
            return found["verb"] + (found["particle"] or "")
    market = head_noun(share.whole_words) == "market" and re.search(r"\bwith\b", gap)
    if market or HAS_A_SHARE.search(before):
        past = in_the_past(share) or bool(share.when and share.when.year)
        tense: Tense = "past" if past else "base" if is_plural(head_noun(words)) else "third"
        if is_ballot(share) or head_noun(share.whole_words) == "market":
            return {"past": "had", "base": "have", "third": "has"}[tense]
        return f"{inflect('account', tense)} for"
    return ""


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
