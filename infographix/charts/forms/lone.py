"""The frame for a lone share: its big number and caption, with a picture beside or below them."""

from collections.abc import Callable

from infographix.charts.forms.labelling import split_printed
from infographix.charts.marks import Drawing, moved
from infographix.charts.spec import ChartSpec, Datum
from infographix.charts.themes import Theme
from infographix.charts.typesetting import largest, typeset

Picture = Callable[[float, float], Drawing]  # from the width and the height that it may take

GUTTER = 32
FORMS = ("donuts", "donut", "pie", "waffle", "pictogram", "icons", "number")


def speaks_for_itself(spec: ChartSpec) -> bool:
    """Whether the big number and its caption take the place of the headline."""
    return len(spec.data) == 1 and spec.form in FORMS and bool(spec.caption.strip())


def statement(datum: Datum, caption: str, colour: str, theme: Theme, width: float, biggest: float = 88) -> Drawing:
    """The qualifier, the big number and the words that follow it."""
    qualifier, figure = split_printed(datum.printed)
    colour = theme.lettering(colour)
    small = max(15, min(26 if biggest > 110 else 22, biggest / 4))
    if not any(map(str.isdigit, figure)):
        biggest *= 0.8  # words look larger than digits
    sizes = tuple(biggest * share for share in (1, 0.88, 0.76, 0.66, 0.57, 0.5))
    number = largest(figure, theme.display, sizes, width, 1, 1.22)
    if not number.fits(1):
        number = largest(figure, theme.display, (sizes[-1], 30, 24), width, 2, 1.22)
    drawing = typeset(qualifier, theme.display, max(small, min(number.size * 0.42, small * 1.3)), width, 1.22).drawing(
        colour, "value"
    )
    if not qualifier:
        drawing.height = -min(number.size * 0.15, 10)  # digits are shorter than their line
    drawing.add(number.drawing(colour, "value"))
    words = largest(caption, theme.display, (small, max(15, small - 2), max(15, small - 4)), width, 4, 1.27)
    drawing.add(words.drawing(theme.ink, "caption"), number.size * 0.06)
    return drawing


def words_for(spec: ChartSpec) -> str:
    """The caption; or where the headline must speak instead, the label if that adds to it."""
    label = spec.data[0].label
    return spec.caption or ("" if label.casefold() in f"{spec.headline} {spec.subtitle}".casefold() else label)


def beside(spec: ChartSpec, theme: Theme, width: float, height: float | None, picture: Picture) -> Drawing:
    """Side by side where the frame is wide, and otherwise one above the other."""
    if width < 460 or (height and width < 1.3 * height):
        return above(spec, theme, width, height, picture)
    caption = words_for(spec)
    # Under a headline the number stands alone, so it is smaller and the picture is a band.
    start = width * (0.54 if caption else 0.42)
    drawn = picture(width - start, min(width * 0.46, max(height or (270 if caption else 150), 150)))
    words = statement(spec.data[0], caption, theme.accent, theme, start - GUTTER, 88 if caption else 76)
    tallest = max(drawn.height, words.height)
    marks = moved(words.marks, 0, (tallest - words.height) / 2)
    return Drawing(marks + moved(drawn.marks, start, (tallest - drawn.height) / 2), tallest)


def above(spec: ChartSpec, theme: Theme, width: float, height: float | None, picture: Picture) -> Drawing:
    biggest = 72 if width < 340 else 120 if height and height > 380 and width > 400 else 88
    drawing = statement(spec.data[0], words_for(spec), theme.accent, theme, width, biggest)
    room = (width if width < 300 else width * 0.45) if height is None else max(height - drawing.height - 22, 110)
    drawing.add(picture(width, room), 22)
    return drawing
