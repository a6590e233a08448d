"""The chance that a share is usable as tagged: that it is a share, with about the right whole and part."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import torch
from torch import Tensor

from extractor.facts import ROLES
from extractor.tagger.scheme import WordSpan

JUDGED = (ROLES.index("whole"), ROLES.index("part"))
EPSILON = 1e-4


def evidence(share: float, spans: Sequence[WordSpan], marginals: Tensor, kept: Sequence[int]) -> tuple[float, ...]:
    """Log-odds that the figure is a share, and that its spans overlap the true ones, by the CRF's own reckoning."""
    by_role = marginals[: len(kept), 1:].unflatten(1, (len(ROLES), 4))
    overlap = 1.0
    for role in JUDGED:
        inside = by_role[:, role].sum(1).tolist()
        span = next((span for span in spans if span.label == role), None)
        if span is None:
            overlap *= 1 - float(by_role[:, role, 2:].sum())  # every span ends on exactly one L or U
        else:
            chosen = [chance for word, chance in zip(kept, inside, strict=True) if span.start <= word < span.end]
            overlap *= 2 * sum(chosen) / (span.end - span.start + sum(inside))
    return _log_odds(share), _log_odds(overlap)


def _log_odds(chance: float) -> float:
    chance = min(max(chance, EPSILON), 1 - EPSILON)
    return math.log(chance / (1 - chance))


@dataclass(frozen=True)
class Calibration:
    """Platt scaling of each piece of evidence. All must hold, so their chances multiply."""

    slopes: Sequence[float] = (1.0, 1.0)
    offsets: Sequence[float] = (0.0, 0.0)

    def confidence(self, log_odds: Sequence[float]) -> float:
        terms = zip(log_odds, self.slopes, self.offsets, strict=False)
        return math.prod(1 / (1 + math.exp(-slope * odds - offset)) for odds, slope, offset in terms)

    @staticmethod
    def fit(log_odds: Sequence[Sequence[float]], usable: Sequence[bool]) -> "Calibration":
        inputs, targets = torch.tensor(log_odds), torch.tensor(usable, dtype=torch.float32)
        change = torch.zeros(2, inputs.size(1), requires_grad=True)
        optimiser = torch.optim.Adam([change], lr=0.02)
        for _ in range(400):
            chances = (inputs * change[0].exp() + change[1]).sigmoid().prod(1)
            # The penalty keeps a small sample from moving the scaling far.
            loss = (
                torch.nn.functional.binary_cross_entropy(chances, targets, reduction="sum") + change.square().sum() / 2
            )
            optimiser.zero_grad()
            loss.backward()
            optimiser.step()
        return Calibration(change[0].exp().tolist(), change[1].tolist())
