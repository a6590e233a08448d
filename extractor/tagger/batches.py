"""Passages as tensors: one encoder row for each passage, and one tagger row for each of its figures."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import torch
from tokenizers import Tokenizer
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence

from extractor.facts import ROLES, Span
from extractor.passage import Passage
from extractor.reading.words import word_offsets
from extractor.tagger.scheme import WordSpan

MAX_PIECES = 512  # the encoder's positions
PLAIN, CONTEXT, FIRST_FIGURE = range(3)
MARKS = FIRST_FIGURE + 6  # figures are marked by their order in the sentence; the sixth mark serves the rest


@dataclass(frozen=True)
class Example:
    """A passage split into words, and into the encoder's pieces."""

    passage: Passage
    words: list[tuple[int, int]]
    pieces: Tensor
    piece_offsets: Tensor

    def words_of(self, span: Span) -> tuple[int, int]:
        touched = [i for i, (start, end) in enumerate(self.words) if start < span.end and span.start < end]
        return (touched[0], touched[-1] + 1) if touched else (0, 0)

    def span_of(self, first: int, stop: int) -> Span:
        start, end = self.words[first][0], self.words[stop - 1][1]
        return Span(start, end, self.passage.text[start:end])

    def gold_spans(self) -> list[list[WordSpan]]:
        """Each figure's labelled spans, less any that shares a word with the figure or an earlier span."""
        rows = []
        for figure in self.passage.figures:
            taken, row = set(range(*self.words_of(figure))), []
            for label, role in enumerate(ROLES):
                span = figure.span(role)
                words = range(*self.words_of(span)) if span else range(0)
                if words and taken.isdisjoint(words):
                    taken.update(words)
                    row.append(WordSpan(label, words.start, words.stop))
            rows.append(row)
        return rows


def prepare(passage: Passage, tokenizer: Tokenizer) -> Example:
    encoding = tokenizer.encode(passage.text)
    edges = [edge for figure in passage.figures for edge in (figure.start, figure.end)]
    pieces, offsets = encoding.ids[:MAX_PIECES], encoding.offsets[:MAX_PIECES]
    return Example(passage, word_offsets(passage.text, edges), torch.tensor(pieces), torch.tensor(offsets))


@dataclass(frozen=True)
class Batch:
    pieces: Tensor  # [passages, pieces]
    attention: Tensor
    marks: Tensor  # [passages, pieces]: plain, context or the nth figure
    pooling: Tensor  # [passages, words, pieces]: averages each word's pieces
    word_marks: Tensor  # [passages, words]
    passage: Tensor  # [figures]: each figure's row in the tensors above
    bounds: Tensor  # [figures, 2]: its first word and the one past its last
    lengths: Tensor  # [figures]: words in its passage

    def to(self, device: torch.device) -> "Batch":
        return replace(self, **{name: tensor.to(device) for name, tensor in vars(self).items()})


def collate(examples: Sequence[Example]) -> Batch:
    def padded(rows: list[Tensor]) -> Tensor:
        return pad_sequence(rows, batch_first=True)

    words = [torch.tensor(example.words) for example in examples]
    word_offsets, piece_offsets = padded(words), padded([example.piece_offsets for example in examples])
    overlap = (word_offsets[:, :, None, 0] < piece_offsets[:, None, :, 1]) & (
        piece_offsets[:, None, :, 0] < word_offsets[:, :, None, 1]
    )
    rows = [(row, example, figure) for row, example in enumerate(examples) for figure in example.passage.figures]
    return Batch(
        pieces=padded([example.pieces for example in examples]),
        attention=padded([torch.ones_like(example.pieces) for example in examples]),
        marks=padded([_marks(example.passage, example.piece_offsets) for example in examples]),
        pooling=overlap / overlap.sum(2, keepdim=True).clamp(min=1),
        word_marks=padded([_marks(example.passage, row) for example, row in zip(examples, words, strict=True)]),
        passage=torch.tensor([row for row, _, _ in rows]),
        bounds=torch.tensor([example.words_of(figure) for _, example, figure in rows]),
        lengths=torch.tensor([len(example.words) for _, example, _ in rows]),
    )


def _marks(passage: Passage, offsets: Tensor) -> Tensor:
    starts, ends = offsets.unbind(1)
    marks = torch.where((starts < passage.sentence_start) & (ends > starts), CONTEXT, PLAIN)
    for order, figure in enumerate(passage.figures):
        marks[(starts < figure.end) & (figure.start < ends)] = min(FIRST_FIGURE + order, MARKS - 1)
    return marks


def by_length(examples: Sequence[Example], figures: int) -> Iterator[list[int]]:
    """Indexes of the examples in batches of about so many figures, alike in length so that little is padding."""
    batch: list[int] = []
    count = 0
    for index in sorted(range(len(examples)), key=lambda i: len(examples[i].pieces)):
        batch.append(index)
        count += len(examples[index].passage.figures)
        if count >= figures:
            yield batch
            batch, count = [], 0
    if batch:
        yield batch
