"""Measures reading alone, without the tagger. See docs/reading.md."""

import json
import re
import time
from collections import Counter
from pathlib import Path

import click

from extractor.errors import InputError
from extractor.reading.document import read

FILE = click.Path(exists=True, dir_okay=False, path_type=Path)
RUNS = ("Most of the town agreed with the plan. ", "1", "1,", "one hundred ", "half ", "(", "a\n", "2 in 1 ", "word ")


@click.group()
def main() -> None:
    pass


@main.command()
@click.argument("corpus", type=FILE)
def figures(corpus: Path) -> None:
    """Count the labelled shares and sentence starts of CORPUS that are found."""
    counts: Counter[str] = Counter()
    for passage in map(json.loads, corpus.read_bytes().splitlines()):
        document = read(passage["text"])
        spans = [(*document.cleaned.original(figure.start, figure.end), figure) for figure in document.figures]
        used = set()
        for gold in passage["figures"]:
            found = next((f for start, end, f in spans if start < gold["end"] and gold["start"] < end), None)
            if gold["kind"] == "share":
                outcome = "missed" if not found else "joined into a range" if found in used else "found"
                counts.update(["shares", f"shares {outcome}"])
            used.add(found)
        for _, end, figure in spans:
            if figure not in used and end > passage["sentence_start"]:
                counts["unlabelled counts" if figure.computed else "other unlabelled figures"] += 1
        if passage["sentence_start"]:
            starts = [document.cleaned.original(*sentence)[0] for sentence in document.sentences]
            counts.update({"sentence starts": 1, "sentence starts found": passage["sentence_start"] in starts})
    for name, count in sorted(counts.items()):
        click.echo(f"{count:6} {name}")


@main.command()
@click.argument("specs", type=FILE, nargs=-1)
def recognizers(specs: tuple[Path, ...]) -> None:
    """List the cases of Recognizers-Text's SPECS that are read otherwise."""
    cases = [case for spec in specs for case in json.loads(spec.read_text("utf-8-sig"))]
    agreed = 0
    for case in cases:
        values = [result["Resolution"]["value"] or "" for result in case["Results"]]
        expected = [round(float(value[:-1]), 2) for value in values if re.fullmatch(r"-?[\d.]+%", value)]
        found = [round(figure.value, 2) for figure in read(case["Input"]).figures]
        agreed += found == expected
        if found != expected:
            click.echo(f"{case['Input']!r}: read {found}, they expect {expected}")
    click.echo(f"{agreed} of {len(cases)} agree")


@main.command()
@click.option("--characters", default=200_000, show_default=True)
def scaling(characters: int) -> None:
    """Time runs that stall other readers, against a tenth of their length."""
    for run in RUNS:
        short, long = (
            min(_seconds(run, size + again) for again in range(3)) for size in (characters // 10, characters)
        )
        click.echo(f"{run!r:44} {long:6.2f} s {long / short:5.1f} times")


def _seconds(run: str, characters: int) -> float:
    """Callers vary the length, since the cleaning of a text is cached."""
    text = (run * characters)[:characters]
    began = time.process_time()
    try:
        read(text)
    except InputError as error:
        click.echo(error)
    return time.process_time() - began


if __name__ == "__main__":
    main()
