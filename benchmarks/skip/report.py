"""The tables that compare the plain and the skipping tagger."""

from collections.abc import Mapping, Sequence
from itertools import combinations
from statistics import fmean

from benchmarks.skip.data import Instance
from benchmarks.skip.model import DISTANCES
from benchmarks.study.skipped import print_skipped
from benchmarks.study.tables import Cell, print_table, spread
from benchmarks.study.trials import Result

PLAIN, CONTROL = "biLSTM-CRF", "control: words dropped at random"
MEASURES = ("overall", "part", "whole")
PUBLISHED: list[list[Cell]] = [
    ["published: biLSTM-CRF", "72.13 (0.61)", "70.47 (0.88)", "73.83 (1.01)", None, None],
    ["published: skip, best λ", "73.75 (0.75)", "72.17 (0.84)", "75.38 (1.04)", "<0.01", None],
    ["published: skip, median λ", "73.38 (0.55)", "72.05 (0.83)", "74.72 (0.89)", "<0.01", None],
]
PUBLISHED_SKIPS: list[Cell] = ["published", "24.6 of 17,749", 1.53, "`, . to of and in by the were -`"]


def p_value(first: Sequence[float], second: Sequence[float]) -> float:
    """The exact two-sided permutation test of the difference between the means."""
    pooled = [*first, *second]
    gaps = [abs(fmean(drawn) - fmean(pooled)) for drawn in combinations(pooled, len(first))]
    return fmean(gap >= gaps[0] - 1e-9 for gap in gaps)  # the first draw is the observed one


def print_tables(runs: Mapping[str, Sequence[Result]], test: Sequence[Instance]) -> None:
    def column(name: str, measure: str) -> list[float]:
        return [run[measure] for run in runs[name]]

    def against_plain(name: str) -> Cell:
        if name == PLAIN or len(runs[name]) < 2:
            return None
        return f"{p_value(column(name, 'overall'), column(PLAIN, 'overall')):.3f}"

    ours: list[list[Cell]] = [
        [name, *(spread(column(name, m)) for m in MEASURES), against_plain(name), fmean(column(name, "dev"))]
        for name in runs
    ]
    print_table("Test F1, mean (deviation)", ["model", *MEASURES, "p against biLSTM-CRF", "dev"], ours + PUBLISHED)
    print_skipped({name: results for name, results in runs.items() if name != PLAIN}, test, PUBLISHED_SKIPS)
    distances = [row.distance(span) for row in test for span in row.spans]
    counts: list[Cell] = ["labelled spans", *(sum(d in band for d in distances) for band in DISTANCES.values())]
    print_table(
        "Test F1 by the number of words between a span and its figure",
        ["model", *DISTANCES],
        [*([name, *(spread(column(name, band)) for band in DISTANCES)] for name in runs), counts],
    )
