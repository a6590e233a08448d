"""Says what a chart measures and of whom, and describes it for those who cannot see it."""

import re
from collections.abc import Sequence

from extractor.grouping.dates import EARLIER, MONTH, NOW
from extractor.grouping.exclusive import is_ballot
from extractor.grouping.lexicon import is_plural
from extractor.grouping.meaning import head_noun, is_people, terms_of
from extractor.grouping.shares import Share
from infographix.charts.choosing.article import Article, capitalised
from infographix.charts.choosing.labels import Labels, date_labels
from infographix.charts.choosing.phrases import when_of, whole_of
from infographix.charts.choosing.predicates import Predicate, predicate_of
from infographix.charts.choosing.statements import ASIDES
from infographix.charts.choosing.table import Table
from infographix.charts.spec import Datum, Form

ASKED = re.compile(r"(?:When a|A)sked ((?:why|what|which|how|who|where|whether|about) [^,%]{3,80}),")
FORM_NAMES: dict[Form, str] = {
    "donuts": "Donut charts",
    "donut": "Donut chart",
    "pie": "Pie chart",
    "bars": "Bar chart",
    "stacked": "Stacked bar chart",
    "grouped": "Grouped bar chart",
    "diverging": "Diverging bar chart",
    "columns": "Column chart",
    "slope": "Slope chart",
    "waffle": "Waffle chart",
    "pictogram": "Pictogram",
    "icons": "Row of icons",
    "number": "Big number",
}


def subtitle_for(table: Table, article: Article, wholes: Labels, parts: Labels) -> str:
    whom, people = _whom(table, article, wholes)
    if table.parts == 1:
        words = _one_part(table, article, whom, people)
    elif parts.common:
        words = f"Share {whom} {'who' if people else 'that'} {parts.common}"
    else:
        words = f"Share {whom or ('of the total' if table.wholes == 1 else 'of each total')}"
    words, date = " ".join(words.split()), _date(table, article)
    for aside in (_question(table), date):
        if aside and aside.lower() not in words.lower():
            words = f"{words} ({aside})" if "…" in words else f"{words}, {aside}"
    return capitalised(words)


def only_repeats(subtitle: str, headline: str, share: Share) -> bool:
    """Whether a lone share's subtitle would tell nothing that its headline has not."""
    said = terms_of(f"{headline} {share.place} share whom")
    return share.part_words.lower() in headline.lower() and terms_of(subtitle) <= said


def _whom(table: Table, article: Article, wholes: Labels) -> tuple[str, bool]:
    """ "of adults", "in Leeds" or "of each group", and whether they are people."""
    named = [share for share in table.members if share.figure.whole]
    preposition, whole = whole_of(named[0], article) if named else ("", "")
    if table.wholes == 1:
        return f"{preposition} {whole}".strip(), is_people(whole) or preposition != "of"
    if wholes.common:
        return f"of {wholes.common}", is_people(wholes.common)
    if any(is_people(share.whole_words) for share in named):
        heads = ((head_noun(share.whole_words), share.whole_words) for share in named)
        counted = [is_people(words) or head not in words for head, words in heads if is_plural(head)]  # names: "Greens"
        return "of each group", counted.count(True) > counted.count(False) or not counted
    return "", preposition == "in"


def _one_part(table: Table, article: Article, whom: str, people: bool) -> str:
    predicate = _clearest(table.members, article)
    if predicate is None:
        return f"Share {whom or 'of the total'}"
    if predicate.kind == "name":
        where = "" if table.wholes > 1 and whom.startswith("of each") else whom
        name = predicate.words.removeprefix("the ")
        return f"{name} {'among' + where[2:] if people and where.startswith('of ') else where}"
    if predicate.kind == "clause":
        return f"Share {whom} {predicate.verb} {'whom' if people else 'which'} {predicate.words}"
    if predicate.kind == "noun":
        if table.wholes == 1 and is_ballot(table.members[0]):
            return f"Share {whom}" if table.members[0].meaning.leans else f"Share {whom} for {predicate.words}"
        if found := re.fullmatch(r"(.*\b(?:is|are|was|were) \w+) in", f"{predicate.words} {predicate.verb}"):
            return f"Share {whom} in {'whom' if people else 'which'} {found[1]}"
        if predicate.verb and predicate.words.istitle() and not is_plural(head_noun(predicate.words)):
            return f"{predicate.words.removesuffix('’s')}’s share {whom}"
        return f"{predicate.words} as a share {whom if whom.startswith('of') else f'of the total {whom}'}"
    relative = "" if predicate.kind == "state" else "who" if people else "that"
    return (
        f"Share {whom} {relative} {ASIDES.sub('', predicate.words) if len(predicate.words) > 60 else predicate.words}"
    )


def _clearest(members: list[Share], article: Article) -> Predicate | None:
    """The wording that needs no pronoun and reads as a sentence, in the tense of the latest figure."""
    wordings = {share.figure.part: share for share in reversed(members)}.values()
    ranked = sorted(wordings, key=lambda it: (it.meaning.leans, it.when not in (None, NOW), it.spot.offset))
    predicates = [predicate for share in ranked if (predicate := predicate_of(share, article))]
    return min(predicates, key=lambda predicate: predicate.kind == "noun" and not predicate.verb, default=None)


def _date(table: Table, article: Article) -> str:
    dates = {share.when for share in table.members}
    one_sentence = len({share.spot.sentence for share in table.members}) == 1
    if table.by == "whole" and one_sentence:
        dates.discard(None)
    if len(dates) != 1 or (date := dates.pop()) in (None, NOW, EARLIER) or date is None:
        return ""
    label = date_labels(table, article.date)[date]
    if label[:1].isdigit() or MONTH.match(label.lower()):
        return label
    return when_of(next(share for share in table.members if share.when == date), article)


def _question(table: Table) -> str:
    """What people were asked, which often shows who was: "when asked why they had left"."""
    found = ASKED.match(table.members[0].spot.before)
    return f"when asked {found[1]}" if found and table.wholes == 1 else ""


def alt_for(form: Form, headline: str, subtitle: str, data: Sequence[Datum]) -> str:
    marks = "; ".join(f"{', '.join(filter(None, (it.label, it.series)))}: {it.printed}" for it in data)
    opening = f"{FORM_NAMES[form]}: {headline}" if headline else FORM_NAMES[form]
    lone = len(data) == 1 and data[0].printed.lower() in headline.lower() and not headline.endswith("…")
    sentences = [opening] if lone else [opening, subtitle, marks]
    return " ".join(words if words[-1] in ".…?!" else f"{words}." for words in sentences if words)
