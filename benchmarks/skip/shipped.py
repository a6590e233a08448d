"""The shipped model with skipping on and off, and its kind head beside the rule-based filter."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

from benchmarks.skip.rules import is_proportion
from benchmarks.study.tables import print_table
from benchmarks.study.trials import Result, Study
from extractor.passage import Passage
from extractor.tagger.bundle import load_frozen
from extractor.tagger.location import model_folder
from extractor.tagger.tagging import tag
from extractor.training.scoring import scores


@dataclass(frozen=True)
class Reading:
    model: str  # a digest of its files
    passages: int
    skipping: bool
    seed: int = 0


def read(passages: Sequence[Passage], trial: Reading) -> Result:
    """The tagger alone, without JUMPER's second opinion."""
    bundle = load_frozen(model_folder())
    bundle.network.tagger.lstm.skipping = trial.skipping
    labelled = [figure for passage in passages for figure in passage.figures]
    tagged = [result for row in tag(bundle, passages) for result in row]
    return {
        **scores([(figure, result.figure) for figure, result in zip(labelled, tagged, strict=True)]),
        "words": sum(result.words for result in tagged),
        "skipped": sum(len(result.skipped) for result in tagged),
    }


def compare_shipped(study: Study, passages: Sequence[Passage]) -> Result:
    digest = hashlib.sha256(b"".join(path.read_bytes() for path in sorted(model_folder().glob("*.json")))).hexdigest()
    on, off = study.run(partial(read, passages), [Reading(digest[:12], len(passages), way) for way in (True, False)])
    rules = scores(
        [
            (figure, replace(figure, kind="share" if is_proportion(passage, figure) else "other"))
            for passage in passages
            for figure in passage.figures
        ]
    )
    print_table(
        f"Telling shares from other figures, in {len(passages)} passages of dev.jsonl",
        ["filter", "share F1", "other figures let through, %"],
        [
            [name, f"{run['share_f1']:.1f}", f"{run['false_charts']:.1f}"]
            for name, run in {"rules": rules, "the shipped kind head": on}.items()
        ],
    )
    measures = ("span_f1", "part_f1", "whole_f1", "facts_usable")
    print_table(
        "The shipped model, on the same passages",
        ["skipping", "overall", "part", "whole", "facts usable, %", "tokens skipped"],
        [
            [name, *(f"{run[measure]:.1f}" for measure in measures), f"{run['skipped']:,} of {run['words']:,}"]
            for name, run in {"on": on, "off": off}.items()
        ],
    )
    return {
        "share_f1": {"rules": rules["share_f1"], "kind_head": on["share_f1"]},
        "shipped": {"skipping": on["span_f1"], "not_skipping": off["span_f1"]},
    }
