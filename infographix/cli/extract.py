import json
import sys
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Any

import click
from tqdm import tqdm

from extractor import Analysis, InputError, analyse
from extractor.files import MAX_BYTES, SUFFIXES, read_article

Entry = tuple[Any, Callable[[], str]]  # an id, and how to get its text


@click.command()
@click.argument("file", type=click.Path(exists=True, allow_dash=True, path_type=Path))
@click.option("--jsonl", is_flag=True, help='FILE holds {"id", "text"} lines; print one Analysis a line.')
def command(file: Path, jsonl: bool) -> None:
    """Print an article's Analysis as JSON.

    FILE is an article, or - for standard input. For a folder, print one Analysis a line, each with its file's name as
    "id". An entry that cannot be read gets a line with an "error", and the exit status is 1.
    """
    if file.is_dir():
        _print_each(_files_in(file))
    elif jsonl:
        _print_each(list(_lines_of(file)))
    else:
        analysis = analyse(_text_of(file))
        for warning in analysis.warnings:
            click.echo(f"Warning: {warning}", err=True)
        if not analysis.figures:
            click.echo('No figures found. Looked for percentages, fractions ("one in five") and counts.', err=True)
        click.echo(json.dumps(analysis.to_json()))


def _text_of(file: Path) -> str:
    try:
        with click.open_file(str(file), "rb") as stream:
            data = stream.read(MAX_BYTES + 1)
    except OSError as error:
        raise InputError(f"{file} cannot be read: {error.strerror}.") from error
    return read_article(data, "input.txt" if str(file) == "-" else file.name)


def _files_in(folder: Path) -> list[Entry]:
    paths = sorted(path for path in folder.rglob("*") if path.suffix.lower() in SUFFIXES and path.is_file())
    if not paths:
        raise InputError(f"{folder} holds no articles ({', '.join(SUFFIXES)}).")
    return [(path.relative_to(folder).as_posix(), partial(_text_of, path)) for path in paths]


def _lines_of(file: Path) -> Iterator[Entry]:
    with click.open_file(str(file), "rb") as stream:
        lines = stream.read().splitlines()
    for number, line in enumerate(lines, start=1):
        if not line.strip():
            continue
        try:
            row = json.loads(line)
        except ValueError as error:
            raise InputError(f"Line {number} is not JSON in UTF-8: {error}.") from error
        if not isinstance(row, dict) or not isinstance(row.get("text"), str):
            raise InputError(f'Line {number} needs a "text" that is a string.')
        yield row.get("id"), partial(str, row["text"])


def _print_each(entries: list[Entry]) -> None:
    failures = 0
    for name, text in tqdm(entries, unit="article", disable=None):
        try:
            row = analyse(text()).to_json()
        except InputError as error:
            failures += 1
            row = {**Analysis("").to_json(), "error": str(error)}
            tqdm.write(f"{name}: {error}", file=sys.stderr)
        click.echo(json.dumps({"id": name, **row}))
    if failures:
        raise click.ClickException(f"{failures} of {len(entries)} articles could not be analysed.")
