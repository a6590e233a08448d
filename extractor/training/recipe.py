"""The settings of a training run."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Recipe:
    encoder: str = "intfloat/e5-small-v2"
    seed: int = 1
    epochs: int = 8
    batch_figures: int = 24
    encoder_rate: float = 2.4e-4  # for the top layer
    layer_decay: float = 0.9
    head_rate: float = 2e-3
    warm_up: float = 0.05
    skip_weight: float = 0.1  # the paper's λ
    kind_weight: float = 2.0
    non_share_weight: float = 1.5  # a false chart costs more than a missed one
    context_dropout: float = 0.6
    start_share: float = 0  # of the starting weights in the result; the blend tends to beat both ends


CONTINUING = Recipe(epochs=3, batch_figures=16, encoder_rate=4e-5, head_rate=2e-4, context_dropout=0, start_share=0.25)
