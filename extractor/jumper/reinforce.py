"""Training by REINFORCE on the final reward. No label ever says where to jump."""

import math
import random
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import torch
from torch import Tensor, nn

from extractor.jumper.clauses import Text
from extractor.jumper.encoder import Batch
from extractor.jumper.network import WAIT, Jumper

POOL = 20  # batches that are sorted by length together


@dataclass(frozen=True)
class Recipe:
    epochs: int = 6
    batch: int = 64
    rate: float = 0.003
    word_rate: float = 0.003
    samples: int = 32  # readings of each text
    discount: float = 0.98  # of a right decision, for each clause waited


def reinforce_loss(jumper: Jumper, batch: Batch, recipe: Recipe) -> Tensor:
    readings = jumper(batch, recipe.samples)
    waited = readings.last_read * (readings.answers != WAIT)
    reward = (readings.answers == batch.answers[:, None]) * recipe.discount**waited
    # The baseline is the text's mean reward. Dividing by it makes a text that is seldom got right count as much as
    # any other; without that, the policy settles on the commonest answer.
    baseline = reward.mean(1, keepdim=True)
    advantage = (reward - baseline) / baseline.clamp(min=1e-6)
    # While a slot is open, its new state is the action it took.
    taken = readings.log_policy.expand(*readings.states.shape, -1).gather(4, readings.states.unsqueeze(4)).squeeze(4)
    return -(advantage * taken.where(readings.deciding, 0).sum(2)).sum(2).mean()


def fit(model: nn.Module, loss: Callable[[Batch], Tensor], texts: Sequence[Text], recipe: Recipe) -> Iterator[int]:
    """Train, pausing after each epoch with the model ready for use. The seeds of `random` and torch decide the run."""
    rest = dict(model.named_parameters())
    groups: list[dict[str, Any]] = [
        {"params": [rest.pop("embed.words.weight")], "lr": recipe.word_rate},
        {"params": list(rest.values())},
    ]
    optimiser = torch.optim.Adam(groups, recipe.rate, fused=True)
    steps = recipe.epochs * math.ceil(len(texts) / recipe.batch)
    schedule = torch.optim.lr_scheduler.LinearLR(optimiser, 1.0, 0.05, steps)
    for epoch in range(1, recipe.epochs + 1):
        model.train()
        for batch in _batches(texts, recipe.batch):
            optimiser.zero_grad()
            loss(batch).backward()
            optimiser.step()
            schedule.step()
        model.eval()
        yield epoch


def _batches(texts: Sequence[Text], size: int) -> Iterator[Batch]:
    """Shuffled, with texts of like length together, which saves steps of the GRU."""
    shuffled = random.sample(list(texts), len(texts))
    batches = []
    for start in range(0, len(texts), POOL * size):
        pool = sorted(shuffled[start : start + POOL * size], key=lambda text: len(text.words))
        batches += [pool[at : at + size] for at in range(0, len(pool), size)]
    random.shuffle(batches)
    return map(Batch.of, batches)
