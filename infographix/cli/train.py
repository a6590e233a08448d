from dataclasses import replace
from pathlib import Path

import click
from tqdm import tqdm

from extractor.tagger.location import model_folder
from extractor.training.corpus import OWN_CORPUS, load_corpus
from extractor.training.recipe import CONTINUING, Recipe


@click.command()
@click.argument("corpora", nargs=-1, type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--out", required=True, type=click.Path(path_type=Path), help="The folder to write the model to.")
@click.option("--continue", "continuing", is_flag=True, help="Start from the model in use, not from a bare encoder.")
@click.option("--encoder", help=f"A Hugging Face name or a folder.  [default: {Recipe.encoder}]")
@click.option("--epochs", type=click.IntRange(1), help=f"[default: {Recipe.epochs}; {CONTINUING.epochs} to continue]")
@click.option("--seed", type=click.IntRange(0, 2**31), default=Recipe.seed, show_default=True)
def command(
    corpora: tuple[Path, ...], out: Path, continuing: bool, encoder: str | None, epochs: int | None, seed: int
) -> None:
    """Train a model on corpus files.

    A new model also learns from the project's own corpus. Run the same command again to resume a run that stopped.
    """
    if continuing and (encoder or not corpora):
        raise click.UsageError("--continue needs a corpus file, and keeps the model's own encoder.")
    paths = corpora if continuing else (*corpora, OWN_CORPUS)
    passages = [passage for path in dict.fromkeys(path.resolve() for path in paths) for passage in load_corpus(path)]
    recipe = CONTINUING if continuing else Recipe()
    recipe = replace(recipe, seed=seed, epochs=epochs or recipe.epochs, encoder=encoder or recipe.encoder)

    from extractor.training.runs import train

    if not train(passages, out.resolve(), recipe, model_folder().resolve() if continuing else None, tqdm.write):
        raise click.ClickException("The new model scored lower on the held-out passages, so it was not written.")
    click.echo(f"Wrote the model to {out}. Set INFOGRAPHIX_MODEL to that folder to use it.")
