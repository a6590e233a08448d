"""The table of what taggers skipped."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from statistics import fmean

from benchmarks.study.tables import Cell, print_table
from benchmarks.study.tagging import Row
from benchmarks.study.trials import Result


def print_skipped(runs: Mapping[str, Sequence[Result]], test: Sequence[Row], published: Sequence[Cell]) -> None:
    frequency = Counter(word.lower() for row in test for word in row.words)
    rows: list[Sequence[Cell]] = [
        [
            name,
            f"{fmean(sum(run['skipped'].values()) for run in results):.1f} of {frequency.total():,}",
            fmean(run["skipped_in_spans"] for run in results),
            commonest(sum((Counter(run["skipped"]) for run in results), Counter()), frequency),
        ]
        for name, results in runs.items()
    ]
    print_table("Test tokens skipped in a run", ["model", "skipped", "inside a span", "commonest"], [*rows, published])


def commonest(skipped: Counter[str], frequency: Counter[str]) -> str:
    """Ranked as the paper ranks them, by skips over the logarithm of the token's frequency."""
    ranked = sorted(skipped, key=lambda word: (-skipped[word] / math.log1p(frequency[word]), word))
    return f"`{' '.join(ranked[:10])}`" if ranked else ""
