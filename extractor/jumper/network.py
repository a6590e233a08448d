"""JUMPER (Liu et al. 2018): after each clause, every slot either waits or jumps to its decision, once."""

from collections.abc import Sequence
from dataclasses import dataclass

import torch
from torch import Tensor, nn

from extractor.jumper.encoder import Batch, Convolution, Embedder, Sizes

WAIT = 0  # the action, and the state of a slot that has not jumped; choice i is action i + 1
FORBIDDEN = -1e9


@dataclass(frozen=True)
class Slot:
    """A question. An optional one may wait to the end, which answers "not stated"; any other has to jump by then."""

    name: str
    choices: Sequence[str]
    optional: bool = False


@dataclass(frozen=True)
class Readings:
    """Several readings of each text. Each tensor starts [texts, readings, clauses, slots]."""

    states: Tensor  # after each clause
    deciding: Tensor  # whether the slot was still open at this clause
    log_policy: Tensor  # [..., actions]

    @property
    def answers(self) -> Tensor:
        return self.states[:, :, -1]

    @property
    def last_read(self) -> Tensor:
        """The clause at which each slot jumped, or the text's last if it never did."""
        return self.deciding.sum(2) - 1


class Jumper(nn.Module):
    """With `sharing`, the GRU is also told what every slot has decided so far."""

    allowed: Tensor

    def __init__(self, vectors: Tensor, slots: Sequence[Slot], sizes: Sizes, sharing: bool = False) -> None:
        super().__init__()
        self.slots, self.sizes, self.sharing = tuple(slots), sizes, sharing
        self.actions = 1 + max(len(slot.choices) for slot in slots)
        self.embed = Embedder(vectors, sizes)
        self.convolve = Convolution(self.embed.size, sizes)
        self.summarise = nn.Linear(self.convolve.size, sizes.state)
        self.gru = nn.GRUCell(sizes.state, sizes.state)
        self.from_clause = nn.Linear(self.convolve.size, len(slots) * self.actions)
        self.from_state = nn.Linear(sizes.state, len(slots) * self.actions, bias=False)
        self.share = nn.Linear(len(slots) * self.actions, sizes.state, bias=False) if sharing else None

        before_last = torch.arange(self.actions) <= torch.tensor([[len(slot.choices)] for slot in slots])
        at_last = before_last.clone()
        at_last[:, WAIT] = torch.tensor([slot.optional for slot in slots])
        self.register_buffer("allowed", torch.stack([before_last, at_last]), persistent=False)
        # A new policy mostly waits. One that jumped at once would never learn what the later clauses hold.
        self.from_clause.bias.data.view(len(slots), -1)[:, WAIT] = before_last.sum(1).log()

    def forward(self, batch: Batch, samples: int | None = None) -> Readings:
        """Sample so many readings of each text, or else take the likeliest action at every clause."""
        return self.read(batch.by_text(self.convolve(self.embed(batch), batch.clauses)), batch, samples)

    def read(self, clauses: Tensor, batch: Batch, samples: int | None = None) -> Readings:
        counts, texts, slots = batch.texts, len(clauses), len(self.slots)
        state = torch.full((texts, samples or 1, slots), WAIT)
        # Without sharing the readings of a text cannot differ in their memory, so one serves them all.
        memory = clauses.new_zeros(texts, state.size(1) if self.sharing else 1, self.sizes.state)
        summaries, direct = self.summarise(clauses).unsqueeze(2), self.from_clause(clauses).unsqueeze(2)
        steps = []
        for step, (heard, scores) in enumerate(zip(summaries.unbind(1), direct.unbind(1), strict=True)):
            if self.share is not None:
                heard = heard + self.share(nn.functional.one_hot(state, self.actions).flatten(2).float())
            memory = self.gru(heard.flatten(0, 1), memory.flatten(0, 1)).view_as(memory)
            scores = (scores + self.from_state(memory)).unflatten(2, (slots, self.actions))
            allowed = self.allowed[(counts == step + 1).long()].unsqueeze(1)
            log_policy = scores.masked_fill(~allowed, FORBIDDEN).log_softmax(3)
            action = _sampled(log_policy.detach(), state) if samples else log_policy.argmax(3)
            deciding = (state == WAIT) & (step < counts)[:, None, None]
            state = action.where(deciding & (step >= batch.earliest)[:, None, None], state)
            steps.append((state, deciding, log_policy))
        return Readings(*(torch.stack(column, 2) for column in zip(*steps, strict=True)))


def _sampled(log_policy: Tensor, like: Tensor) -> Tensor:
    cumulative = log_policy.exp().cumsum(3)
    return (cumulative <= torch.rand(*like.shape, 1) * cumulative[..., -1:]).sum(3)
