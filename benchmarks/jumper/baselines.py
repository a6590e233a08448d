"""The classifiers that JUMPER is compared with. Each reads the whole text, and learns by cross-entropy."""

from collections.abc import Sequence

import torch
from torch import Tensor, nn
from torch.nn.utils.rnn import pad_sequence

from extractor.jumper.encoder import Batch, Convolution, Embedder, Sizes
from extractor.jumper.network import FORBIDDEN, Slot
from extractor.tagger.dropout import ByteDropout

ATTENTION_HOPS = 4


class Classifier(nn.Module):
    """One softmax for each slot over a vector of the text, which a subclass makes. Answers are numbered as JUMPER's."""

    def __init__(self, vectors: Tensor, slots: Sequence[Slot], sizes: Sizes) -> None:
        super().__init__()
        self.embed = Embedder(vectors, sizes)
        answers = range(1 + max(len(slot.choices) for slot in slots))
        self.allowed = torch.tensor(
            [[a <= len(slot.choices) if a else slot.optional for a in answers] for slot in slots]
        )
        self.decide = nn.Linear(self.build(sizes), self.allowed.numel())

    def build(self, sizes: Sizes) -> int:
        """Add the layers, and give the size of the text's vector."""
        raise NotImplementedError

    def encode(self, embedded: Tensor, batch: Batch) -> Tensor:
        raise NotImplementedError

    def forward(self, batch: Batch) -> Tensor:
        scores = self.decide(self.encode(self.embed(batch), batch))
        return scores.unflatten(1, self.allowed.shape).masked_fill(~self.allowed, FORBIDDEN)

    def loss(self, batch: Batch) -> Tensor:
        return nn.functional.cross_entropy(self(batch).transpose(1, 2), batch.answers, reduction="none").sum(1).mean()


def _words_in_texts(batch: Batch) -> Tensor:
    return batch.by_text(batch.clauses[:, None]).sum((1, 2))


class Cnn(Classifier):
    """Kim 2014."""

    def build(self, sizes: Sizes) -> int:
        self.convolve = Convolution(self.embed.size, sizes)
        return self.convolve.size

    def encode(self, embedded: Tensor, batch: Batch) -> Tensor:
        return self.convolve(embedded, _words_in_texts(batch))


class CnnGru(Classifier):
    """JUMPER's own encoder and GRU, deciding after the last clause."""

    def build(self, sizes: Sizes) -> int:
        self.convolve = Convolution(self.embed.size, sizes)
        self.gru = nn.GRU(self.convolve.size, sizes.state, batch_first=True)
        return sizes.state

    def encode(self, embedded: Tensor, batch: Batch) -> Tensor:
        states, _ = self.gru(batch.by_text(self.convolve(embedded, batch.clauses)))
        return states[torch.arange(len(states)), batch.texts - 1]


class BiGru(Classifier):
    """The last state of each direction."""

    def build(self, sizes: Sizes) -> int:
        self.forwards, self.backwards = (nn.GRU(self.embed.size, sizes.state, batch_first=True) for _ in range(2))
        self.dropout = ByteDropout(sizes.dropout)
        return 2 * sizes.state

    def encode(self, embedded: Tensor, batch: Batch) -> Tensor:
        lengths = _words_in_texts(batch)
        forwards, backwards = self.states(embedded, lengths)
        return self.dropout(torch.cat([forwards[torch.arange(len(lengths)), lengths - 1], backwards[:, 0]], 1))

    def states(self, embedded: Tensor, lengths: Tensor) -> tuple[Tensor, Tensor]:
        """Reversing each text by hand is several times as fast to train on a CPU as a packed sequence."""
        rows, places = torch.arange(len(lengths))[:, None], torch.arange(int(lengths.max()))
        padded = pad_sequence(list(torch.arange(len(embedded)).split(lengths.tolist())), batch_first=True)
        mirrored = (lengths[:, None] - 1 - places).clamp(min=0)
        backwards, _ = self.backwards(nn.functional.embedding(padded[rows, mirrored], embedded))
        return self.forwards(nn.functional.embedding(padded, embedded))[0], backwards[rows, mirrored]


class SelfAttentive(BiGru):
    """Lin et al. 2017, over the Bi-GRU's states."""

    def build(self, sizes: Sizes) -> int:
        size = super().build(sizes)
        self.attend = nn.Sequential(nn.Linear(size, sizes.state), nn.Tanh(), nn.Linear(sizes.state, ATTENTION_HOPS))
        return ATTENTION_HOPS * size

    def encode(self, embedded: Tensor, batch: Batch) -> Tensor:
        lengths = _words_in_texts(batch)
        states = torch.cat(self.states(embedded, lengths), 2)
        padding = torch.arange(states.size(1)) >= lengths[:, None]
        attention = self.attend(states).masked_fill(padding[..., None], FORBIDDEN).softmax(1)
        return self.dropout((attention.transpose(1, 2) @ states).flatten(1))


BASELINES: dict[str, type[Classifier]] = {
    "Bi-GRU": BiGru,
    "CNN": Cnn,
    "Self-attentive": SelfAttentive,
    "Hierarchical CNN-GRU": CnnGru,
}
