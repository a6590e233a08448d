"""A chart in every form, with made-up figures: for previews of a theme, the gallery and the tests."""

from collections.abc import Sequence
from dataclasses import replace

from infographix.charts.spec import ChartSpec, Datum, Form


def _datum(figure: int, label: str, value: float, series: str | None = None) -> Datum:
    sentence = f"{' '.join(filter(None, (label, series)))} stood at {value:g}%."
    return Datum(figure, label, value, f"{value:g}%", sentence, series)


def _listed(values: dict[str, float]) -> list[Datum]:
    return [_datum(figure, label, value) for figure, (label, value) in enumerate(values.items())]


def _grid(series: Sequence[str], rows: dict[str, Sequence[float]]) -> list[Datum]:
    cells = ((label, value, name) for label, row in rows.items() for name, value in zip(series, row, strict=True))
    return [_datum(figure, *cell) for figure, cell in enumerate(cells)]


def _chart(form: Form, headline: str, subtitle: str, data: Sequence[Datum], whole: str = "") -> ChartSpec:
    return ChartSpec(form, form, tuple(data), headline, subtitle, source="Made-up figures", subject=(whole, ""))


def _lone(form: Form, datum: Datum, whole: str, part: str) -> ChartSpec:
    caption = f"of {whole} {part}"
    return replace(_chart(form, f"{datum.printed} {caption}", "", [datum], whole), caption=caption)


_LOANS = _listed(
    {"Certificate holders": 42, "Associate graduates": 48, "Bachelor’s graduates": 65, "Law graduates": 71}
)
_HEATING = _listed({"Gas": 54, "Electricity": 23, "Heat pumps": 12, "Oil": 7})
_CYCLING = _listed(
    {"All commuters": 18, "Riverside": 41, "Old Town": 33, "Harbour": 20, "Northfield": 12, "Hillcrest": 4}
)
_CYCLING[0] = replace(_CYCLING[0], reference=True)
_CYCLING[3] = replace(_CYCLING[3], high=25, printed="20–25%")

EXAMPLES: dict[str, ChartSpec] = {
    spec.form: spec
    for spec in (
        _chart(
            "donuts",
            "71% of law graduates leave college with loans",
            "Share of each group who left college with loans, last year",
            _LOANS,
        ),
        _chart("donut", "Gas still heats more than half of homes", "Main source of heating", _HEATING, "all homes"),
        _chart(
            "pie",
            "The Greens took 46% of the council’s seats",
            "Share of seats after the May election",
            _listed({"Greens": 46, "Reformers": 31, "Independents": 15, "Others": 8}),
        ),
        _chart("bars", "Riverside leads the city in cycling to work", "Share of commuters who cycle", _CYCLING),
        _chart(
            "stacked",
            "The young are the likeliest to rent",
            "Households by tenure and age",
            _grid(
                ("Rent", "Have a mortgage", "Own outright"),
                {
                    "Under 35": (58, 37, 5),
                    "35 to 54": (33, 51, 16),
                    "55 to 64": (24, 29, 47),
                    "65 and over": (19, 7, 74),
                },
            ),
        ),
        _chart(
            "grouped",
            "Teenagers get their news from video, and their parents from sites",
            "Share of each group who use each source every week",
            _grid(("Video apps", "News sites", "Radio"), {"Teenagers": (72, 31, 9), "Parents": (38, 64, 41)}),
        ),
        _chart(
            "diverging",
            "The tram plan wins support everywhere but the suburbs",
            "Views of residents on the tram plan",
            _grid(("Approve", "Disapprove"), {"City centre": (68, 21), "Inner ring": (55, 34), "Suburbs": (37, 52)}),
        ),
        _chart(
            "columns",
            "Electric cars have reached 29% of sales",
            "Share of new cars that are electric",
            _listed({"2021": 6, "2022": 11, "2023": 17, "2024": 22, "2025": 29}),
        ),
        _chart(
            "slope",
            "Trust in local news has fallen most among the young",
            "Share of each age group who trust local news",
            _grid(("65 and over", "35 to 64", "Under 35"), {"2015": (74, 66, 61), "2025": (71, 55, 38)}),
        ),
        _lone("waffle", _datum(0, "Food", 27), "household waste", "is food that could have been eaten"),
        _lone("pictogram", _datum(0, "Adults", 43), "adults in the county", "say they have cut back on heating"),
        _lone(
            "icons",
            replace(_datum(0, "Homes", 20), printed="Nearly one in five", ratio=(1, 5)),
            "homes on the coast",
            "stand empty all winter",
        ),
        _lone("number", _datum(0, "Trains", 87), "trains", "arrived on time in the first year of the new timetable"),
    )
}
