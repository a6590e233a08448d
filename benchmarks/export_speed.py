"""Times a warm SVG export against Kaleido's kept-up server, on the same charts in one run.

python -m benchmarks.export_speed     (needs `pip install kaleido`, which the product does not)

Ours starts from the ChartSpec and includes the layout. Kaleido is handed the finished Plotly figure.
"""

import shutil
import time
from collections.abc import Callable
from functools import partial
from statistics import median

import click

from infographix.charts.examples import EXAMPLES
from infographix.charts.export import export
from infographix.charts.layout import lay_out
from infographix.charts.plotly_figure import to_plotly

TARGET = 10


def milliseconds(work: Callable[[], object], repeats: int) -> float:
    """The median, after a first run to warm up."""
    work()
    times = []
    for _ in range(repeats):
        start = time.perf_counter()
        work()
        times.append(1000 * (time.perf_counter() - start))
    return median(times)


@click.command(help=__doc__)
@click.option("--repeats", default=9, show_default=True)
def main(repeats: int) -> None:
    try:
        import kaleido
    except ImportError as error:
        raise click.ClickException("This benchmark compares with Kaleido: pip install kaleido") from error

    # Left on, MathJax is fetched from a CDN.
    kaleido.start_sync_server(path=shutil.which("chromium"), mathjax=False, silence_warnings=True)
    click.echo(f"{'form':<10} {'layout':>8} {'our SVG':>8} {'Kaleido':>8} {'ratio':>6}   (median ms)")
    ratios = []
    try:
        for form, spec in EXAMPLES.items():
            scene = lay_out(spec)
            options = {"format": "svg", "width": scene.width, "height": scene.height}
            by_kaleido = partial(kaleido.calc_fig_sync, to_plotly(scene), opts=options)
            if spec.data[0].printed.split()[-1].encode() not in by_kaleido():
                raise click.ClickException(f"Kaleido did not draw the {form} chart.")
            layout, ours, theirs = (
                milliseconds(work, repeats)
                for work in (partial(lay_out, spec), partial(export, spec, "svg"), by_kaleido)
            )
            ratios.append(theirs / ours)
            click.echo(f"{form:<10} {layout:8.2f} {ours:8.2f} {theirs:8.1f} {ratios[-1]:5.0f}×")
    finally:
        kaleido.stop_sync_server(silence_warnings=True)
    click.echo(f"Median {median(ratios):.0f}× faster, least {min(ratios):.0f}× (target {TARGET}×)")
    raise SystemExit(0 if min(ratios) >= TARGET else 1)


if __name__ == "__main__":
    main()
