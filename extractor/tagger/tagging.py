"""Passages in, their figures out with a kind, spans and a confidence."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from typing import Any, NamedTuple

import torch

from extractor.facts import KINDS, ROLES, Figure
from extractor.passage import Passage
from extractor.tagger.batches import Example, by_length, collate, prepare
from extractor.tagger.bundle import Bundle
from extractor.tagger.confidence import evidence
from extractor.tagger.lists import align_lists
from extractor.tagger.punctuation import balanced
from extractor.tagger.scheme import WordSpan

BATCH_FIGURES = 24
SHARE = KINDS.index("share")
LEAST_SHARE_ODDS = 2.0  # in log-odds, and above even because a false chart costs more than a missed one


@dataclass(frozen=True)
class Tagged:
    figure: Figure
    evidence: tuple[float, ...]  # the log-odds of a share, then of its spans
    words: int
    skipped: tuple[str, ...]


class _Row(NamedTuple):
    """The network's answer for one figure."""

    kinds: list[float]
    spans: list[WordSpan]
    marginals: torch.Tensor
    kept: list[int]


def tag(
    bundle: Bundle, passages: Sequence[Passage], progress: Callable[[int, int], None] | None = None
) -> list[list[Tagged]]:
    examples = [prepare(passage, bundle.tokenizer) for passage in passages]
    tagged: dict[int, list[Tagged]] = {}
    bundle.network.eval()
    for indexes in by_length(examples, BATCH_FIGURES):
        tagged.update(zip(indexes, _tag_batch(bundle, [examples[index] for index in indexes]), strict=True))
        if progress:
            progress(len(tagged), len(examples))
    return [tagged[index] for index in range(len(examples))]


@torch.no_grad()
def _tag_batch(bundle: Bundle, examples: Sequence[Example]) -> list[list[Tagged]]:
    tagger = bundle.network.tagger
    read, logits = bundle.network(collate(examples).to(tagger.emit.weight.device))
    marginals = tagger.crf.marginals(read.emissions, read.lengths)
    rows = map(_Row, logits.softmax(1).tolist(), tagger.spans(read), marginals, read.kept)
    return [_tag_passage(example, list(islice(rows, len(example.passage.figures))), bundle) for example in examples]


def _tag_passage(example: Example, rows: list[_Row], bundle: Bundle) -> list[Tagged]:
    figures = example.passage.figures
    words = [example.passage.text[start:end].lower() for start, end in example.words]
    aligned = align_lists(words, [example.words_of(figure) for figure in figures], [row.spans for row in rows])
    result = []
    for figure, row, spans in zip(figures, rows, aligned, strict=True):
        odds = evidence(row.kinds[SHARE], spans, row.marginals, row.kept)
        found: dict[str, Any] = dict.fromkeys(ROLES)
        if odds[0] > LEAST_SHARE_ODDS:
            for label, start, end in (balanced(words, span) for span in spans):
                found[ROLES[label]] = example.span_of(start, end)
            kind, confidence = SHARE, bundle.calibration.confidence(odds)
        else:
            kind = max((k for k in range(len(KINDS)) if k != SHARE), key=row.kinds.__getitem__)
            confidence = 1 - bundle.calibration.confidence(odds[:1])
        figure = replace(figure, kind=KINDS[kind], confidence=round(confidence, 3), **found)
        kept = set(row.kept)
        result.append(Tagged(figure, odds, len(words), tuple(w for i, w in enumerate(words) if i not in kept)))
    return result
