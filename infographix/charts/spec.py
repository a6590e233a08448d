"""What a chart says, with nothing about pixels: the hand-over from choosing to drawing."""

from dataclasses import dataclass
from typing import Literal

Form = Literal[
    "donuts",  # a row of rings, one per row
    "donut",  # exclusive parts of one whole in one ring
    "pie",
    "bars",  # each on a 100% track
    "stacked",  # one bar per row label, split by series; one bar in all where there is no series
    "grouped",  # a block of bars per row label, one bar per series
    "diverging",  # two opposed series either side of a centre line
    "columns",  # dates in order
    "slope",  # dates along the way; one line per series
    "waffle",
    "pictogram",
    "icons",  # "one in five" as five icons
    "number",
]
Order = Literal["auto", "descending", "ascending", "article"]


@dataclass(frozen=True)
class Datum:
    """One mark. `label` names its row, ring or date; `series` names its colour where a chart has two dimensions."""

    figure: int  # index into `Analysis.figures`
    label: str
    value: float
    printed: str  # as written, with its qualifier: "More than two-thirds", "<1%", "35–40%"
    sentence: str
    series: str | None = None
    high: float | None = None
    ratio: tuple[int, int] | None = None  # (1, 5) for "one in five"
    reference: bool = False  # the figure for everyone, set apart from its subgroups
    highlighted: bool = False


@dataclass(frozen=True)
class ChartSpec:
    key: str  # URL-safe; names the chart within its article
    form: Form
    data: tuple[Datum, ...]  # in drawing order
    headline: str
    subtitle: str = ""
    caption: str = ""  # for a lone share, the words that follow its big number: "of adults cut back on heating"
    source: str = ""
    note: str = ""
    alt: str = ""
    icon: str | None = None  # None picks one from `subject`
    subject: tuple[str, str] = ("", "")  # the words of the whole and of the part
    theme: str | None = None
    size: str | None = None
    forms: tuple[Form, ...] = ()  # every form that would be honest, `form` among them
    reason: str = ""  # why this form, in one line
    weak: bool = False  # folds away below the others
    needs_topic: bool = False
    warnings: tuple[str, ...] = ()
