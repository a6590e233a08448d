"""The three data sets, as texts over GloVe's vectors."""

import csv
import random
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import torch
from torch import Tensor

from benchmarks.study.glove import load_glove
from extractor.errors import InputError
from extractor.jumper import figures
from extractor.jumper.clauses import WORD, Text, clause_lengths
from extractor.jumper.network import Slot
from extractor.training.corpus import load_corpus

FILES = {
    "mr": ("bench/mr/rt-polarity.neg", "bench/mr/rt-polarity.pos"),
    "ag": ("bench/agnews/train_subset.csv", "bench/agnews/test.csv"),
    "corpus": ("corpus/train.jsonl", "corpus/dev.jsonl"),
}
SENTIMENT = Slot("sentiment", ("negative", "positive"))
TOPIC = Slot("topic", ("world", "sports", "business", "science"))
SPLIT_SEED = 0

Labelled = tuple[list[str], int]


@dataclass(frozen=True)
class Task:
    slots: Sequence[Slot]
    vectors: Tensor
    train: list[Text]
    validation: list[Text]  # a twentieth of the training data, which chooses the epoch
    test: list[Text]
    marks: int = 1
    own_clauses: Sequence[int] = ()  # where the figure is, in each test text


@cache
def load_task(name: str, glove: Path, first: Path, second: Path) -> Task:
    if name == "corpus":
        return _corpus(glove, first, second)
    if name == "ag":
        return _classified(TOPIC, glove, _news(first), _news(second))
    reviews = [
        (words, answer)
        for answer, path in enumerate((first, second), start=1)
        for line in path.read_bytes().splitlines()
        if (words := WORD.findall(line.decode(errors="replace").lower()))
    ]
    random.Random(SPLIT_SEED).shuffle(reviews)
    return _classified(SENTIMENT, glove, reviews[len(reviews) // 10 :], reviews[: len(reviews) // 10])


def _news(path: Path) -> list[Labelled]:
    """Descriptions only, since the training subset has no titles."""
    with path.open(encoding="utf-8", newline="") as file:
        rows = [row for row in csv.reader(file) if row]
    if not all(len(row) == 3 and row[0] in ("1", "2", "3", "4") for row in rows):
        raise InputError(f"Each row of {path} must hold a class from 1 to 4, a title and a description.")
    return [(words, int(row[0])) for row in rows if (words := WORD.findall(row[2].lower().replace("\\", " ")))]


def _classified(slot: Slot, glove: Path, train: list[Labelled], test: list[Labelled]) -> Task:
    def texts(examples: list[Labelled]) -> list[Text]:
        return [
            Text([rows.get(word, figures.UNKNOWN) for word in words], [0] * len(words), clause_lengths(words), [answer])
            for words, answer in examples
        ]

    rows, vectors = _vocabulary(glove, (words for words, _ in train), (words for words, _ in test))
    random.Random(SPLIT_SEED).shuffle(train)
    cut = len(train) // 20 + 1
    return Task([slot], vectors, texts(train[cut:]), texts(train[:cut]), texts(test))


def _corpus(glove: Path, train_file: Path, dev_file: Path) -> Task:
    passages = load_corpus(train_file)
    random.Random(SPLIT_SEED).shuffle(passages)
    cut = len(passages) // 20 + 1
    parts = [
        [figures.sentence_of(passage, figure) for passage in part for figure in passage.figures]
        for part in (passages[cut:], passages[:cut], load_corpus(dev_file))
    ]
    rows, vectors = _vocabulary(glove, (s.words for s in parts[0]), (s.words for s in parts[1] + parts[2]))
    train, validation, test = ([sentence.text(rows, len(figures.SLOTS)) for sentence in part] for part in parts)
    return Task(figures.SLOTS, vectors, train, validation, test, figures.MARKS, [s.own_clause for s in parts[2]])


def _vocabulary(path: Path, seen: Iterable[list[str]], unseen: Iterable[list[str]]) -> tuple[dict[str, int], Tensor]:
    """The words in use that GloVe has, and other words that training meets twice, which start at zero."""
    glove, counts = load_glove(path), Counter(word for words in seen for word in words)
    in_use = counts.keys() | {word for words in unseen for word in words}
    words = sorted(word for word in in_use if word in glove.rows or counts[word] > 1)
    return {word: row for row, word in enumerate(words, start=1)}, glove.vectors[torch.tensor(glove.ids(["", *words]))]
