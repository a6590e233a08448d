"""A training run from corpus to bundle."""

import hashlib
import json
import random
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from dataclasses import asdict
from pathlib import Path
from tempfile import TemporaryDirectory

import torch

from extractor.errors import InputError
from extractor.passage import Passage
from extractor.tagger.bundle import Bundle, check_replaceable, load_bundle, load_frozen, save_bundle
from extractor.training.checkpoint import Checkpoint
from extractor.training.corpus import OWN_CORPUS, dump_corpus, load_corpus
from extractor.training.encoders import fresh_bundle
from extractor.training.evaluation import calibrate, evaluate
from extractor.training.fitting import fit
from extractor.training.recipe import Recipe

MOST_HELD_OUT = 300
FEWEST_PASSAGES = 10


def train(
    passages: Sequence[Passage], out: Path, recipe: Recipe, start: Path | None, report: Callable[[str], None]
) -> bool:
    """Train a new model, or continue from the bundle in `start`. Tells whether the result was written to `out`.

    It is not written if it scores lower on the held-out passages than `start`, or than the bundle already in `out`.
    """
    check_replaceable(out)
    training, held_out = hold_out([passage for passage in passages if passage.figures])
    report(f"Training on {len(training)} passages; {len(held_out)} are held out.")

    def score(name: str, bundle: Bundle) -> float:
        scores = evaluate(bundle, held_out)["all"]
        report(f"{name}: {json.dumps(scores)}")
        return (scores["span_f1"] + scores["facts_usable"] + scores["share_f1"]) / 3

    rivals = {folder for folder in (start, out) if folder and (folder == start or any(folder.glob("*")))}
    to_beat = max((score(f"Before ({folder})", load_frozen(folder)) for folder in sorted(rivals)), default=0)

    torch.manual_seed(recipe.seed)
    bundle = load_bundle(start) if start else fresh_bundle(recipe.encoder)
    if start:  # a newsroom's few passages alone would make the model forget the rest
        own = load_corpus(OWN_CORPUS)
        training += random.Random(recipe.seed).sample(own, min(len(training), len(own)))
    fingerprint = hashlib.sha256(f"{recipe}{start}{dump_corpus(training)}".encode()).hexdigest()
    checkpoint = Checkpoint(out.with_name(f"{out.name}.checkpoint"), fingerprint)
    fit(bundle, training, recipe, checkpoint, lambda epoch: score(f"Epoch {epoch}", bundle))
    if start:
        blend(bundle.network, load_bundle(start).network, recipe.start_share)

    run = {"recipe": asdict(recipe), "passages": dict(Counter(passage.source for passage in training).most_common())}
    bundle.about = {**run, "continues": bundle.about} if start else run
    bundle.calibration = calibrate(bundle, held_out)
    is_as_good = score("After", _as_stored(bundle)) >= to_beat
    if is_as_good:
        save_bundle(bundle, out)
    checkpoint.path.unlink()
    return is_as_good


def blend(network: torch.nn.Module, other: torch.nn.Module, share: float) -> None:
    for ours, theirs in zip(network.parameters(), other.parameters(), strict=True):
        ours.data.lerp_(theirs.data, share)


def hold_out(passages: Sequence[Passage]) -> tuple[list[Passage], list[Passage]]:
    """Set aside up to a fifth, by whole documents where they are small enough. The choice ignores the seed."""
    if len(passages) < FEWEST_PASSAGES:
        raise InputError(f"Training needs at least {FEWEST_PASSAGES} passages with figures, and has {len(passages)}.")
    wanted = min(MOST_HELD_OUT, len(passages) // 5)
    documents = defaultdict(set)
    for passage in passages:
        documents[f"{passage.source}/{passage.doc}"].add(passage.text)
    units = {name: texts for name, texts in documents.items() if len(texts) <= min(wanted, MOST_HELD_OUT // 10)}
    if sum(map(len, units.values())) < wanted:
        units = {passage.text: {passage.text} for passage in passages}
    held: set[str] = set()
    for name in sorted(units, key=lambda name: hashlib.sha256(ascii(name).encode()).digest()):
        if len(held) < wanted:
            held |= units[name]
    return [p for p in passages if p.text not in held], [p for p in passages if p.text in held]


def _as_stored(bundle: Bundle) -> Bundle:
    """The bundle after its trip through int8, which is what users would get."""
    with TemporaryDirectory() as folder:
        save_bundle(bundle, Path(folder, "bundle"))
        return load_frozen(Path(folder, "bundle"))
