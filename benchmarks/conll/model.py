"""A one-layer biLSTM-CNN-CRF, and one run of it."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import torch
from safetensors.torch import load_file
from torch import Tensor, nn
from torch.nn.utils.rnn import pad_sequence

from benchmarks.conll.data import ENTITIES, Sentence
from benchmarks.study.glove import Glove, load_glove
from benchmarks.study.tagging import Model, Schedule, Splits, f1, fit, padded, skips, tag
from benchmarks.study.trials import Result
from extractor.tagger.scheme import Scheme
from extractor.tagger.skip_tagger import Pass, SkipTagger

LETTERS, LETTER_SIZE, FILTERS, CASE_SIZE = 16, 16, 64, 8
CASES = (str.islower, str.istitle, str.isupper, str.isalpha, bool)  # a word has the first that fits it


@dataclass(frozen=True)
class Trial:
    seed: int
    schedule: Schedule
    sentences: int  # that it trains on
    skip_weight: float | None = None  # λ; None is the plain biLSTM
    encoder: str | None = None
    hidden: int = 128
    dropout: float = 0.3


class Words(nn.Module):
    """A word apart from its sentence: GloVe's vector, which is fine-tuned, a CNN over its letters, and its case."""

    def __init__(self, glove: Glove, vocabulary: Sequence[str]) -> None:
        super().__init__()
        used, self.vector_ids = torch.tensor(glove.ids(vocabulary)).unique(return_inverse=True)
        self.vector = nn.Embedding.from_pretrained(glove.vectors[used], freeze=False)
        # Each spelling has a blank on either side, so that the filters see where it begins and ends.
        self.spellings = padded([0, *word.encode()[:LETTERS], 0] for word in vocabulary)
        self.letter = nn.Embedding(256, LETTER_SIZE, padding_idx=0)
        self.filters = nn.Conv1d(LETTER_SIZE, FILTERS, kernel_size=3)
        self.case_ids = torch.tensor([[fits(word) for fits in CASES].index(True) for word in vocabulary])
        self.case = nn.Embedding(len(CASES), CASE_SIZE)
        self.size = self.vector.embedding_dim + FILTERS + CASE_SIZE

    def forward(self, ids: Tensor) -> Tensor:
        ids, places = ids.unique(return_inverse=True)  # each word is worked out once in a batch
        spelling = self.filters(self.letter(self.spellings[ids]).mT).max(2).values.tanh()
        words = torch.cat([self.vector(self.vector_ids[ids]), spelling, self.case(self.case_ids[ids])], dim=1)
        return nn.functional.embedding(places, words)


class Entities(Model):
    def __init__(self, glove: Glove, vocabulary: Sequence[str], contextual: dict[str, Tensor], trial: Trial) -> None:
        super().__init__()
        self.ids = {word: index for index, word in enumerate(vocabulary)}
        self.words, self.contextual = Words(glove, vocabulary), contextual
        size = self.words.size + max((features.size(1) for features in contextual.values()), default=0)
        self.tagger = SkipTagger(
            size, trial.hidden, Scheme(len(ENTITIES)), trial.dropout, trial.skip_weight is not None
        )

    def forward(self, rows: Sequence[Sentence]) -> Pass:
        features = self.words(padded([self.ids[word] for word in row.words] for row in rows))
        if self.contextual:
            in_context = pad_sequence([self.contextual[row.key] for row in rows], batch_first=True)
            features = torch.cat([features, in_context.float()], dim=2)
        return self.tagger(features, torch.tensor([len(row.words) for row in rows]))


def run(glove: Path, splits: Splits[Sentence], feature_files: Sequence[Path], trial: Trial) -> Result:
    vocabulary = sorted({word for part in splits for row in part for word in row.words})
    contextual = {key: value for path in feature_files if trial.encoder for key, value in load_file(path).items()}
    model = Entities(load_glove(glove), vocabulary, contextual, trial)
    best = fit(model, splits, trial.schedule, trial.skip_weight or 0)
    tagged = tag(model, splits.test)
    return {**best, "test": f1(tagged), **skips(tagged)}
