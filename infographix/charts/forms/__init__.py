"""One module per chart form. Each `draw` fills a width, and uses the height it is offered if it can.

A form whose labels cannot fit gives way to bars, which hold any text at any width.
"""

from collections.abc import Callable

from infographix.charts.forms import bars, columns, diverging, donuts, grouped, number, pictogram, pie, slope, stacked
from infographix.charts.forms.conventions import with_conventional_colours
from infographix.charts.marks import Drawing
from infographix.charts.spec import ChartSpec, Form
from infographix.charts.themes import Theme

Draw = Callable[[ChartSpec, Theme, float, float | None], Drawing]

_FORMS: dict[Form, tuple[str, Draw]] = {
    "donuts": ("Row of donuts", donuts.draw),
    "donut": ("Donut", pie.draw),
    "pie": ("Pie", pie.draw),
    "bars": ("Bars", bars.draw),
    "stacked": ("Stacked bars", stacked.draw),
    "grouped": ("Grouped bars", grouped.draw),
    "diverging": ("Diverging bars", diverging.draw),
    "columns": ("Columns", columns.draw),
    "slope": ("Slope", slope.draw),
    "waffle": ("Waffle", pictogram.draw),
    "pictogram": ("Pictogram", pictogram.draw),
    "icons": ("Row of icons", pictogram.draw),
    "number": ("Big number", number.draw),
}

FORM_LABELS: dict[Form, str] = {form: label for form, (label, _) in _FORMS.items()}
ICON_FORMS: tuple[Form, ...] = ("pictogram", "icons")


def draw(spec: ChartSpec, theme: Theme, width: float, height: float | None) -> Drawing:
    return _FORMS[spec.form][1](spec, with_conventional_colours(spec, theme), width, height)
