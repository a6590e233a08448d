"""The shipped JUMPER beside the tagger in use: does their disagreement find the tagger's wrong kinds?"""

import hashlib
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from extractor.facts import Figure, Kind
from extractor.jumper import Verdict, explain, storage
from extractor.tagger import bundle
from extractor.tagger.location import model_folder
from extractor.tagger.tagging import tag
from extractor.training.corpus import load_corpus
from extractor.training.scoring import percent


@dataclass(frozen=True)
class Review:
    models: str  # a digest, so that a new tagger or JUMPER is measured afresh
    sample: int | None
    seed: int = 0

    @staticmethod
    def of_models_in_use(sample: int | None) -> "Review":
        cards = (model_folder() / bundle.CARD, storage.SHIPPED / storage.CARD)
        digest = hashlib.sha256(b"".join(card.read_bytes() for card in cards if card.exists()))
        return Review(digest.hexdigest()[:16], sample)


@dataclass(frozen=True)
class Case:
    labelled: Kind
    tagged: Figure
    verdict: Verdict

    @property
    def wrong(self) -> bool:
        return self.tagged.kind != self.labelled

    @property
    def disputed(self) -> bool:
        return self.verdict.kind != self.tagged.kind


def run_review(dev: Path, review: Review) -> dict[str, Any]:
    passages, tagger = load_corpus(dev)[: review.sample], bundle.load_frozen(model_folder())
    started = time.process_time()
    tagged = tag(tagger, passages)
    tagging_ended = time.process_time()
    verdicts = explain(passages)
    cost = percent(time.process_time() - tagging_ended, tagging_ended - started)
    cases = [
        Case(figure.kind, result.figure, verdict)
        for passage, results, row in zip(passages, tagged, verdicts, strict=True)
        for figure, result, verdict in zip(passage.figures, results, row, strict=True)
    ]
    uncharted = [case for case in cases if case.tagged.kind != "share"]
    return {
        "tagger_accuracy": percent(sum(not case.wrong for case in cases), len(cases)),
        "jumper_accuracy": percent(sum(case.verdict.kind == case.labelled for case in cases), len(cases)),
        "explained": percent(sum(not c.disputed and bool(c.verdict.explanation) for c in uncharted), len(uncharted)),
        "cost": cost,
        "a share": disputes([case for case in cases if case.tagged.kind == "share"]),
        "no share": disputes(uncharted),
    }


def disputes(cases: Sequence[Case]) -> dict[str, int]:
    """The wrong kinds among the figures that JUMPER disputes, and among as many of the least confident."""
    disputed = [case for case in cases if case.disputed]
    by_confidence = sorted(cases, key=lambda case: case.tagged.confidence)
    return {
        "figures": len(cases),
        "wrong": sum(case.wrong for case in cases),
        "disputed": len(disputed),
        "wrong_and_disputed": sum(case.wrong for case in disputed),
        "wrong_and_least_confident": sum(case.wrong for case in by_confidence[: len(disputed)]),
        "wrong_and_only_disputed": sum(case.wrong and case.disputed for case in by_confidence[len(disputed) :]),
    }
