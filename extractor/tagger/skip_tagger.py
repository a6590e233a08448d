"""The skip tagger of Fang and Lou (2021): a Skip LSTM, then a CRF over the words that it did not skip."""

from collections.abc import Sequence
from dataclasses import dataclass

import torch
from torch import Tensor, nn
from torch.nn.utils.rnn import pad_sequence

from extractor.tagger.crf import CRF, IMPOSSIBLE, within
from extractor.tagger.scheme import OUTSIDE, Scheme, WordSpan, decode, encode
from extractor.tagger.skip_lstm import SkipLSTM


@dataclass(frozen=True)
class Pass:
    """One reading of a batch of rows."""

    states: Tensor  # [rows, words, 2 * hidden]
    updates: Tensor  # [rows, words, 2]: 1 where that direction read the word
    kept: list[list[int]]  # the words that reach the CRF
    emissions: Tensor  # [rows, kept words, tags]
    lengths: Tensor  # of `kept`


class SkipTagger(nn.Module):
    """Tags words from any features: a transformer's in the product, GloVe's in the paper."""

    def __init__(self, input_size: int, hidden_size: int, scheme: Scheme, dropout: float, skipping: bool = True):
        super().__init__()
        self.scheme = scheme
        self.lstm = SkipLSTM(input_size, hidden_size, skipping)
        self.dropout = nn.Dropout(dropout)
        self.emit = nn.Linear(2 * hidden_size, scheme.tags)
        self.crf = CRF(scheme)

    def forward(self, features: Tensor, lengths: Tensor, barred: Tensor | None = None) -> Pass:
        """No span may cover a `barred` word. Those always reach the CRF, or a span could be filled in over them."""
        states, updates = self.lstm(self.dropout(features), lengths)
        emissions = self.emit(self.dropout(states))
        keep = (updates.detach() > 0.5).all(2) & within(lengths, features.size(1))
        if barred is not None:
            in_a_span = torch.arange(self.scheme.tags, device=barred.device) != OUTSIDE
            emissions = emissions.masked_fill(barred[..., None] & in_a_span, IMPOSSIBLE)
            keep |= barred
        keep[:, 0] |= ~keep.any(1)  # the CRF needs a word
        counts = keep.sum(1)
        order = (~keep).byte().argsort(dim=1, stable=True)[:, : int(counts.max())]
        kept = [row[:count] for row, count in zip(order.tolist(), counts.tolist(), strict=True)]
        return Pass(states, updates, kept, emissions.take_along_dim(order[..., None], dim=1), counts)

    def loss(self, read: Pass, spans: Sequence[Sequence[WordSpan]], skip_weight: float) -> Tensor:
        """Per row: the CRF's loss on the kept words, plus λ for each time that a word of a span was skipped."""
        tags = [torch.tensor(encode(row, kept)) for row, kept in zip(spans, read.kept, strict=True)]
        padded = pad_sequence(tags, batch_first=True).to(read.lengths.device)
        in_span = torch.zeros_like(read.updates)
        for row, row_spans in enumerate(spans):
            for span in row_spans:
                in_span[row, span.start : span.end] = 1
        skip_loss = ((1 - read.updates) * in_span).sum((1, 2))
        return skip_weight * skip_loss - self.crf.log_likelihood(read.emissions, padded, read.lengths)

    def spans(self, read: Pass) -> list[list[WordSpan]]:
        paths = self.crf.decode(read.emissions, read.lengths)
        return [decode(path, kept) for path, kept in zip(paths, read.kept, strict=True)]
