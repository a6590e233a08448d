"""Passages in, their figures out with a kind, spans and a confidence."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any

import torch

from extractor.facts import KINDS, ROLES, Figure
from extractor.passage import Passage
from extractor.tagger.batches import Example, by_length, collate, prepare
from extractor.tagger.bundle import Bundle
from extractor.tagger.confidence import evidence

BATCH_FIGURES = 24
SHARE = KINDS.index("share")


@dataclass(frozen=True)
class Tagged:
    figure: Figure
    evidence: tuple[float, ...]  # what its confidence was calibrated from
    words: int
    skipped: tuple[str, ...]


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
    rows = zip(logits.softmax(1).tolist(), tagger.spans(read), marginals, read.kept, strict=True)
    results = []
    for example in examples:
        result = []
        for figure in example.passage.figures:
            chances, spans, marginal, kept = next(rows)
            odds = evidence(chances[SHARE], spans, marginal, kept)
            found: dict[str, Any] = dict.fromkeys(ROLES)
            if chances[SHARE] > 0.5:
                found |= {ROLES[label]: example.span_of(start, end) for label, start, end in spans}
                kind, confidence = SHARE, bundle.calibration.confidence(odds)
            else:
                kind = max((k for k in range(len(KINDS)) if k != SHARE), key=chances.__getitem__)
                confidence = 1 - bundle.calibration.confidence(odds[:1])
            figure = replace(figure, kind=KINDS[kind], confidence=round(confidence, 3), **found)
            skipped = sorted(set(range(len(example.words))) - set(kept))
            result.append(
                Tagged(figure, odds, len(example.words), tuple(example.span_of(i, i + 1).text for i in skipped))
            )
        results.append(result)
    return results
