"""The training loop: seeded, with checkpoints from which it resumes to the very same weights."""

import math
import random
import re
from collections.abc import Callable, Sequence
from typing import Any

import torch
from torch import Tensor
from tqdm import tqdm

from extractor.facts import KINDS
from extractor.passage import Passage, without_context
from extractor.tagger.batches import Example, by_length, collate, prepare
from extractor.tagger.bundle import Bundle
from extractor.tagger.dropout import use_byte_dropout
from extractor.tagger.network import Network
from extractor.training.checkpoint import Checkpoint
from extractor.training.recipe import Recipe


def fit(
    bundle: Bundle,
    passages: Sequence[Passage],
    recipe: Recipe,
    checkpoint: Checkpoint,
    after_epoch: Callable[[int], object],
) -> None:
    device = torch.device("cuda" if torch.cuda.is_available() else "cpu")
    network = bundle.network.to(device)
    use_byte_dropout(network)
    epochs = _plan(bundle, passages, recipe)
    steps = [(epoch, batch) for epoch, batches in enumerate(epochs, start=1) for batch in batches]
    optimiser = torch.optim.AdamW(_parameter_groups(network, recipe), betas=(0.9, 0.98), weight_decay=0.01, fused=True)
    done = checkpoint.restore(network, optimiser)
    running_loss = None
    with tqdm(total=len(steps), initial=done, unit="batch", mininterval=2, smoothing=0.02) as bar:
        for step in range(done, len(steps)):
            epoch, examples = steps[step]
            torch.manual_seed(recipe.seed * 1_000_003 + step)  # so that a resumed run draws the same dropout
            for group in optimiser.param_groups:
                group["lr"] = group["peak"] * _schedule(step, len(steps), recipe.warm_up)
            loss = _loss(network.train(), examples, recipe, device)
            optimiser.zero_grad()
            loss.backward()
            torch.nn.utils.clip_grad_norm_(network.parameters(), 1.0, foreach=True)
            optimiser.step()

            running_loss = loss.item() if running_loss is None else 0.99 * running_loss + 0.01 * loss.item()
            bar.set_postfix(epoch=epoch, loss=f"{running_loss:.2f}", refresh=False)
            bar.update()
            epoch_ended = step + 1 == len(steps) or steps[step + 1][0] != epoch
            if epoch_ended or checkpoint.is_due():
                checkpoint.save(network, optimiser, step + 1)
            if epoch_ended:
                after_epoch(epoch)
    network.cpu().eval()


def _plan(bundle: Bundle, passages: Sequence[Passage], recipe: Recipe) -> list[list[list[Example]]]:
    """Every epoch's batches. Context that holds no span is mostly left out, which saves a fifth of the time."""
    rng = random.Random(recipe.seed)
    versions = [(prepare(p, bundle.tokenizer), prepare(without_context(p), bundle.tokenizer)) for p in passages]
    epochs = []
    for epoch in range(1, recipe.epochs + 1):
        # The last epoch sees all context, so that the model learns how rarely a span lies there.
        dropping = recipe.context_dropout if epoch < recipe.epochs else 0
        examples = [short if rng.random() < dropping else full for full, short in versions]
        rng.shuffle(examples)
        batches = [[examples[i] for i in batch] for batch in by_length(examples, recipe.batch_figures)]
        rng.shuffle(batches)
        epochs.append(batches)
    return epochs


def _parameter_groups(network: Network, recipe: Recipe) -> list[dict[str, Any]]:
    network.encoder.get_input_embeddings().requires_grad_(False)
    layers = network.encoder.config.num_hidden_layers
    groups: dict[float, list[Tensor]] = {}
    for name, parameter in network.named_parameters():
        rate = recipe.head_rate
        if name.startswith("encoder."):
            layer = re.search(r"\.layer\.(\d+)\.", name)
            rate = recipe.encoder_rate * recipe.layer_decay ** (layers - 1 - int(layer[1]) if layer else layers)
        if parameter.requires_grad:
            groups.setdefault(rate, []).append(parameter)
    return [{"params": parameters, "peak": rate} for rate, parameters in groups.items()]


def _schedule(step: int, steps: int, warm_up: float) -> float:
    rising = math.ceil(warm_up * steps)
    return min((step + 1) / rising, (steps - step) / max(steps - rising, 1))


def _loss(network: Network, examples: Sequence[Example], recipe: Recipe, device: torch.device) -> Tensor:
    figures = [figure for example in examples for figure in example.passage.figures]
    kinds = torch.tensor([KINDS.index(figure.kind) for figure in figures], device=device)
    is_share = kinds == KINDS.index("share")
    read, logits = network(collate(examples).to(device))
    spans = [row for example in examples for row in example.gold_spans()]
    span_loss = network.tagger.loss(read, spans, recipe.skip_weight) * is_share
    kind_loss = torch.nn.functional.cross_entropy(logits, kinds, reduction="none")
    return (span_loss + kind_loss * torch.where(is_share, 1.0, recipe.non_share_weight) * recipe.kind_weight).mean()
