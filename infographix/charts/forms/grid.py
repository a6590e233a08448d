"""Data with two dimensions, as rows of cells. Cells may be missing."""

from dataclasses import dataclass, replace

from infographix.charts.spec import ChartSpec, Datum


@dataclass(frozen=True)
class Row:
    label: str
    cells: dict[int, Datum]  # by the index of the series

    @property
    def is_reference(self) -> bool:
        return all(datum.reference for datum in self.cells.values())


def grid_of(spec: ChartSpec) -> tuple[list[str], list[Row]]:
    """The series and the rows, in drawing order. A cell that is given twice gets a row of its own."""
    series = _series_in_order(spec)
    rows: list[Row] = []
    for datum in spec.data:
        place = series.index(datum.series or "")
        row = next((row for row in rows if row.label == datum.label and place not in row.cells), None)
        if row is None:
            rows.append(row := Row(datum.label, {}))
        row.cells[place] = datum
    return series, [Row(row.label, dict(sorted(row.cells.items()))) for row in rows]


def _series_in_order(spec: ChartSpec) -> list[str]:
    """A series that the first rows lack goes where the row that has it puts it."""
    ordered: list[str] = []
    for place, datum in enumerate(spec.data):
        if (datum.series or "") not in ordered:
            later = [other.series or "" for other in spec.data[place:] if other.label == datum.label]
            earlier = [other.series or "" for other in spec.data[:place] if other.label == datum.label]
            before = min((ordered.index(name) for name in later if name in ordered), default=len(ordered))
            after = max((ordered.index(name) + 1 for name in earlier), default=0)
            ordered.insert(max(before, after), datum.series or "")
    return ordered


def has_series(spec: ChartSpec) -> bool:
    return any(datum.series for datum in spec.data)


def as_one_row(spec: ChartSpec) -> tuple[list[str], list[Row]]:
    """Data with one dimension, each label a series."""
    return [datum.label for datum in spec.data], [Row("", dict(enumerate(spec.data)))]


def transposed(spec: ChartSpec) -> ChartSpec:
    return replace(spec, data=tuple(replace(d, label=d.series or "", series=d.label) for d in spec.data))
