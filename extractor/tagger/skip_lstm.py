"""The bidirectional Skip LSTM of Campos et al. (2018), as Fang and Lou (2021) use it for tagging."""

from typing import Any

import torch
from torch import Tensor, nn

from extractor.tagger.skip_loop import SkipLoop

OPEN_GATE_BIAS = 1.0  # training starts by reading every word


class SkipLSTM(nn.Module):
    """An LSTM whose state decides, after each word, whether to read the next or to copy itself over it.

    With `skipping` off the gates are held open, which makes it a plain biLSTM.
    """

    def __init__(self, input_size: int, hidden_size: int, skipping: bool = True) -> None:
        super().__init__()
        self.hidden_size, self.skipping = hidden_size, skipping
        bound = hidden_size**-0.5

        # The first axis is the direction, so that one loop advances both.
        def weights(*shape: int) -> nn.Parameter:
            return nn.Parameter(torch.empty(2, *shape).uniform_(-bound, bound))

        self.input_weight = weights(input_size, 4 * hidden_size)
        self.hidden_weight = weights(hidden_size, 4 * hidden_size)
        self.bias = weights(1, 4 * hidden_size)
        self.gate_weight = weights(hidden_size, 1)
        self.gate_bias = nn.Parameter(torch.full((2, 1, 1), OPEN_GATE_BIAS))

    def forward(self, inputs: Tensor, lengths: Tensor) -> tuple[Tensor, Tensor]:
        """From [batch, words, input]: states [batch, words, 2 * hidden] and update gates [batch, words, 2]."""
        order = _reading_order(lengths, inputs.size(1))
        both_ways = inputs.flatten(0, 1).index_select(0, order.flatten()).unflatten(0, (2, -1))
        if self.skipping:
            projected = torch.baddbmm(self.bias, both_ways, self.input_weight).unflatten(1, order.shape[1:])
            states, updates = SkipLoop.apply(projected, self.hidden_weight, self.gate_weight, self.gate_bias)
        else:
            states = torch.stack([self._plain(both_ways[way].unflatten(0, order.shape[1:]), way) for way in (0, 1)])
            updates = torch.ones_like(states[..., :1])
        return _in_text_order(states, order), _in_text_order(updates, order)

    def _plain(self, words: Tensor, way: int) -> Tensor:
        """One direction by torch's fused kernel, which has no gate to skip with."""
        bias, start = self.bias[way, 0], words.new_zeros(1, words.size(1), self.hidden_size)
        weights = [self.input_weight[way].T, self.hidden_weight[way].T, bias, torch.zeros_like(bias)]
        weights = [weight.contiguous() for weight in weights]
        layout: dict[str, Any] = {"has_biases": True, "num_layers": 1, "bidirectional": False, "batch_first": False}
        return torch.lstm(words, (start, start), weights, dropout=0.0, train=self.training, **layout)[0]


def _reading_order(lengths: Tensor, width: int) -> Tensor:
    """[direction, step, batch]: which of the batch's words, counted row by row, is read. Padding comes last."""
    steps = torch.arange(width, device=lengths.device)[:, None].expand(width, len(lengths))
    backwards = torch.where(steps < lengths, lengths - 1 - steps, steps)
    return torch.stack([steps, backwards]) + width * torch.arange(len(lengths), device=lengths.device)


def _in_text_order(values: Tensor, order: Tensor) -> Tensor:
    """From [direction, step, batch, size] to [batch, words, 2 * size]."""
    _, width, batch = order.shape
    places = 2 * order + torch.arange(2, device=order.device)[:, None, None]
    return values.flatten(0, 2).index_select(0, places.flatten().argsort()).view(batch, width, -1)
