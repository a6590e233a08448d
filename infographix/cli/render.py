"""`infographix render`: an article or an Analysis in, one picture per chart out."""

import json
from pathlib import Path
from typing import BinaryIO, get_args

import click

from extractor.errors import InputError
from extractor.facts import Analysis
from infographix.charts.choosing import choose_charts
from infographix.charts.export import export
from infographix.charts.sizes import MAX_WIDTH, MIN_WIDTH
from infographix.charts.spec import ChartSpec, Form


@click.command()
@click.argument("file", type=click.File("rb"))
@click.option("--out", required=True, type=click.Path(file_okay=False, path_type=Path), help="The folder to write to.")
@click.option("--format", type=click.Choice(["svg", "png", "pdf"]), default="svg", show_default=True)
@click.option("--width", type=click.IntRange(MIN_WIDTH, MAX_WIDTH), metavar="PX", help="[default: 640; a PNG is 2×]")
@click.option("--form", type=click.Choice(get_args(Form)), help="Use this form for the charts that it suits.")
def command(file: BinaryIO, out: Path, format: str, width: int | None, form: Form | None) -> None:
    """Draw the charts of FILE: an article, or an Analysis in a .json file."""
    analysis = read_analysis(file, file.name)
    specs = choose_charts(analysis, form=form)
    for warning in analysis.warnings:
        click.echo(f"Warning: {warning}", err=True)
    if not specs:
        click.echo("No charts: the text has no percentage, fraction or count that is a share of a whole.", err=True)
    elif form and not any(spec.form == form for spec in specs):
        click.echo(f"Warning: {form} suits none of these charts, so each keeps its own form.", err=True)

    try:
        out.mkdir(parents=True, exist_ok=True)
        failures = _write(specs, out, format, width)
    except OSError as error:
        raise click.ClickException(f"Cannot write to {out}: {error.strerror}.") from error
    if failures:
        raise click.ClickException(f"{failures} of {len(specs)} charts could not be drawn.")


def _write(specs: list[ChartSpec], out: Path, format: str, width: int | None) -> int:
    """Returns how many could not be drawn."""
    failures = 0
    for number, spec in enumerate(specs, 1):
        try:
            download = export(spec, format, width=width)
        except InputError as error:
            click.echo(f"Chart {number} was not drawn. {error}", err=True)
            failures += 1
            continue
        path = out / f"{number:0{max(2, len(str(len(specs))))}}-{download.file_name}"
        path.write_bytes(download.content)
        click.echo(path)
        for warning in (*spec.warnings, *download.warnings):
            click.echo(f"Warning: {path.name}: {warning}", err=True)
    return failures


def read_analysis(file: BinaryIO, name: str) -> Analysis:
    if name.lower().endswith(".json"):
        try:
            data = json.load(file)
        except (ValueError, RecursionError) as error:
            raise InputError(f"{name} is not valid JSON: {error}.") from error
        return Analysis.from_json(data)

    from extractor import analyse
    from extractor.files import MAX_BYTES, read_article

    return analyse(read_article(file.read(MAX_BYTES + 1), "article.txt" if name == "<stdin>" else name))
