"""How a chart is named now, and how it is found again after regrouping."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence

from extractor.errors import InputError
from extractor.facts import Analysis, Group


def chart_keys(analysis: Analysis) -> tuple[str, ...]:
    """A URL-safe key for each group, from its first figure, so that changes elsewhere leave it alone."""
    seen: Counter[int] = Counter()
    keys = []
    for group in analysis.groups:
        first = min(group.figures)
        seen[first] += 1
        keys.append(f"c{first}" if seen[first] == 1 else f"c{first}-{seen[first]}")
    return tuple(keys)


def group_of(analysis: Analysis, key: str) -> Group:
    for group, its_key in zip(analysis.groups, chart_keys(analysis), strict=True):
        if its_key == key:
            return group
    raise InputError(f"This article has no chart {key!r}; its figures may have been regrouped.")


def find_chart(analysis: Analysis, figures: Iterable[int]) -> str | None:
    """The key of the chart most like the one that once held `figures`."""
    place = most_like(standing_for(analysis, figures), [group.figures for group in analysis.groups])
    return None if place is None else chart_keys(analysis)[place]


def standing_for(analysis: Analysis, figures: Iterable[int]) -> set[int]:
    """The figures, and those that now speak for any of them that has become a restatement."""
    known = {index for index in figures if 0 <= index < len(analysis.figures)}
    return known | {target for index in known if (target := analysis.figures[index].restates) is not None}


def likeness(figures: set[int], members: Collection[int]) -> tuple[int, int]:
    """Orders groups by the figures they share, then by having few others."""
    return len(figures.intersection(members)), -len(members)


def most_like(figures: set[int], groups: Sequence[Collection[int]]) -> int | None:
    sharing = (place for place, members in enumerate(groups) if not figures.isdisjoint(members))
    return max(sharing, key=lambda place: likeness(figures, groups[place]), default=None)
