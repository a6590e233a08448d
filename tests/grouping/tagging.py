"""Analyses with their spans given, so that these tests do not depend on the model."""

import re
from dataclasses import replace

from extractor.facts import ROLES, Analysis, Span
from extractor.grouping import regroup
from extractor.reading.figures import figure_at


def tagged(text, *facts):
    """Each fact is "figure|whole|part|when|kind", in reading order. A span is the nearest such words in the text."""
    figures, start = [], 0
    for fact in facts:
        words, whole, part, when, kind = [*fact.split("|"), "", "", "", ""][:5]
        start = re.compile(rf"(?<![\d.]){re.escape(words)}").search(text, start).start()
        figure = figure_at(text, start, start + len(words))
        spans = {role: _nearest(text, it, start) for role, it in zip(ROLES, (whole, part, when), strict=True) if it}
        figures.append(replace(figure, kind=kind or "share", **spans))
        start += len(words)
    return regroup(Analysis(text, tuple(figures)))


def _nearest(text, words, offset):
    def distance(found):
        gap = text[min(found.end(), offset) : max(found.start(), offset)]
        return len(re.findall(r"[.!?]\s+[A-Z\d]|\n", gap)), len(gap)

    found = min(re.finditer(rf"(?<!\w){re.escape(words)}(?!\w)", text), key=distance)
    return Span(*found.span(), words)


def groups(analysis):
    return sorted((group.by, sorted(analysis.figures[it].value for it in group.figures)) for group in analysis.groups)
