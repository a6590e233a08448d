"""A chart's data as CSV."""

import csv
from io import StringIO

from infographix.charts.spec import ChartSpec
from infographix.charts.typesetting import printable

COLUMNS = ("label", "series", "value", "high", "printed", "sentence")


def to_csv(spec: ChartSpec) -> bytes:
    file = StringIO()
    writer = csv.writer(file)
    writer.writerow(COLUMNS)
    for datum in spec.data:
        value, high = ("" if number is None else f"{number:g}" for number in (datum.value, datum.high))
        label, series, printed, sentence = map(_cell, (datum.label, datum.series or "", datum.printed, datum.sentence))
        writer.writerow((label, series, value, high, printed, sentence))
    return file.getvalue().encode("utf-8-sig")  # without the mark, Excel reads it as Windows-1252


def _cell(text: str) -> str:
    """A spreadsheet runs a cell that begins like a formula, unless an apostrophe comes first."""
    text = printable(text)
    return f"'{text}" if text.startswith(tuple("=+-@＝＋－＠")) else text
