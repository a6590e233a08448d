"""CoNLL-2003's files: a word and its tags on each line, and a blank line after each sentence."""

from dataclasses import dataclass
from itertools import groupby
from pathlib import Path

from benchmarks.study.tagging import Row
from extractor.errors import InputError
from extractor.tagger.scheme import WordSpan

FILES = {"train": "bench/conll2003/eng.train", "dev": "bench/conll2003/eng.testa", "test": "bench/conll2003/eng.testb"}
ENTITIES = ("PER", "LOC", "ORG", "MISC")


@dataclass(frozen=True)
class Sentence(Row):
    key: str  # names its contextual features


def read_sentences(path: Path) -> list[Sentence]:
    """Takes both tag schemes in which the data is passed around: an entity may begin with B- or with I-."""
    lines = enumerate((line.split() for line in path.read_text("utf-8", errors="replace").splitlines()), start=1)
    sentences = []
    for is_text, group in groupby(lines, key=lambda line: bool(line[1]) and line[1][0] != "-DOCSTART-"):
        if not is_text:
            continue
        words, spans = list[str](), list[WordSpan]()
        for word, (number, columns) in enumerate(group):
            words.append(columns[0])
            prefix, _, entity = columns[-1].partition("-")
            if columns[-1] == "O":
                continue
            if prefix not in ("B", "I") or entity not in ENTITIES:
                raise InputError(f"{path}, line {number}, ends in {columns[-1]!r}, which is no tag of CoNLL-2003.")
            label = ENTITIES.index(entity)
            continues = prefix == "I" and spans and (spans[-1].label, spans[-1].end) == (label, word)
            spans.append(WordSpan(label, spans.pop().start if continues else word, word + 1))
        sentences.append(Sentence(words, spans, f"{path.name}:{number}"))
    if not sentences:
        raise InputError(f"{path} holds no sentences.")
    return sentences
