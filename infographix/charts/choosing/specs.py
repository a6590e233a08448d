"""Writes each group's ChartSpec: the automatic choice for everything that an editor has not chosen."""

import re
from collections import defaultdict
from dataclasses import replace
from itertools import pairwise
from typing import get_args

from extractor.errors import InputError
from extractor.facts import Analysis, Check
from extractor.grouping import chart_keys
from extractor.grouping.dates import EARLIER
from extractor.grouping.precision import makes_100
from infographix.charts.choices import ChartChoices, Choices
from infographix.charts.choosing.article import Article, capitalised, listed
from infographix.charts.choosing.data import data_for
from infographix.charts.choosing.doubts import is_weak, needs_topic, scene_for
from infographix.charts.choosing.forms import offer_for
from infographix.charts.choosing.headlines import Headline, headline_for
from infographix.charts.choosing.labels import Labels, part_labels, whole_labels
from infographix.charts.choosing.printing import printed
from infographix.charts.choosing.ranking import repeats_among, score
from infographix.charts.choosing.sources import Sources
from infographix.charts.choosing.subtitles import alt_for, only_repeats, subtitle_for
from infographix.charts.choosing.table import Table
from infographix.charts.spec import ChartSpec, Form

MEDIAN = re.compile(r"\bmedian of (?:only |just |about )?$")


def choose_charts(analysis: Analysis, choices: Choices | None = None, form: str | None = None) -> list[ChartSpec]:
    """One chart for each of `analysis.groups`, the main finding first. `form` applies to the charts it suits."""
    if form is not None and form not in get_args(Form):
        raise InputError(f"There is no form {form!r}. Choose one of {', '.join(get_args(Form))}.")
    choices = choices or Choices()
    article = Article(analysis, choices.date)
    sources = Sources(article.passages, article.shares)
    chosen = choices.by_key(analysis)
    checks = _checks_by_figure(article, choices)
    ranked: list[tuple[bool, float, int, ChartSpec, Table]] = []
    for key, group in zip(chart_keys(analysis), analysis.groups, strict=True):
        own = chosen.get(key, ChartChoices())
        table = Table(group, article.members(group), choices.date)
        wholes = whole_labels(table, article)
        headline = headline_for(table, article, wholes, (own.topic or scene_for(table, article)).strip())
        spec = replace(
            _spec(key, table, article, wholes, headline, own, form),
            source=sources.line_for(table.members) if own.source is None else own.source,
            warnings=tuple(dict.fromkeys(check.message for index in group.figures for check in checks[index])),
        )
        ranked.append((spec.weak, -score(table, article, headline), len(ranked), spec, table))
    ranked.sort()
    repeats = repeats_among([table for weak, *_, table in ranked if not weak])
    order = sorted(range(len(ranked)), key=lambda place: (ranked[place][0], place in repeats))
    return [ranked[place][3] for place in order]


def _checks_by_figure(article: Article, choices: Choices) -> defaultdict[int | None, list[Check]]:
    checks: defaultdict[int | None, list[Check]] = defaultdict(list)
    for check in article.analysis.checks:
        for index in () if choices.is_dismissed(check) else check.figures:
            checks[article.pointers.get(index, index)].append(check)
    return checks


def _spec(
    key: str, table: Table, article: Article, wholes: Labels, headline: Headline, own: ChartChoices, form: str | None
) -> ChartSpec:
    forms, reason = offer_for(table)
    drawn = next(offered for wanted in (form, own.form, forms[0]) for offered in forms if offered == wanted)
    parts = part_labels(table, article)
    data = data_for(table, article, wholes, parts, own, drawn)
    stands_out = drawn == "bars" and len(data) > 2 and own.headline is None and headline.reads_well
    highlight = own.highlight if own.highlight is not None else [headline.lead.index] if stands_out else []
    data = [replace(datum, highlighted=True) if datum.figure in highlight else datum for datum in data]
    words = headline.words if own.headline is None else own.headline
    subtitle = own.subtitle
    if subtitle is None:
        subtitle = subtitle_for(table, article, wholes, parts)
        if len(data) == 1 and only_repeats(subtitle, words, headline.lead):
            subtitle = ""
        elif own.topic and own.topic.lower() not in words.lower():
            subtitle = f"{capitalised(own.topic)}: {subtitle[0].lower()}{subtitle[1:]}"
    return ChartSpec(
        key=key,
        form=drawn,
        data=tuple(data),
        headline=words,
        subtitle=subtitle,
        caption=headline.caption if own.headline is None else "",
        note=_note(table, wholes, parts) if own.note is None else own.note,
        alt=alt_for(drawn, words, subtitle, data),
        icon=own.icon,
        subject=(headline.lead.whole_words, headline.lead.part_words),
        theme=own.theme,
        size=own.size,
        forms=forms,
        reason=reason if drawn == forms[0] else "Chosen from the forms that are honest for these shares.",
        weak=is_weak(table, article, headline) and own == ChartChoices(),
        needs_topic=needs_topic(table, article) and not own.topic and own.headline is None,
    )


def _note(table: Table, wholes: Labels, parts: Labels) -> str:
    conditions = {share.condition for share in table.members}
    notes = [f"Excludes {condition}." for condition in conditions if condition and len(conditions) == 1]
    if notes and EARLIER in table.dates:
        notes = [f"Before and after {conditions.pop()} are excluded."]
    if medians := [printed(share.figure) for share in table.members if MEDIAN.search(share.spot.before)]:
        notes.append(f"{capitalised(listed(medians))} {'is a median' if len(medians) == 1 else 'are medians'}.")
    if dated := table.footnoted:
        whom = listed([wholes.names[share.whole] for share in dated])
        notes.append(f"{whom}: {dated[0].when_words}.")
    for outer, inner in pairwise(table.members) if table.by == "whole" else ():
        if inner.nested and not outer.nested and inner.figure.value <= outer.figure.value:
            notes.append(f"“{parts.names[outer.part]}” includes “{parts.names[inner.part]}”.")
    rows = [[share.figure for share in row] for row in table.rows if len(row) > 1]
    totals = [sum(figure.value for figure in row) for row in rows]
    if table.exclusive and any(
        makes_100(row) and abs(total - 100) > 0.01 for row, total in zip(rows, totals, strict=True)
    ):
        notes.append("Figures do not add up to 100% because of rounding.")
    return " ".join(notes)
