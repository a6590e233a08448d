import json
from pathlib import Path

import click

from extractor.errors import InputError
from extractor.tagger.location import model_folder
from extractor.training.corpus import load_corpus


@click.command()
@click.argument("corpus", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--model", type=click.Path(path_type=Path), help="A model's folder.  [default: the model in use]")
def command(corpus: Path, model: Path | None) -> None:
    """Score a model on a corpus file, and print the scores as JSON."""
    passages = [passage for passage in load_corpus(corpus) if passage.figures]
    if not passages:
        raise InputError(f"{corpus} has no labelled figures to score.")

    from extractor.tagger.bundle import load_frozen
    from extractor.training.evaluation import evaluate

    click.echo(json.dumps(evaluate(load_frozen(model or model_folder()), passages), indent=2))
