"""The bidirectional Skip LSTM of Campos et al. (2018), as Fang and Lou (2021) use it for tagging."""

import torch
from torch import Tensor, nn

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
        batch, words, _ = inputs.shape
        both_ways = torch.stack([inputs, _reverse(inputs, lengths)]).flatten(1, 2)
        projected = torch.baddbmm(self.bias, both_ways, self.input_weight).unflatten(1, (batch, words))

        hidden = cell = inputs.new_zeros(2, batch, self.hidden_size)
        urge = update = inputs.new_ones(2, batch, 1)
        states, updates = [], []
        for word in projected.unbind(2):
            new_hidden, new_cell = self._read(word, hidden, cell)
            if self.skipping:
                update = urge + (urge.round() - urge).detach()  # binary forwards, straight through backwards
                hidden, cell = torch.lerp(hidden, new_hidden, update), torch.lerp(cell, new_cell, update)
                increment = torch.baddbmm(self.gate_bias, hidden, self.gate_weight).sigmoid()
                urge = torch.lerp((urge + increment).clamp(max=1), increment, update)
            else:
                hidden, cell = new_hidden, new_cell
            states.append(hidden)
            updates.append(update)
        return _join(states, lengths), _join(updates, lengths)

    def _read(self, word: Tensor, hidden: Tensor, cell: Tensor) -> tuple[Tensor, Tensor]:
        admit, keep, candidate, emit = torch.baddbmm(word, hidden, self.hidden_weight).chunk(4, dim=-1)
        cell = torch.addcmul(keep.sigmoid() * cell, admit.sigmoid(), candidate.tanh())
        return emit.sigmoid() * cell.tanh(), cell


def _reverse(values: Tensor, lengths: Tensor) -> Tensor:
    """Reverse each row's words and leave its padding at the end."""
    positions = torch.arange(values.size(1), device=values.device)
    mirrored = torch.where(positions < lengths[:, None], lengths[:, None] - 1 - positions, positions)
    return values.gather(1, mirrored[..., None].expand_as(values))


def _join(steps: list[Tensor], lengths: Tensor) -> Tensor:
    forwards, backwards = torch.stack(steps, dim=2)
    return torch.cat([forwards, _reverse(backwards, lengths)], dim=-1)
