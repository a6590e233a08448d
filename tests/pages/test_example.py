"""The example is a newcomer's first sight of the product, so the shipped model must read it well."""

from extractor import analyse
from infographix.charts.choosing import choose_charts, uncharted
from infographix.pages.paste import EXAMPLE


def test_the_example_gives_sound_charts_of_several_kinds():
    analysis = analyse(EXAMPLE)
    charts = {tuple(sorted(datum.value for datum in spec.data)): spec for spec in choose_charts(analysis)}
    assert set(charts) == {(42, 48, 65, 71), (34, 45, 58), (21, 38, 54), (20,), (13, 31, 56)}
    assert charts[42, 48, 65, 71].form == "donuts"
    assert len({spec.form for spec in charts.values()}) >= 4
    assert (27, "change") in [(analysis.figures[each.figure].value, each.code) for each in uncharted(analysis)]
    assert not analysis.checks
