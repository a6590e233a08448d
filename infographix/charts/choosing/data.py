"""The marks of a chart: their labels, series and order."""

import re
from collections import Counter
from dataclasses import dataclass, replace

from extractor.grouping.dates import NOW
from extractor.grouping.exclusive import is_neutral, opposition
from extractor.grouping.meaning import whole_terms
from extractor.grouping.shares import Share
from infographix.charts.choices import ChartChoices
from infographix.charts.choosing.article import Article, capitalised
from infographix.charts.choosing.labels import Labels, date_labels
from infographix.charts.choosing.printing import printed, ratio_of
from infographix.charts.choosing.table import Table
from infographix.charts.spec import Datum, Form, Order

# Rows like these have an order of their own, which sorting by value would scramble.
ORDINAL = re.compile(
    r"\d|\b(one|two|three|four|five|very|somewhat|strongly|daily|weekly|monthly|never|young\w*|old\w*|millennials|"
    r"boomers|silents|xers|gen)\b",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class _Cell:
    share: Share
    label: str
    series: str | None = None


def data_for(
    table: Table, article: Article, wholes: Labels, parts: Labels, own: ChartChoices, form: Form
) -> list[Datum]:
    cells = _cells(table, article, wholes, parts)
    if table.over_time and table.wholes > 1:
        cells = _one_whole_each(cells, wholes, own)
    cells = [
        _Cell(
            cell.share,
            own.labels.get(cell.share.index, cell.label),
            cell.series and own.series.get(cell.share.index, cell.series),
        )
        for cell in cells
    ]
    seen: Counter[tuple[str, str | None]] = Counter()
    data = []
    for cell in _ordered(cells, table, own.order or "auto", form):
        figure = cell.share.figure
        seen[cell.label, cell.series] += 1
        count = seen[cell.label, cell.series]
        data.append(
            Datum(
                figure=cell.share.index,
                label=cell.label if count == 1 else f"{cell.label} ({count})",
                series=cell.series,
                value=figure.value,
                high=figure.high,
                printed=capitalised(printed(figure)),
                sentence=article.passages.sentence(article.passages.number_at(figure.start)),
                ratio=ratio_of(figure),
                reference=cell.share.index in table.reference,
            )
        )
    return data


def _cells(table: Table, article: Article, wholes: Labels, parts: Labels) -> list[_Cell]:
    dates = date_labels(table, article.date)
    cells = []
    for share in table.members:
        whole, part, date = wholes.names[share.whole], parts.names[share.part], dates[share.when or NOW]
        dated = f" ({date})" if share.when and len(table.dates) > 1 and not table.footnoted else ""
        if table.over_time:
            cells.append(_Cell(share, date, whole if table.wholes > 1 else part if table.parts > 1 else None))
        elif table.by == "grid":
            cells.append(_Cell(share, whole + dated, part))
        elif table.by == "part":
            cells.append(_Cell(share, (whole if table.parts == 1 else f"{whole}: {part}") + dated))
        elif table.by == "whole":
            undated = any(other.when is None for other in table.members) and len(table.dates) == 2
            cells.append(_Cell(share, part + ("" if undated and _in_one_sentence(table) else dated)))
        else:
            cells.append(_Cell(share, part if share.figure.part else whole))
    return cells


def _in_one_sentence(table: Table) -> bool:
    return len({share.spot.sentence for share in table.members}) == 1


def _one_whole_each(cells: list[_Cell], wholes: Labels, own: ChartChoices) -> list[_Cell]:
    """ "27% of Silents and Boomers" is a point on two lines where the chart also has one of them alone."""
    taken = {(cell.label, cell.series) for cell in cells}
    known = {whole_terms(name): name for name in wholes.names.values()}
    parted = []
    for cell in cells:
        names = (cell.series or "").split(" and ")
        series = [known.get(whole_terms(name), capitalised(name)) for name in names]
        pair = len(names) == 2 and any(whole_terms(name) in known for name in names)
        if pair and cell.share.index not in own.series and not any((cell.label, name) in taken for name in series):
            parted += [replace(cell, series=name) for name in series]
        else:
            parted.append(cell)
    return parted


def _ordered(cells: list[_Cell], table: Table, order: Order, form: Form) -> list[_Cell]:
    if form == "diverging":
        cells = sorted(cells, key=lambda cell: -max((opposition(cell.share, it.share) for it in cells[:20]), key=abs))
    series = list(dict.fromkeys(cell.series for cell in cells))
    cells = sorted(cells, key=lambda cell: series.index(cell.series))
    if table.over_time:
        return sorted(cells, key=lambda cell: table.date_rank(cell.share))
    firsts: dict[str, Share] = {}
    for cell in cells:
        firsts.setdefault(cell.label, cell.share)
    automatic = order == "auto"
    if automatic:
        ranked = [label for label, share in firsts.items() if share.index not in table.reference]
        ordinal = 2 * sum(bool(ORDINAL.search(label)) for label in ranked) > len(ranked)
        values = [share.figure.value for share in sorted((firsts[it] for it in ranked), key=lambda it: it.spot.offset)]
        rising = form == "donuts" and values == sorted(values)
        order = "article" if ordinal or rising else "descending"
    if form == "diverging" and table.by == "whole":
        return cells

    def rank(cell: _Cell) -> tuple[bool, bool, float, int]:
        share = firsts[cell.label]
        value = {"descending": -share.figure.value, "ascending": share.figure.value}.get(order, 0)
        last = automatic and table.by == "whole" and is_neutral(share)
        return share.index not in table.reference, last, value, share.spot.offset

    return sorted(cells, key=rank)
