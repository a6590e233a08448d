"""Dropout that is cheap on a CPU, where torch's own spends a tenth of a training step drawing random numbers."""

import torch
from torch import Tensor, nn


class ByteDropout(nn.Dropout):
    """Decides each element by one random byte, so that a single draw serves eight."""

    def forward(self, input: Tensor) -> Tensor:
        if not self.training or self.p == 0:
            return input
        threshold = round(256 * self.p)
        draws = torch.empty(input.numel() // 8 + 1, dtype=torch.int64, device=input.device).random_(-(2**63), None)
        kept = draws.view(torch.uint8)[: input.numel()].view(input.shape) >= threshold
        return input * kept.view(torch.uint8).to(input.dtype).mul_(256 / (256 - threshold))


def use_byte_dropout(model: nn.Module) -> None:
    for path, module in list(model.named_modules()):
        if type(module) is nn.Dropout:
            model.set_submodule(path, ByteDropout(module.p))
