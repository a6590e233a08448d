"""The size of each mark matches its value, measured in the exported SVG and in the pixels drawn from it."""

from dataclasses import replace
from xml.etree import ElementTree

import pytest

from infographix.charts.examples import EXAMPLES
from infographix.charts.layout import lay_out
from infographix.charts.marks import Text
from infographix.charts.pictures import to_png
from infographix.charts.plotly_figure import to_plotly
from infographix.charts.svg import to_svg
from infographix.charts.themes import THEMES
from tests.charts.awkward import AWKWARD, valued
from tests.charts.pixels import area, picture

LIGHT = THEMES["light"]


def shapes(spec, width=640):
    """The SVG's elements for each figure."""
    found = {}
    for element in ElementTree.fromstring(to_svg(lay_out(spec, width))).iter():
        if "data-figure" in element.attrib:
            found.setdefault(int(element.get("data-figure")), []).append(element)
    return found


def marks_only(spec):
    scene = lay_out(spec)
    return picture(to_png(replace(scene, marks=tuple(mark for mark in scene.marks if not isinstance(mark, Text)))))


@pytest.mark.parametrize("variant", ["plain", "extremes", "ranges", "sparse"])
@pytest.mark.parametrize("form", ["bars", "stacked", "grouped", "diverging", "columns"])
@pytest.mark.parametrize("width", [320, 1200])
def test_all_bars_of_a_chart_share_one_scale_from_zero(form, variant, width):
    spec = AWKWARD[f"{form}, {variant}"]
    side = "height" if form == "columns" else "width"
    lengths = {figure: [float(rect.get(side)) for rect in rects] for figure, rects in shapes(spec, width).items()}
    largest = max(spec.data, key=lambda datum: datum.value)
    scale = lengths[largest.figure][0] / largest.value
    for datum in spec.data:
        wanted = [datum.value, *([datum.high - datum.value] if datum.high else [])]
        assert lengths[datum.figure] == pytest.approx([value * scale for value in wanted], abs=0.03)


@pytest.mark.parametrize("value", [0, 8, 50, 71.5, 100])
@pytest.mark.parametrize("form", ["donuts", "pie", "bars", "number", "waffle"])
def test_a_share_colours_that_much_of_its_whole(form, value):
    image = marks_only(valued(replace(EXAMPLES["waffle"], form=form), (value,)))
    share, rest = area(image, LIGHT.accent), area(image, LIGHT.rest if form == "waffle" else LIGHT.track)
    assert 100 * share / (share + rest) == pytest.approx(value, abs=0.6)


@pytest.mark.parametrize("form", ["donut", "pie"])
def test_slices_are_not_stretched_to_fill_the_ring(form):
    spec = replace(EXAMPLES["donut"], form=form)
    image = marks_only(spec)
    areas = [area(image, colour) for colour in (*LIGHT.palette[:4], LIGHT.track)]
    assert [100 * each / sum(areas) for each in areas] == pytest.approx([54, 23, 12, 7, 4], abs=0.7)


def test_ranges_whose_tops_pass_100_are_not_squeezed_into_a_ring():
    spec = valued(replace(EXAMPLES["pie"], data=EXAMPLES["pie"].data[:2]), (45,))
    spec = replace(spec, data=tuple(replace(datum, high=55) for datum in spec.data))
    assert {trace["type"] for trace in to_plotly(lay_out(spec))["data"]} == {"bar", "scatter"}


@pytest.mark.parametrize(("value", "whole", "cut"), [(0, 0, 0), (0.1, 0, 1), (43, 43, 0), (43.5, 43, 1), (100, 100, 0)])
def test_a_pictogram_colours_one_icon_a_percent(value, whole, cut):
    layer = shapes(valued(EXAMPLES["pictogram"], (value,))).get(0, [[]])[0]
    tags = [element.tag.split("}")[1] for element in layer]
    assert (tags.count("use"), tags.count("g")) == (whole, cut)


@pytest.mark.parametrize(
    ("ratio", "value", "coloured", "count"),
    [((1, 5), 20, 1, 5), ((2, 3), 66.67, 2, 3), ((45, 150), 30, 3, 10), ((1, 5), 40, 4, 10)],
)
def test_one_in_five_gets_five_icons_unless_its_value_says_otherwise(ratio, value, coloured, count):
    spec = EXAMPLES["icons"]
    spec = replace(spec, data=(replace(spec.data[0], ratio=ratio, value=value),))
    assert len(shapes(spec)[0][0]) == coloured
    assert to_svg(lay_out(spec)).count("<use ") == count


def test_the_dots_of_a_slope_lie_on_one_scale():
    spec = EXAMPLES["slope"]
    levels = {figure: float(dots[0].get("cy")) for figure, dots in shapes(spec).items()}
    first, *others = spec.data
    slopes = [(levels[datum.figure] - levels[first.figure]) / (datum.value - first.value) for datum in others]
    assert slopes[0] < 0
    assert slopes == pytest.approx([slopes[0]] * len(slopes), abs=0.01)


def test_uneven_years_are_spaced_unevenly():
    spec = EXAMPLES["columns"]
    data = tuple(replace(d, label=year) for d, year in zip(spec.data, ("2000", "2010", "2015"), strict=False))
    first, second, third = (
        float(dots[0].get("cx")) for dots in shapes(replace(spec, form="slope", data=data)).values()
    )
    assert second - first == pytest.approx(2 * (third - second), abs=0.03)


@pytest.mark.parametrize("form", ["donuts", "donut", "pie", "bars", "stacked", "grouped", "diverging", "columns"])
def test_plotly_traces_hold_the_real_values(form):
    spec, values = EXAMPLES[form], {}
    for trace in to_plotly(lay_out(spec))["data"]:
        if trace["type"] in ("pie", "bar"):
            numbers = trace.get("values") or trace["y" if trace["orientation"] == "v" else "x"]
            for figure, number in zip(trace["customdata"], numbers, strict=True):
                values.setdefault(figure, number)
    values.pop(None, None)
    assert values == {datum.figure: datum.value for datum in spec.data}
