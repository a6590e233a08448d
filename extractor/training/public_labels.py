"""Joins our labels for public passages to their text, which belongs to others and is not in this repository."""

import json
from pathlib import Path
from typing import TextIO

import click

LABELS = Path(__file__).with_suffix(".jsonl")


@click.command()
@click.argument("unlabelled", type=click.File(encoding="utf-8"))
def main(unlabelled: TextIO) -> None:
    """Print, as a corpus file, those passages of UNLABELLED that we have labels for."""
    labels = {row["id"]: row for row in map(json.loads, LABELS.read_bytes().splitlines())}
    for passage in map(json.loads, unlabelled):
        if passage["id"] in labels:
            click.echo(json.dumps(passage | labels[passage["id"]]))


if __name__ == "__main__":
    main()
