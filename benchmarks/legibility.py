"""Counts clipped, overlapping and tiny text, in Chromium, in every chart of a folder of articles or Analyses.

python -m benchmarks.legibility FOLDER [--every-form]
"""

import shutil
from pathlib import Path

import click
from playwright.sync_api import sync_playwright

from benchmarks.chart_viewer import RENDERERS, Viewer
from infographix.charts.choosing import choose_charts
from infographix.charts.forms import FORM_LABELS
from infographix.charts.layout import lay_out
from infographix.cli.render import read_analysis

WIDTHS = (320, 640, 1200)


@click.command(help=__doc__)
@click.argument("folder", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--every-form", is_flag=True, help="Also try each other form that a chart offers.")
def main(folder: Path, every_form: bool) -> None:
    charts = drawings = faulty = 0
    with sync_playwright() as playwright:
        viewer = Viewer(playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page())
        for path in sorted(folder.iterdir()):
            with path.open("rb") as file:
                analysis = read_analysis(file, path.name)
            specs = choose_charts(analysis)
            charts += len(specs)
            for form in FORM_LABELS if every_form else ():
                specs += [spec for spec in choose_charts(analysis, form=form) if spec not in specs]
            for spec in specs:
                for width in WIDTHS:
                    for renderer in RENDERERS:
                        faults = viewer.faults(lay_out(spec, width), renderer)
                        drawings += 1
                        faulty += bool(faults)
                        for fault in faults:
                            click.echo(f"{path.name} {spec.key} {spec.form} {width} {renderer}: {fault}")
    click.echo(f"{charts} charts, {drawings} drawings, {faulty} with clipped, overlapping or tiny text")
    raise SystemExit(1 if faulty or not drawings else 0)


if __name__ == "__main__":
    main()
