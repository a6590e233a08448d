"""A trained BERT or RoBERTa, rebuilt for speed: it reads no padding, and multiplies in int8 where that is faster."""

from collections.abc import Sequence
from typing import Any

import torch
from torch import Tensor, nn


def has_fast_int8() -> bool:
    """Without VNNI, torch's int8 product is slower than its fp32 one."""
    return bool(torch.cpu.get_capabilities().get("avx512_vnni"))


def as_int8(matrix: Tensor) -> tuple[Tensor, Tensor]:
    """The matrix in int8, and the scale of each row."""
    scale = matrix.abs().amax(1, keepdim=True).clamp_(min=1e-12) / 127
    return (matrix / scale).round_().to(torch.int8), scale


class FrozenEncoder(nn.Module):
    def __init__(self, encoder: Any, int8: bool) -> None:
        super().__init__()
        self.embeddings = encoder.embeddings
        self.layers = nn.ModuleList(_Layer(layer, int8) for layer in encoder.encoder.layer)

    def get_input_embeddings(self) -> nn.Module:
        return self.embeddings.word_embeddings

    def forward(self, embedded: Tensor, attention: Tensor) -> Tensor:
        """Both ways [passages, pieces, width]. In between, the passages lie end to end."""
        real, lengths = attention.bool(), attention.sum(1).tolist()
        states = self.embeddings(inputs_embeds=embedded)[real]
        for layer in self.layers:
            states = layer(states, lengths)
        return torch.zeros_like(embedded).index_put_((real,), states)


class _Layer(nn.Module):
    def __init__(self, layer: Any, int8: bool) -> None:
        super().__init__()
        attention = layer.attention.self
        self.heads = attention.num_attention_heads
        self.project = _Linear([attention.query, attention.key, attention.value], int8)
        self.mix, self.first_norm = _Linear([layer.attention.output.dense], int8), layer.attention.output.LayerNorm
        self.widen, self.activate = _Linear([layer.intermediate.dense], int8), layer.intermediate.intermediate_act_fn
        self.narrow, self.second_norm = _Linear([layer.output.dense], int8), layer.output.LayerNorm

    def forward(self, states: Tensor, lengths: list[int]) -> Tensor:
        projected = self.project(states).view(1, len(states), 3, self.heads, -1).permute(2, 0, 3, 1, 4)
        attended = [
            nn.functional.scaled_dot_product_attention(*passage.unbind())[0].transpose(0, 1)
            for passage in projected.split(lengths, dim=3)
        ]
        states = self.first_norm(self.mix(torch.cat(attended).flatten(1)).add_(states))
        return self.second_norm(self.narrow(self.activate(self.widen(states))).add_(states))


class _Linear(nn.Module):
    """Linear layers of one input, side by side."""

    def __init__(self, layers: Sequence[nn.Linear], int8: bool) -> None:
        super().__init__()
        weight = torch.cat([layer.weight.detach() for layer in layers])
        self.scale: Tensor | None
        self.weight, self.scale = as_int8(weight) if int8 else (weight, None)
        self.bias = torch.cat([layer.bias.detach() for layer in layers])

    def forward(self, inputs: Tensor) -> Tensor:
        if self.scale is None:
            return nn.functional.linear(inputs, self.weight, self.bias)
        # Each piece has its own scale, so a passage's result does not depend on the others in its batch.
        rounded, scale = as_int8(inputs)
        product = torch._int_mm(rounded, self.weight.T).float().mul_(scale)
        return torch.addcmul(self.bias, product, self.scale.T, out=product)
