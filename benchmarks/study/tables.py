"""Markdown tables, to be pasted into docs/studies.md as they are printed."""

from collections.abc import Iterable, Sequence
from statistics import fmean, stdev

import click

Cell = str | int | float | None


def spread(values: Iterable[float]) -> str:
    """The mean, with the sample standard deviation in brackets if there are several runs."""
    runs = list(values)
    return f"{fmean(runs):.2f} ({stdev(runs):.2f})" if len(runs) > 1 else f"{runs[0]:.2f}"


def print_table(title: str, header: Sequence[str], rows: Iterable[Sequence[Cell]]) -> None:
    click.echo(f"\n{title}\n")
    for row in (header, ["---"] * len(header), *rows):
        click.echo(f"| {' | '.join(map(_written, row))} |")


def _written(cell: Cell) -> str:
    if isinstance(cell, float):
        return f"{cell:.2f}"
    if isinstance(cell, int):
        return f"{cell:,}"
    return (cell or "").replace("|", r"\|")
