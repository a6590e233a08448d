"""Shows a Scene in Chromium, through either renderer, and reports what the browser made of it."""

from typing import Any, Literal

from playwright.sync_api import Page, Route

from infographix.charts.embed import plotly_js
from infographix.charts.house import HouseStyle
from infographix.charts.plotly_figure import to_plotly
from infographix.charts.scene import Scene
from infographix.charts.svg import to_svg
from infographix.charts.web_fonts import STYLESHEET, web_font

Renderer = Literal["svg", "plotly"]
RENDERERS: tuple[Renderer, ...] = ("svg", "plotly")

SMALLEST_TEXT = 11
ORIGIN = "http://charts.invalid/"  # every request is answered from memory
PAGE = f"""<!doctype html><link rel="stylesheet" href="{STYLESHEET}">
<body style="margin:0"><div id="chart" style="float:left;line-height:0"></div>"""

SHOW = """async ([svg, figure]) => {
  const chart = document.getElementById("chart");
  window.Plotly?.purge(chart);
  chart.className = "";
  chart.innerHTML = svg ?? "";
  if (figure) await Plotly.newPlot(chart, figure);
  chart.getBoundingClientRect();
  await document.fonts.ready;
}"""

# A font's own line box may be far taller than its letters, so it counts for no more than 1.2 ems.
LINES = """() => [...document.querySelectorAll("#chart text")].filter((text) => text.textContent).map((text) => {
  const box = text.getBoundingClientRect();
  const size = parseFloat(getComputedStyle(text).fontSize) * text.getScreenCTM().a;
  const spare = Math.max(0, box.height - 1.2 * size) / 2;
  const {left, right, top, bottom} = box;
  return {text: text.textContent, size, left, right, top: top + spare, bottom: bottom - spare};
})"""


class Viewer:
    def __init__(self, page: Page, house: HouseStyle | None = None) -> None:
        def answer(route: Route) -> None:
            font = web_font(route.request.url.removeprefix(ORIGIN), house)
            route.fulfill(body=font.content if font else PAGE, content_type=font.media_type if font else "text/html")

        self.page = page
        page.route("**/*", answer)
        page.goto(ORIGIN)
        page.add_script_tag(content=plotly_js())

    def show(self, scene: Scene, renderer: Renderer) -> None:
        self.page.evaluate(SHOW, [to_svg(scene), None] if renderer == "svg" else [None, to_plotly(scene)])

    def lines(self) -> list[dict[str, Any]]:
        """Each line of text with its size and box."""
        found: list[dict[str, Any]] = self.page.evaluate(LINES)
        return found

    def picture(self) -> bytes:
        return self.page.locator("#chart").screenshot()

    def faults(self, scene: Scene, renderer: Renderer) -> list[str]:
        """Text that is clipped, tiny or overlapping."""
        self.show(scene, renderer)
        lines = self.lines()
        found = [] if lines else ["no text was drawn"]
        for place, line in enumerate(lines):
            if min(line["left"], line["top"], scene.width - line["right"], scene.height - line["bottom"]) < 0:
                found.append(f"clipped: {line['text']!r}")
            if line["size"] < SMALLEST_TEXT - 0.01:
                found.append(f"tiny: {line['text']!r} is {line['size']:.1f} px")
            for other in lines[:place]:
                across = min(line["right"], other["right"]) - max(line["left"], other["left"])
                down = min(line["bottom"], other["bottom"]) - max(line["top"], other["top"])
                if across > 0.5 and down > 0.5:
                    found.append(f"overlap: {other['text']!r} and {line['text']!r}")
        return found
