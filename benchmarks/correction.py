"""Times corrections in Chromium, from the key press until the saved, redrawn chart has been painted.

python -m benchmarks.correction ARTICLE     (a text file; the target is for one with 50 figures)

It starts `infographix serve` in a temporary home. Each correction moves the end of a charted figure's part by one word.
"""

import shutil
from itertools import cycle, islice
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from typing import Any

import click
from playwright.sync_api import Page, sync_playwright

from tests.harness.server import Server

TARGET_MS = 150
THINKING_MS = 400  # between picking a figure and correcting it

STOPWATCH = """async () => {
  const { store, chartsHolding, on } = await import("/static/js/desk/store.js");
  const painted = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  const digests = () => chartsHolding(store.picked).map(({ digest }) => digest);
  const isDrawn = () => digests().every((digest) => document.querySelector(`[data-drawn="${digest}"]`));
  const before = String(digests());
  const pressed = new Promise((done) => addEventListener("keydown", done, { once: true, capture: true }));
  const saved = new Promise((done) => on("state", done));
  window.lap = pressed.then(async ({ timeStamp }) => {
    await painted();
    const words = performance.now() - timeStamp;
    await saved;
    do await painted();
    while (!isDrawn());
    return { words, chart: performance.now() - timeStamp, redrawn: String(digests()) !== before };
  });
}"""


def correct(page: Page, figure: int, shorten: bool) -> dict[str, Any]:
    page.locator(f"[data-figure='{figure}']").click()
    page.keyboard.press("p")  # with nothing selected, this selects the part
    page.keyboard.press("Shift+ArrowLeft" if shorten else "Shift+ArrowRight")
    page.wait_for_timeout(THINKING_MS)
    page.evaluate(STOPWATCH)
    page.keyboard.press("p")
    return page.evaluate("window.lap")


def run(page: Page, analysis: dict[str, Any], corrections: int) -> list[dict[str, Any]]:
    charted = sorted({index for group in analysis["groups"] for index in group["figures"]})
    parts = {index: analysis["figures"][index]["part"] for index in charted}
    figures = [index for index, part in parts.items() if part and len(part["text"].split()) > 1]
    if not figures:
        raise click.ClickException("The article has no charted figure with a part of two words or more.")
    turns = enumerate(islice(cycle(figures), corrections))
    return [correct(page, figure, shorten=turn // len(figures) % 2 == 0) for turn, figure in turns]


@click.command(help=__doc__)
@click.argument("article", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--corrections", default=100, show_default=True, type=click.IntRange(2))
def main(article: Path, corrections: int) -> None:
    with TemporaryDirectory() as home, sync_playwright() as playwright:
        server = Server(home).start()
        try:
            article_id = server.api.submit(article.read_text())
            analysis = server.api.wait(article_id)["analysis"]
            browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
            page = browser.new_page(viewport={"width": 1440, "height": 900})
            page.goto(server.sign_in_url)
            page.goto(f"{server.url}/articles/{article_id}/")
            page.wait_for_selector("[data-drawn]")
            laps = run(page, analysis, corrections)
        finally:
            server.stop()
    redrawn = [lap for lap in laps if lap["redrawn"]]
    click.echo(f"{len(analysis['figures'])} figures; {len(redrawn)} of {len(laps)} corrections changed a chart")
    for name, times in (("highlight", [lap["words"] for lap in laps]), ("chart", [lap["chart"] for lap in redrawn])):
        slow = quantiles(times, n=20, method="inclusive")[-1]
        click.echo(f"{name:<10} median {median(times):4.0f} ms   95th percentile {slow:4.0f} ms   (target {TARGET_MS})")


if __name__ == "__main__":
    main()
