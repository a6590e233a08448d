"""One share as a sentence: "40% of adults cycle", "Turnout was 67% in Leeds"."""

import re
from collections.abc import Iterator

from extractor.grouping.dates import NOW
from extractor.grouping.lexicon import DETERMINERS, is_plural, tenses
from extractor.grouping.meaning import head_noun, is_people, whole_terms
from extractor.grouping.shares import Share
from infographix.charts.choosing.article import Article
from infographix.charts.choosing.holders import FORESEEN
from infographix.charts.choosing.phrases import whole_of
from infographix.charts.choosing.predicates import Predicate
from infographix.charts.choosing.printing import printed
from infographix.charts.choosing.verbs import in_the_past

# Cutting at these leaves the sentence true. Cutting at "if", "when" or "who" would not.
ASIDES = re.compile(
    r" ?\([^()]*\)|, (?:which|such as|including)\b.*| on the way things .*"
    r"|(?: on the (?:country|nation))?(?: compared with .* ago)?$"
)
NEEDLESS_THAT = re.compile(
    r"^(says?|said|reports?|reported|thinks?|thought|believed?|agreed?|noted?|feel|felt) that\b(?= )"
)


def statements_of(share: Share, predicate: Predicate | None, article: Article) -> Iterator[str]:
    """Ways to say one share, the fullest first."""
    figure, amount = printed(share.figure), amount_of(share, article)
    if predicate is None:
        yield amount
        return
    brief = ASIDES.sub("", predicate.words)
    for words in dict.fromkeys((predicate.words, brief, NEEDLESS_THAT.sub(r"\1", brief))):
        if predicate.follows:
            yield f"{amount} {words}"
        elif predicate.kind == "clause":
            yield f"{predicate.verb} {amount}, {words}"
        elif predicate.kind == "name":
            yield _named(share, words, article)
        else:
            yield f"{words} {predicate.verb} {amount}" if predicate.verb else f"{words}: {amount}"
    if predicate.kind == "clause":
        yield f"{brief} {predicate.verb} {figure}"
    if predicate.follows and share.figure.whole and not whole_terms(share.whole_words) and not share.figure.computed:
        yield f"{figure} {ASIDES.sub('', predicate.words)}"


def amount_of(share: Share, article: Article) -> str:
    """As in "40% of adults", "one in five adults", "60% in France"."""
    figure = printed(share.figure)
    preposition, whole = whole_of(share, article)
    counts = share.figure.computed or re.search(r"\b(in|out of)\b", share.figure.reads)
    if share.figure.computed and (counted := re.fullmatch(rf"(?:the )?{re.escape(figure.split()[-1])} (.+)", whole)):
        return f"{figure} {counted[1]}"  # the count ends on the number that opens its whole
    if counts and preposition == "of" and is_plural(head_noun(whole)):
        whole = whole.removeprefix("the ") if share.figure.computed else whole
        preposition = preposition if whole.split(" ")[0] in DETERMINERS else ""
    return " ".join(filter(None, (figure, preposition, whole)))


def _named(share: Share, name: str, article: Article) -> str:
    """As in "Turnout was 67% in Leeds", with the article's tense where it shows one."""
    where = where_of(share, article)
    part = share.figure.part
    rest = article.passages.between(part, share.figure) if part else None
    verbs = [word for word in (rest or "").split() if word in ("is", "are", "was", "were") or "past" in tenses(word)]
    if FORESEEN.search(share.spot.before if rest is None or not verbs else rest):
        return f"{name}: {printed(share.figure)}{where}"
    present = verbs[0] in ("is", "are") if verbs else not (in_the_past(share) or share.when not in (None, NOW))
    present = present or bool(re.search(r"\bha(s|ve)\b", rest or "") and share.when in (None, NOW))
    verb = ("is", "are", "was", "were")[is_plural(head_noun(name)) + 2 * (not present)]
    return f"{name} {verb} {printed(share.figure)}{where}"


def where_of(share: Share, article: Article) -> str:
    """What follows a measure's figure: " among women", " in Leeds"."""
    preposition, whole = whole_of(share, article)
    if preposition == "of" and (is_people(whole) or whole.istitle()):
        preposition = "among" if is_people(whole) else "in"
    elif preposition == "of" and share.figure.whole and not share.spot.after.startswith(" of "):
        written = re.search(r"(in|across|among|at) (?:the )?$", article.preceding(share.figure.whole))
        preposition = written[1] if written else "for"
    return f" {preposition} {whole}" if whole else ""
