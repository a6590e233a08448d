"""From tagged figures to groups and warnings, with no model."""

from dataclasses import replace

from extractor.facts import Analysis, Group, GroupBy, Span
from extractor.grouping.arrangement import Arrangement
from extractor.grouping.keys import chart_keys, find_chart, group_of

__all__ = ["Arrangement", "chart_keys", "find_chart", "group_of", "regroup"]


def _words(span: Span | None) -> str:
    return span.reads.lower() if span else ""


def regroup(analysis: Analysis, arrangement: Arrangement | None = None) -> Analysis:
    """Groups shares by equal parts, then by equal wholes, and applies the editor's arrangement."""
    arrangement = arrangement or Arrangement()
    shares = {i: f for i, f in enumerate(analysis.figures) if f.kind == "share" and not f.dismissed and f.value <= 100}
    by_part: dict[object, list[int]] = {}
    for i, figure in shares.items():
        by_part.setdefault(_words(figure.part) or i, []).append(i)
    by_whole: dict[object, list[int]] = {}
    for i, *others in by_part.values():
        by_whole.setdefault(i if others else _words(shares[i].whole) or i, []).extend([i, *others])
    members = arrangement.replay(by_whole.values())
    ruled = arrangement.exclusive_in(members)
    groups = []
    for place, figures in enumerate(members):
        wholes = len({_words(shares[i].whole) for i in figures})
        parts = len({_words(shares[i].part) for i in figures})
        by: GroupBy = "single" if len(figures) == 1 else "whole" if parts > 1 else "part" if wholes > 1 else "time"
        groups.append(Group(by, ruled.get(place, False), figures))
    return replace(analysis, groups=tuple(groups))
