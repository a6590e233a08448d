"""The CNN that turns each clause into one vector."""

from collections.abc import Sequence
from dataclasses import dataclass

import torch
from torch import Tensor, nn

from extractor.jumper.clauses import Text
from extractor.tagger.dropout import ByteDropout

WIDTHS = (1, 2, 3, 4, 5)
REACH = max(WIDTHS) // 2


@dataclass(frozen=True)
class Sizes:
    filters: int = 60  # of each width
    state: int = 48
    marks: int = 1
    word_dropout: float = 0.25
    dropout: float = 0.5


@dataclass(frozen=True)
class Batch:
    """Texts end to end, so that no time goes on padding."""

    words: Tensor
    marks: Tensor
    clauses: Tensor  # words in each clause
    texts: Tensor  # clauses in each text
    answers: Tensor  # [texts, slots]
    earliest: Tensor

    @staticmethod
    def of(texts: Sequence[Text]) -> "Batch":
        return Batch(
            torch.tensor([word for text in texts for word in text.words]),
            torch.tensor([mark for text in texts for mark in text.marks]),
            torch.tensor([length for text in texts for length in text.clauses]),
            torch.tensor([len(text.clauses) for text in texts]),
            torch.tensor([list(text.answers) for text in texts], dtype=torch.long),
            torch.tensor([text.earliest for text in texts]),
        )

    def by_text(self, per_clause: Tensor) -> Tensor:
        """[clauses, size] as [texts, most clauses, size], padded with zeros."""
        present = torch.arange(int(self.texts.max())) < self.texts[:, None]
        return per_clause.new_zeros(*present.shape, per_clause.size(1)).index_put((present,), per_clause)


class Embedder(nn.Module):
    def __init__(self, vectors: Tensor, sizes: Sizes) -> None:
        super().__init__()
        self.size = vectors.size(1)
        self.words = nn.Embedding.from_pretrained(vectors.clone(), freeze=False)
        self.marks = nn.Embedding(sizes.marks, self.size, padding_idx=0)
        self.marks.weight.data *= vectors.std()
        self.dropout = ByteDropout(sizes.word_dropout)

    def forward(self, batch: Batch) -> Tensor:
        return self.dropout(self.words(batch.words)) + self.marks(batch.marks)


class Convolution(nn.Module):
    """Kim's CNN: filters of several widths, each keeping its best match. No window reaches into another run."""

    def __init__(self, inputs: int, sizes: Sizes) -> None:
        super().__init__()
        self.size = sizes.filters * len(WIDTHS)
        self.filters = nn.ModuleList(nn.Linear(width * inputs, sizes.filters) for width in WIDTHS)
        self.dropout = ByteDropout(sizes.dropout)

    def forward(self, embedded: Tensor, lengths: Tensor) -> Tensor:
        """[words, inputs], in runs of these lengths, to [runs, size]."""
        count, inputs = embedded.shape
        run = torch.repeat_interleave(lengths)
        around = torch.arange(count)[:, None] + torch.arange(-REACH, REACH + 1)
        inside = nn.functional.pad(run, (REACH, REACH), value=-1)[around + REACH] == run[:, None]
        with_blank = nn.functional.pad(embedded, (0, 0, 0, 1))
        windows = with_blank.index_select(0, around.where(inside, count).flatten()).view(count, -1)
        matches = [
            filters(windows.narrow(1, (REACH - width // 2) * inputs, width * inputs))
            for width, filters in zip(WIDTHS, self.filters, strict=True)
        ]
        return self.dropout(torch.segment_reduce(torch.cat(matches, 1), "max", lengths=lengths).relu())
