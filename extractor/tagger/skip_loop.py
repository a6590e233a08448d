"""The Skip LSTM's loop over the words, with its gradient written out.

Autograd would find the weights' gradient word by word; here it is one matrix product. The tests compare the result
with autograd's on the paper's equations. Tensors are [direction, step, batch, size], and `d_x` is the gradient of x.
"""

from typing import Any, NamedTuple

import torch
from torch import Tensor

# Each takes the gradient of the function's output, and that output.
through_sigmoid, through_tanh = torch.ops.aten.sigmoid_backward.default, torch.ops.aten.tanh_backward.default


class State(NamedTuple):
    hidden: Tensor
    cell: Tensor
    urge: Tensor  # to read the next word


class Step(NamedTuple):
    """What the way back needs of one step forwards."""

    old: State
    read: State  # the state if the word is read, with the urge's increment
    update: Tensor  # 1 if it is
    raised: Tensor  # the urge if it is not
    gates: tuple[Tensor, Tensor, Tensor, Tensor]
    squashed: Tensor


class SkipLoop(torch.autograd.Function):
    """From the projected words to the hidden states and the update gates."""

    @staticmethod
    def forward(ctx: Any, words: Tensor, weight: Tensor, gate_weight: Tensor, gate_bias: Tensor) -> tuple[Tensor, ...]:
        blank = words.new_zeros(2, words.size(2), weight.size(1))
        old = State(blank, blank, urge=torch.ones_like(blank[..., :1]))
        hiddens, updates, ctx.steps = [], [], []
        for word in words.unbind(1):
            admit, keep, candidate, emit = torch.baddbmm(word, old.hidden, weight).chunk(4, dim=2)
            gates = admit, keep, candidate, emit = admit.sigmoid(), keep.sigmoid(), candidate.tanh(), emit.sigmoid()
            read_cell = torch.addcmul(keep * old.cell, admit, candidate)
            squashed = read_cell.tanh()
            read_hidden = emit * squashed

            update = old.urge.round()
            hidden, cell = old.hidden.lerp(read_hidden, update), old.cell.lerp(read_cell, update)
            increment = torch.baddbmm(gate_bias, hidden, gate_weight).sigmoid_()
            raised = (old.urge + increment).clamp_(max=1)
            if any(ctx.needs_input_grad):
                ctx.steps.append(Step(old, State(read_hidden, read_cell, increment), update, raised, gates, squashed))
            old = State(hidden, cell, raised.lerp(increment, update))
            hiddens.append(hidden)
            updates.append(update)
        states = torch.stack(hiddens, dim=1)
        ctx.save_for_backward(weight, gate_weight, states)
        return states, torch.stack(updates, dim=1)

    @staticmethod
    def backward(ctx: Any, d_states: Tensor, d_updates: Tensor) -> tuple[Tensor, ...]:
        weight, gate_weight, states = ctx.saved_tensors
        weight, gate_weight = weight.mT.contiguous(), gate_weight.mT
        d_hidden = d_cell = torch.zeros_like(states[:, 0])
        d_urge = torch.zeros_like(d_updates[:, 0])
        word_steps, logit_steps = [], []
        for step, d_state, d_update in reversed(
            [*zip(ctx.steps, d_states.unbind(1), d_updates.unbind(1), strict=True)]
        ):
            old, read, update, raised, (admit, keep, candidate, emit), squashed = step
            d_reset = d_urge * update
            d_raised = (d_urge - d_reset) * (raised < 1)
            d_logit = through_sigmoid(d_reset + d_raised, read.urge)
            d_hidden = torch.addcmul(d_hidden + d_state, d_logit, gate_weight)

            # The update gate chooses between two states. Its gradient passes straight through the rounding.
            d_choice = torch.addcmul(d_hidden * (read.hidden - old.hidden), d_cell, read.cell - old.cell)
            d_update = torch.addcmul(d_update + d_choice.sum(2, keepdim=True), d_urge, read.urge - raised)
            d_urge = d_update + d_raised

            d_read_hidden, d_chosen_cell = d_hidden * update, d_cell * update
            d_read_cell = d_chosen_cell + through_tanh(d_read_hidden * emit, squashed)
            d_gates = [
                through_sigmoid(d_read_cell * candidate, admit),
                through_sigmoid(d_read_cell * old.cell, keep),
                through_tanh(d_read_cell * admit, candidate),
                through_sigmoid(d_read_hidden * squashed, emit),
            ]
            word_steps.append(torch.cat(d_gates, dim=2))
            logit_steps.append(d_logit)
            d_hidden = torch.baddbmm(d_hidden - d_read_hidden, word_steps[-1], weight)
            d_cell = torch.addcmul(d_cell - d_chosen_cell, d_read_cell, keep)

        d_words, d_logits = torch.stack(word_steps[::-1], dim=1), torch.cat(logit_steps[::-1], dim=1)
        d_weight = states[:, :-1].flatten(1, 2).mT @ d_words[:, 1:].flatten(1, 2)
        return d_words, d_weight, states.flatten(1, 2).mT @ d_logits, d_logits.sum(1, keepdim=True)
