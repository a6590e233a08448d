"""The shipped network: a transformer reads each passage once, then the skip tagger reads it once per figure."""

from dataclasses import dataclass
from typing import Any

import torch
from torch import Tensor, nn

from extractor.facts import KINDS, ROLES
from extractor.tagger.batches import CONTEXT, FIRST_FIGURE, MARKS, Batch
from extractor.tagger.frozen_encoder import FrozenEncoder, has_fast_int8
from extractor.tagger.scheme import Scheme
from extractor.tagger.skip_tagger import Pass, SkipTagger

MAX_DISTANCE = 48
MAX_FIGURES_BETWEEN = 4
FEATURE_SIZE = 24


@dataclass(frozen=True)
class Sizes:
    hidden: int = 160
    match: int = 128
    dropout: float = 0.1


class Network(nn.Module):
    def __init__(self, encoder: Any, sizes: Sizes) -> None:
        super().__init__()
        width = encoder.config.hidden_size
        self.encoder, self.sizes = encoder, sizes
        self.mark = nn.Embedding(MARKS, width)
        nn.init.zeros_(self.mark.weight)  # the encoder starts as it was pretrained
        self.norm = nn.LayerNorm(width)
        self.word_key = nn.Linear(width, sizes.match)
        self.figure_query = nn.Linear(width, sizes.match)
        self.distance = nn.Embedding(2 * MAX_DISTANCE + 1, FEATURE_SIZE)
        self.figures_between = nn.Embedding(2 * MAX_FIGURES_BETWEEN + 1, FEATURE_SIZE)
        for embedding in (self.distance, self.figures_between):
            nn.init.normal_(embedding.weight, std=0.3)
        features = width + sizes.match + 2 * FEATURE_SIZE + 3
        self.tagger = SkipTagger(features, sizes.hidden, Scheme(len(ROLES), once=True), sizes.dropout)
        self.kind = nn.Sequential(
            nn.Dropout(sizes.dropout),
            nn.Linear(width + 2 * sizes.hidden, sizes.hidden),
            nn.GELU(),
            nn.Linear(sizes.hidden, len(KINDS)),
        )

    def forward(self, batch: Batch) -> tuple[Pass, Tensor]:
        """The tagger's pass and the kind's logits, a row for each figure."""
        passage_words = self.norm(self._encode(batch))
        words = passage_words[batch.passage]

        positions = torch.arange(words.size(1), device=words.device)
        first, last = batch.bounds[:, :1], batch.bounds[:, 1:] - 1
        distance = positions - positions.clamp(first, last)
        current = distance == 0
        over_figure = (current / current.sum(1, keepdim=True))[:, None]
        figure = over_figure @ words

        marks = batch.word_marks[batch.passage]
        in_figure = marks >= FIRST_FIGURE
        opens_figure = in_figure & (marks != nn.functional.pad(marks[:, :-1], (1, 0)))
        passed = opens_figure.cumsum(1)
        features = [
            words,
            self.word_key(passage_words)[batch.passage] * self.figure_query(figure),
            _clipped(self.distance, distance),
            _clipped(self.figures_between, passed - passed.gather(1, first)),
            torch.stack([current, in_figure, marks == CONTEXT], dim=2).to(words.dtype),
        ]
        read = self.tagger(torch.cat(features, dim=2), batch.lengths, barred=current)
        return read, self.kind(torch.cat([figure, over_figure @ read.states], dim=2).squeeze(1))

    def freeze(self) -> None:
        """Makes it faster on a CPU. It can then be neither trained nor saved."""
        self.encoder = FrozenEncoder(self.encoder, has_fast_int8())
        self.eval()

    def _encode(self, batch: Batch) -> Tensor:
        """Each passage's words."""
        embedded = self.encoder.get_input_embeddings()(batch.pieces) + self.mark(batch.marks)
        if isinstance(self.encoder, FrozenEncoder):
            return batch.pooling @ self.encoder(embedded, batch.attention)
        return batch.pooling @ self.encoder(inputs_embeds=embedded, attention_mask=batch.attention).last_hidden_state


def _clipped(embedding: nn.Embedding, signed: Tensor) -> Tensor:
    reach = embedding.num_embeddings // 2
    return embedding(signed.clamp(-reach, reach) + reach)
