"""Trains the explainer: python -m extractor.jumper.training CORPUS --out FOLDER."""

import random
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import asdict
from functools import partial
from pathlib import Path

import click
import torch
from torch import Tensor

from extractor.errors import ExtractorError
from extractor.jumper.encoder import Sizes
from extractor.jumper.figures import KIND, MARKS, sentence_of
from extractor.jumper.network import Jumper
from extractor.jumper.reinforce import Recipe, fit, reinforce_loss
from extractor.jumper.storage import Explainer, save_explainer
from extractor.passage import Passage
from extractor.tagger.bundle import load_bundle
from extractor.tagger.location import SHIPPED
from extractor.training.corpus import OWN_CORPUS, load_corpus

SEED = 1
RECIPE = Recipe(epochs=10, word_rate=0.002, discount=0.98)
SIZES = Sizes(filters=48, state=32, marks=MARKS)
DIMENSIONS = 48
VOCABULARY = 16_000


def train(passages: Sequence[Passage], report: Callable[[str], object] = print) -> Explainer:
    random.seed(SEED)
    torch.manual_seed(SEED)
    sentences = [sentence_of(passage, figure) for passage in passages for figure in passage.figures]
    counts = Counter(word for sentence in sentences for word in set(sentence.words))
    words, vectors = _starting_vectors([word for word, count in sorted(counts.items()) if count > 2])
    rows = {word: row for row, word in enumerate(words, start=1)}
    texts = [sentence.text(rows, slots=1) for sentence in sentences]
    jumper = Jumper(vectors, [KIND], SIZES)
    for epoch in fit(jumper, partial(reinforce_loss, jumper, recipe=RECIPE), texts, RECIPE):
        report(f"Epoch {epoch} of {RECIPE.epochs}")
    sources = Counter(passage.source for passage in passages)
    return Explainer(jumper, rows, {"seed": SEED, "recipe": asdict(RECIPE), "passages": dict(sources.most_common())})


def _starting_vectors(seen: Sequence[str]) -> tuple[list[str], Tensor]:
    """The main components of the tagger's own word embeddings, so that a "plummeted" never met starts near "fell"."""
    bundle = load_bundle(SHIPPED)
    pieces = bundle.tokenizer.get_vocab()
    commonest_first = sorted(pieces, key=pieces.__getitem__)
    others = (piece for piece in commonest_first if piece.isascii() and piece.isalpha())
    words = list(dict.fromkeys([*seen, *others]))[:VOCABULARY]
    table = bundle.network.encoder.get_input_embeddings().weight.detach()
    encodings = bundle.tokenizer.encode_batch(words, add_special_tokens=False)
    vectors = torch.stack([table[encoding.ids or [0]].mean(0) for encoding in encodings])
    vectors -= vectors.mean(0)
    vectors = vectors @ torch.linalg.svd(vectors, full_matrices=False).Vh[:DIMENSIONS].T
    return words, torch.nn.functional.pad(vectors / (2 * vectors.std()), (0, 0, 1, 0))


@click.command()
@click.argument("corpora", nargs=-1, type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--out", required=True, type=click.Path(file_okay=False, path_type=Path), help="The folder to write to.")
def main(corpora: tuple[Path, ...], out: Path) -> None:
    """Train the explainer on corpus files and the project's own corpus."""
    torch.set_num_threads(1)  # so that every run adds in the same order
    try:
        paths = dict.fromkeys(path.resolve() for path in (*corpora, OWN_CORPUS))
        save_explainer(train([passage for path in paths for passage in load_corpus(path)], click.echo), out)
    except ExtractorError as error:
        raise click.ClickException(str(error)) from error


if __name__ == "__main__":
    main()
