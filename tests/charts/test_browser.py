"""Both renderers in real Chromium."""

from dataclasses import replace

import pytest

from benchmarks.chart_viewer import ORIGIN, RENDERERS, Viewer
from infographix.charts.embed import plotly_js, to_html
from infographix.charts.examples import EXAMPLES
from infographix.charts.export import export
from infographix.charts.layout import lay_out
from infographix.charts.marks import Text, moved
from infographix.charts.pictures import to_png
from infographix.charts.poster import lay_out_poster
from infographix.charts.themes import THEMES
from tests.charts.awkward import AWKWARD, MARKUP, VARIANTS, with_label
from tests.charts.house_files import house_style
from tests.charts.pixels import picture, unlike


@pytest.fixture(scope="module")
def viewer(browser):
    page = browser.new_page(viewport={"width": 1300, "height": 900})
    yield Viewer(page, house_style())
    page.close()


@pytest.mark.parametrize("form", EXAMPLES)
def test_no_text_is_clipped_overlapping_or_tiny(viewer, form):
    for variant in VARIANTS:
        for width in (320, 640, 1200):
            scene = lay_out(AWKWARD[f"{form}, {variant}"], width)
            for renderer in RENDERERS:
                assert viewer.faults(scene, renderer) == [], (variant, width, renderer)


@pytest.mark.parametrize("renderer", RENDERERS)
def test_the_check_finds_each_kind_of_fault(viewer, renderer):
    scene = lay_out(EXAMPLES["bars"])
    headline = next(mark for mark in scene.marks if isinstance(mark, Text))
    for kind, marks in {
        "clipped": moved([headline], dx=400),
        "overlap": [headline, *moved([headline], dy=8)],
        "tiny": moved([headline], scale=0.4),
    }.items():
        assert [fault.split(":")[0] for fault in viewer.faults(replace(scene, marks=tuple(marks)), renderer)] == [kind]


def pictures(viewer, scene):
    for renderer in RENDERERS:
        viewer.show(scene, renderer)
        yield picture(viewer.picture())


@pytest.mark.parametrize(("place", "form"), list(enumerate(EXAMPLES)))
def test_plotly_svg_and_png_agree(viewer, place, form):
    theme = [*THEMES, "house"][place % 5]
    spec = replace(AWKWARD[f"{form}, {'ranges' if place % 2 else 'plain'}"], theme=theme)
    scene = lay_out(spec, house=house_style())
    svg, plotly = pictures(viewer, scene)
    assert unlike(svg, plotly) < 0.0002
    assert unlike(svg, picture(to_png(scene)).reduce(2)) < 0.003


def test_a_poster_with_several_scales_agrees_too(viewer):
    specs = [EXAMPLES[form] for form in ("diverging", "columns", "stacked", "waffle")]
    assert unlike(*pictures(viewer, lay_out_poster(specs, title="Four scales"))) < 0.0002


def test_the_comparison_sees_one_point_of_one_bar(viewer):
    spec = EXAMPLES["bars"]
    other = replace(spec, data=(replace(spec.data[0], value=spec.data[0].value + 1), *spec.data[1:]))
    assert unlike(next(pictures(viewer, lay_out(spec))), next(pictures(viewer, lay_out(other)))) > 0.0002


@pytest.mark.parametrize("form", ["pie", "bars", "diverging", "columns", "slope", "pictogram"])
def test_pointing_at_a_mark_names_its_figure(viewer, form):
    spec = EXAMPLES[form]
    scene, datum = lay_out(spec), spec.data[min(1, len(spec.data) - 1)]
    viewer.page.mouse.move(0, 0)
    viewer.show(scene, "plotly")
    viewer.page.evaluate("""() => {
      window.pointed = undefined;
      document.getElementById("chart").on("plotly_hover", (e) => window.pointed = [e.points[0].customdata].flat(2)[0]);
    }""")
    left, top, right, bottom = scene.regions()[datum]
    viewer.page.mouse.move((left + right) / 2, top + (bottom - top) * (0.15 if form == "pictogram" else 0.5), steps=3)
    viewer.page.wait_for_function(f"window.pointed === {datum.figure}")
    assert datum.printed in viewer.page.locator(".hovertext").first.text_content()


@pytest.mark.parametrize("renderer", RENDERERS)
def test_markup_in_a_label_is_shown_as_typed(viewer, renderer):
    for words in MARKUP:
        viewer.show(lay_out(with_label(words), 1200), renderer)
        assert words in [line["text"] for line in viewer.lines()]
        assert viewer.page.locator("#chart a, #chart script").count() == 0


def test_a_served_embed_can_fetch_plotly_instead_of_holding_it(page):
    html = to_html(EXAMPLES["bars"], plotly_url="/plotly.js")
    assert len(html) < 200_000
    page.route("**/chart", lambda route: route.fulfill(body=html, content_type="text/html"))
    page.route("**/plotly.js", lambda route: route.fulfill(body=plotly_js(), content_type="text/javascript"))
    page.goto(f"{ORIGIN}chart")
    page.wait_for_selector(".barlayer .point")


def test_the_embed_works_offline_and_picks_its_width(page, tmp_path):
    file = tmp_path / "chart.html"
    file.write_bytes(export(with_label("</script><b>x</b>"), "html").content)
    page.context.set_offline(True)
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    page.goto(file.as_uri())
    for room, width in ((1300, 960), (700, 640), (400, 320)):
        page.set_viewport_size({"width": room, "height": 900})
        page.wait_for_selector(f'svg.main-svg[width="{width}"] .barlayer')
    assert "</script><b>x</b>" in page.locator("#chart").text_content()
    assert page.evaluate("document.fonts.load(`700 14px 'Infographix Inter'`).then((faces) => faces.length)") == 1
    assert [url for url in requests if not url.startswith("data:")] == [file.as_uri()]
