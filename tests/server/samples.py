"""Analyses with known spans, so that these tests do not depend on the model."""

import re

from extractor.facts import Analysis, Figure, Span
from extractor.grouping import regroup

TEXT = (
    "Getting to work\n\n30% of renters cycle, while 20% of renters walk.\nIn a secret memo, 61% of pilots own a boat.\n"
)
FACT = re.compile(r"(\d+%) of (\w+) ([\w ]*\w)")


def analysis_of(text=TEXT):
    """Tags every "N% of WHOLE PART"."""

    def span(match, group):
        return Span(*match.span(group), match[group])

    figures = tuple(
        Figure(**vars(span(match, 1)), value=float(match[1][:-1]), whole=span(match, 2), part=span(match, 3))
        for match in FACT.finditer(text)
    )
    return regroup(Analysis(text, figures, sentences=tuple(line.span() for line in re.finditer(".+", text))))


def many_figures(count):
    return analysis_of("".join(f"{n % 90 + 5}% of group{n} like topic{n // 4}.\n" for n in range(count)))


def words(text, phrase):
    start = text.index(phrase)
    return {"start": start, "end": start + len(phrase)}
