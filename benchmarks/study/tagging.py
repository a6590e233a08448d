"""Training and scoring a skip tagger on any features, for `skip` and `conll`."""

import copy
import math
import random
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, TypeVar

import torch
from torch import Tensor, nn
from torch.nn.utils.rnn import pad_sequence

from benchmarks.study.trials import Result
from extractor.tagger.dropout import use_byte_dropout
from extractor.tagger.scheme import WordSpan
from extractor.tagger.skip_tagger import SkipTagger

TAGGING_BATCH = 128


@dataclass(frozen=True)
class Row:
    words: list[str]
    spans: list[WordSpan]


AnyRow = TypeVar("AnyRow", bound=Row)


@dataclass(frozen=True)
class Splits(Generic[AnyRow]):
    train: list[AnyRow]
    dev: list[AnyRow]
    test: list[AnyRow]

    def __iter__(self) -> Iterator[list[AnyRow]]:
        return iter((self.train, self.dev, self.test))


class Model(nn.Module):
    """Called with rows, it gives its tagger's Pass over them."""

    tagger: SkipTagger


class Tagged(NamedTuple):
    row: Any
    spans: list[WordSpan]
    kept: list[int]


@dataclass(frozen=True)
class Schedule:
    epochs: int
    batch: int
    rate: float
    decaying: bool = False  # in a straight line to zero
    checks: int = 10  # how many of the last epochs the dev set chooses from


def padded(rows: Iterable[Sequence[int]]) -> Tensor:
    return pad_sequence([torch.tensor(row) for row in rows], batch_first=True)


def fit(model: Model, splits: Splits, schedule: Schedule, skip_weight: float) -> Result:
    """Leaves the model with the weights that did best on the dev set."""
    use_byte_dropout(model)
    optimiser = torch.optim.Adam(model.parameters(), schedule.rate, fused=True)
    steps = schedule.epochs * math.ceil(len(splits.train) / schedule.batch)
    rates = torch.optim.lr_scheduler.LinearLR(optimiser, 1.0, 0.0 if schedule.decaying else 1.0, steps)
    best, weights = {"dev": -1.0}, model.state_dict()
    for epoch in range(1, schedule.epochs + 1):
        model.train()
        for rows in _shuffled_batches(splits.train, schedule.batch):
            optimiser.zero_grad()
            model.tagger.loss(model(rows), [row.spans for row in rows], skip_weight).mean().backward()
            nn.utils.clip_grad_norm_(model.parameters(), 5.0, foreach=True)
            optimiser.step()
            rates.step()
        if epoch > schedule.epochs - schedule.checks and (score := f1(tag(model, splits.dev))) > best["dev"]:
            best, weights = {"dev": score, "epoch": epoch}, copy.deepcopy(model.state_dict())
    model.load_state_dict(weights)
    return best


def _shuffled_batches(rows: Sequence[AnyRow], size: int) -> list[list[AnyRow]]:
    """Rows of about one length go together, so that little is padding."""
    ordered = sorted(rows, key=lambda row: len(row.words) * random.uniform(0.9, 1.1))
    batches = [ordered[start : start + size] for start in range(0, len(ordered), size)]
    random.shuffle(batches)
    return batches


@torch.no_grad()
def tag(model: Model, rows: Sequence[Row]) -> list[Tagged]:
    model.eval()
    ordered, tagged = sorted(rows, key=lambda row: len(row.words)), list[Tagged]()
    for start in range(0, len(ordered), TAGGING_BATCH):
        batch = ordered[start : start + TAGGING_BATCH]
        read = model(batch)
        tagged += map(Tagged, batch, model.tagger.spans(read), read.kept)
    return tagged


def f1(tagged: Sequence[Tagged], counted: Callable[[Any, WordSpan], bool] = lambda row, span: True) -> float:
    """In percent, of the spans that `counted` admits. A span is right if its label and both its ends are."""
    gold = {(i, span) for i, (row, _, _) in enumerate(tagged) for span in row.spans if counted(row, span)}
    found = {(i, span) for i, (row, spans, _) in enumerate(tagged) for span in spans if counted(row, span)}
    return 200 * len(gold & found) / max(len(gold) + len(found), 1)


def skips(tagged: Sequence[Tagged]) -> Result:
    skipped = [(row, word) for row, _, kept in tagged for word in sorted(set(range(len(row.words))) - set(kept))]
    return {
        "skipped": Counter(row.words[word].lower() for row, word in skipped),
        "skipped_in_spans": sum(any(start <= word < end for _, start, end in row.spans) for row, word in skipped),
    }
