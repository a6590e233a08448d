"""One self-contained page with an interactive chart, laid out at three widths."""

import json
from base64 import b64encode
from functools import cache
from hashlib import sha256
from html import escape
from importlib.util import find_spec
from pathlib import Path

from infographix.charts.fonts import REGULAR, Face, installed
from infographix.charts.house import HouseStyle
from infographix.charts.layout import lay_out
from infographix.charts.plotly_figure import to_plotly
from infographix.charts.spec import ChartSpec
from infographix.charts.typesetting import printable
from infographix.charts.web_fonts import EXACT_TEXT, embedded_css

WIDTHS = (320, 640, 960)

SCRIPT = """
const chart = document.getElementById("chart");
const figures = JSON.parse(document.getElementById("figures").textContent);
let shown;
function draw() {
  const room = document.documentElement.clientWidth;
  const figure = figures.findLast((each) => each.layout.width <= room) ?? figures[0];
  const zoom = Math.min(1, room / figure.layout.width);
  chart.style.zoom = zoom;
  parent.postMessage({infographix: {height: Math.ceil(figure.layout.height * zoom)}}, "*");
  if (figure === shown) return;
  shown = figure;
  chart.style.width = `${figure.layout.width}px`;
  Plotly.newPlot(chart, structuredClone(figure));
}
addEventListener("resize", draw);
draw();
"""


@cache
def plotly_js() -> str:
    package = find_spec("plotly")  # found but not imported, which is slow
    assert package and package.origin
    return (Path(package.origin).parent / "package_data" / "plotly.min.js").read_text(encoding="utf-8")


@cache
def _hash(script: str) -> str:
    return f"sha256-{b64encode(sha256(script.encode()).digest()).decode()}"


def content_security_policy() -> str:
    """Lets the page run its own two scripts and load nothing else."""
    scripts = f"'{_hash(plotly_js())}' '{_hash(SCRIPT)}'"
    return f"default-src 'none'; script-src {scripts}; style-src 'unsafe-inline'; img-src data:; font-src data:"


def to_html(spec: ChartSpec, house: HouseStyle | None = None, plotly_url: str | None = None) -> str:
    """With `plotly_url`, the page fetches the installed plotly.js from there and does not hold it."""
    linked = f'<script src="{escape(plotly_url or "")}" integrity="{_hash(plotly_js())}" crossorigin></script>'
    scenes = [lay_out(spec, width, house=house) for width in WIDTHS]
    hover = " ".join(f"{datum.printed} {datum.label} · {datum.series or ''}" for datum in spec.data)
    characters: dict[Face, str] = {installed("Inter", REGULAR): hover}
    for scene in scenes:
        for face, text in scene.characters().items():
            characters[face] = characters.get(face, "") + text
    # As an escape, "<" cannot close the script element that holds the JSON.
    figures = json.dumps([to_plotly(scene) for scene in scenes], separators=(",", ":")).replace("<", "\\u003c")
    first = scenes[0]
    alt = escape(printable(first.alt))
    return f"""<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="{content_security_policy()}">
<title>{escape(printable(first.title))}</title>
<style>
body{{margin:0;background:{first.background}}}
#chart{{margin:auto}}
{EXACT_TEXT}
{embedded_css(characters, for_page=True)}
</style>
</head>
<body>
<main><div id="chart" role="img" aria-label="{alt}"></div><noscript>{alt}</noscript></main>
<script type="application/json" id="figures">{figures}</script>
{linked if plotly_url else f"<script>{plotly_js()}</script>"}
<script>{SCRIPT}</script>
</body>
</html>
"""
