"""How fast a warm process analyses articles, beside the time that spaCy takes merely to parse them."""

import json
import resource
import statistics
import sys
import time
from collections.abc import Callable
from pathlib import Path

import click
import spacy

from extractor import analyse


def seconds(job: Callable[[str], object], text: str, repeats: int) -> float:
    def once() -> float:
        start = time.perf_counter()
        job(text)
        return time.perf_counter() - start

    return statistics.median(once() for _ in range(repeats))


def peak_megabytes() -> int:
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // (2**20 if sys.platform == "darwin" else 2**10)


@click.command()
@click.argument("folder", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--spacy-model", default="en_core_web_sm", show_default=True, help="A name or a folder.")
@click.option("--repeats", default=3, show_default=True)
def main(folder: Path, spacy_model: str, repeats: int) -> None:
    """Time the .txt articles in FOLDER."""
    texts = {path.name: path.read_text("utf-8") for path in sorted(folder.glob("*.txt"))}
    typical = sorted(texts.values(), key=len)[len(texts) // 2]
    analyse(typical)
    growth = seconds(analyse, "\n\n".join([typical] * 10), repeats) / seconds(analyse, typical, repeats)
    analyse("\n\n".join(texts.values())[:200_000])
    memory = peak_megabytes()  # before the peer adds its own

    parse = spacy.load(spacy_model)
    parse(typical)
    times = {name: (seconds(analyse, text, repeats), seconds(parse, text, repeats)) for name, text in texts.items()}
    for name, (ours, theirs) in times.items():
        click.echo(f"{name:20} {len(texts[name]):7,} characters {ours:6.2f} s, spaCy {theirs:5.2f} s")
    ours, theirs = (statistics.median(column) for column in zip(*times.values(), strict=True))
    result = {"median_s": ours, "spacy_median_s": theirs, "ratio": ours / theirs, "tenfold_text_ratio": growth}
    click.echo(json.dumps({**{name: round(value, 2) for name, value in result.items()}, "peak_mb": memory}))


if __name__ == "__main__":
    main()
