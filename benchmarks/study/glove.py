"""GloVe's word vectors."""

import gzip
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np
import torch
from torch import Tensor

from extractor.errors import InputError

GLOVE = "bench/glove/glove.6B.50d.trimmed.txt.gz"
PADDING, UNKNOWN = range(2)


@dataclass(frozen=True)
class Glove:
    rows: dict[str, int]
    vectors: Tensor  # [words, size]; the rows PADDING and UNKNOWN are zero

    def ids(self, words: Iterable[str]) -> list[int]:
        return [self.rows.get(word.lower(), UNKNOWN) for word in words]


@cache
def load_glove(path: Path) -> Glove:
    try:
        with gzip.open(path, "rt", encoding="utf-8") as file:
            words, numbers = zip(*(line.split(" ", 1) for line in file if line.strip()), strict=True)
        vectors = np.loadtxt(numbers, dtype=np.float32, ndmin=2)
    except (OSError, EOFError, ValueError) as error:
        raise InputError(f"{path} is not a gzipped file of word vectors: {error}") from error
    rows = {word: row for row, word in enumerate(words, start=UNKNOWN + 1)}
    return Glove(rows, torch.from_numpy(np.pad(vectors, [(UNKNOWN + 1, 0), (0, 0)])))
