"""The forms that would be honest for a group, the best first, and why that one."""

import re

from extractor.grouping.exclusive import opposition
from extractor.grouping.lexicon import is_plural
from extractor.grouping.meaning import head_noun, is_people
from extractor.grouping.precision import fits_100, makes_100
from extractor.grouping.shapes import partition
from extractor.grouping.shares import Share
from infographix.charts.choosing.printing import ratio_of
from infographix.charts.choosing.table import Table
from infographix.charts.icon_words import NEUTRAL
from infographix.charts.icons import choose_icon
from infographix.charts.spec import Form

MOST_RINGS = 5
MOST_SLICES = 5
LONGEST_RING_LABEL = 40
Offer = tuple[tuple[Form, ...], str]


def offer_for(table: Table) -> Offer:
    if table.by == "single":
        return _lone(table.members[0])
    if table.over_time:
        return _over_time(table)
    if table.by == "grid":
        return _grid(table)
    return _one_whole(table) if table.by == "whole" else _several_wholes(table)


def _lone(share: Share) -> Offer:
    figure, ratio = share.figure, ratio_of(share.figure)
    if figure.high is not None:
        return ("number", "bars", "waffle", "donuts"), "A range, so it is printed as one and no midpoint is drawn."
    forms: list[Form] = ["waffle", "pictogram", "donuts", "number", "bars"]
    if ratio:
        forms.insert(2, "icons")
    if ratio and re.search(r"\b(in|of)\b", figure.reads):
        best, reason = "icons", f"The article says {ratio[0]} in {ratio[1]}, so {ratio[1]} icons show it exactly."
    elif 0 < figure.value < 1:
        best, reason = "number", "One share, too small to fill one square in a hundred."
    elif is_people(share.whole_words) or _has_an_icon(share.whole_words):
        best, reason = "pictogram", "One share of people or things that can be counted out in icons."
    else:
        best, reason = "waffle", "One share of one whole, shown in a hundred squares."
    return tuple(sorted(forms, key=lambda form: form != best)), reason


def _has_an_icon(whole: str) -> bool:
    return is_plural(head_noun(whole)) and choose_icon(whole, "") != NEUTRAL


def _several_wholes(table: Table) -> Offer:
    count = len(table.members)
    if table.parts > 1:
        return ("bars", *_small_multiples(count)), "Shares of different wholes, so each has its own 100% track."
    if count > MOST_RINGS:
        return ("bars",), "Too many wholes for a row of rings; bars are easier to rank."
    if max(len(share.whole_words) for share in table.members) > LONGEST_RING_LABEL:
        return ("bars", *_small_multiples(count)), "One part of different wholes, with labels too long for rings."
    return ("donuts", "bars", "waffle", "pictogram"), "One part of different wholes, so each whole has its own ring."


def _small_multiples(count: int) -> tuple[Form, ...]:
    return ("donuts", "waffle", "pictogram") if count <= MOST_RINGS else ()


def _one_whole(table: Table) -> Offer:
    members, figures = table.members, [share.figure for share in table.members]
    apart: tuple[Form, ...] = ("bars", *_small_multiples(len(members)))
    if not table.exclusive:
        return apart, "These parts may overlap, so each has its own 100% track."
    if not _can_stack(members):
        ranged = any(figure.high is not None for figure in figures)
        return apart, f"These parts {'include a range' if ranged else 'cannot be added up'}, so they are not stacked."
    sides: tuple[Form, ...] = ("diverging",) if len(members) == 2 and opposition(*members) else ()
    if len(members) > MOST_SLICES:
        return ("bars", "stacked"), "Too many parts for one ring; bars are easier to compare."
    if makes_100(figures):
        return ("donut", "pie", "stacked", "bars", *sides), "The parts rule each other out and make 100%."
    return ("bars", "stacked", "donut", *sides), "The parts rule each other out but leave some of the whole unnamed."


def _can_stack(row: list[Share]) -> bool:
    figures = [share.figure for share in row]
    one_date = len({share.when for share in row} - {None}) <= 1
    distinct = len({share.part for share in row}) == len(row) and not any(share.nested for share in row[1:])
    return one_date and distinct and fits_100(figures) and all(figure.high is None for figure in figures)


def _grid(table: Table) -> Offer:
    if not table.exclusive or not all(map(_can_stack, table.rows)):
        return ("grouped",), "The same parts of several wholes; they may overlap, so they stand side by side."
    if table.parts == 2 and all(len(row) == 2 and opposition(*row) for row in table.rows):
        return ("diverging", "stacked", "grouped"), "Two opposed answers from each group, either side of a centre line."
    return ("stacked", "grouped"), "The same parts of several wholes, and they rule each other out."


def _over_time(table: Table) -> Offer:
    # A line claims an order and a single value at each date.
    lines = table.in_date_order and all(share.figure.high is None for share in table.members)
    slope: tuple[Form, ...] = ("slope",) if lines else ()
    if table.by == "time":
        rings: tuple[Form, ...] = ("donuts",) if len(table.members) <= MOST_RINGS else ()
        return ("columns", *slope, "bars", *rings), "One share at several dates, in order."
    if table.parts > 1 and table.exclusive and all(map(_can_stack, table.rows)):
        return ("stacked", *slope, "grouped"), "Parts that rule each other out, at each date."
    series = partition(table.members, lambda share: (share.whole, share.part))
    lone = [line for line in series if len(line) == 1 and " and " not in line[0].whole_words]
    if slope and 2 * len(lone) <= len(series):
        return ("slope", "grouped"), "Several shares over the same dates, one line each."
    return ("grouped", *slope), "Several shares by date; not all can be joined into lines."
