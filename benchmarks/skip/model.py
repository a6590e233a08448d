"""The paper's model for wholes and parts, and one run of it."""

import random
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import torch
from spacy.lang.en.stop_words import STOP_WORDS
from torch import nn

from benchmarks.skip.data import LABELS, Instance
from benchmarks.study.glove import Glove, load_glove
from benchmarks.study.tagging import Model, Schedule, Splits, f1, fit, padded, skips, tag
from benchmarks.study.trials import Result
from extractor.tagger.scheme import Scheme
from extractor.tagger.skip_tagger import Pass, SkipTagger

HIDDEN, POS_SIZE = 50, 25  # the paper's
FLAG_SIZE = 10
DISTANCES = {"0–1": range(2), "2–4": range(2, 5), "5–9": range(5, 10), "10+": range(10, 10**6)}


@dataclass(frozen=True)
class Trial:
    seed: int
    schedule: Schedule
    pipeline: str  # the name and version of what gave the parts of speech, if anything did
    skip_weight: float | None = None  # λ; None is the plain biLSTM
    dropping: float = 0  # the control: the chance that a stop word or punctuation mark is removed
    dropout: float = 0.25


class PartAndWhole(Model):
    def __init__(self, glove: Glove, parts_of_speech: Sequence[str], trial: Trial) -> None:
        super().__init__()
        self.glove, self.dropping = glove, trial.dropping
        self.pos_ids = {name: index for index, name in enumerate(parts_of_speech)}
        self.pos = nn.Embedding(len(parts_of_speech), POS_SIZE)
        self.is_figure, self.is_current = nn.Embedding(2, FLAG_SIZE), nn.Embedding(2, FLAG_SIZE)
        size = glove.vectors.size(1) + 2 * FLAG_SIZE + (POS_SIZE if parts_of_speech else 0)
        self.tagger = SkipTagger(size, HIDDEN, Scheme(len(LABELS)), trial.dropout, trial.skip_weight is not None)

    def forward(self, rows: Sequence[Instance]) -> Pass:
        columns = [
            self.glove.vectors[padded(self.glove.ids(row.words) for row in rows)],
            self.is_figure(padded(row.is_figure for row in rows)),
            self.is_current(padded([int(word in row.current) for word in range(len(row.words))] for row in rows)),
        ]
        if self.pos_ids:
            columns.append(self.pos(padded([self.pos_ids[name] for name in row.parts_of_speech] for row in rows)))
        features = torch.cat(columns, dim=2)
        if not self.dropping:
            return self.tagger(features, torch.tensor([len(row.words) for row in rows]))
        shown = [self._shown(row) for row in rows]
        features = features[torch.arange(len(rows))[:, None], padded(shown)]
        # To the loss and the spans, a removed word is a skipped one.
        return replace(self.tagger(features, torch.tensor([len(words) for words in shown])), kept=shown)

    def _shown(self, row: Instance) -> list[int]:
        def is_slight(word: str) -> bool:
            return word.lower() in STOP_WORDS or not any(map(str.isalnum, word))

        words = enumerate(row.words)
        return [i for i, word in words if random.random() >= self.dropping or row.is_figure[i] or not is_slight(word)]


def run(glove: Path, splits: Splits[Instance], trial: Trial) -> Result:
    parts_of_speech = sorted({name for part in splits for row in part for name in row.parts_of_speech})
    model = PartAndWhole(load_glove(glove), parts_of_speech, trial)
    best = fit(model, splits, trial.schedule, trial.skip_weight or 0)
    tagged = tag(model, splits.test)

    def f1_of(label: int) -> float:
        return f1(tagged, lambda _, span: span.label == label)

    def f1_at(distances: range) -> float:
        return f1(tagged, lambda row, span: row.distance(span) in distances)

    return {
        **best,
        "overall": f1(tagged),
        **{role: f1_of(label) for label, role in enumerate(LABELS)},
        **{name: f1_at(distances) for name, distances in DISTANCES.items()},
        **skips(tagged),
    }
