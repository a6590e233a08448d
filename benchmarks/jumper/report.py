"""The study's tables, beside the figures in the slides of Liu et al."""

from collections.abc import Mapping, Sequence
from statistics import fmean
from typing import Any

import click

from benchmarks.jumper.baselines import BASELINES
from benchmarks.jumper.trial import HASTY, JUMPER, SHARING
from benchmarks.study.tables import print_table, spread
from benchmarks.study.trials import Result
from extractor.jumper.figures import SLOTS

Runs = Mapping[str, Sequence[Result]]  # each model's results, one for each seed

PUBLISHED_ACCURACY = {  # on MR and on AG News
    "Bi-GRU": (77.80, 92.44),
    "CNN": (80.80, 92.58),
    "Self-attentive": (82.10, 91.40),
    "Hierarchical CNN-GRU": (80.23, 92.49),
    JUMPER: (80.67, 92.62),
}
PUBLISHED_READING = {"MR": (2.17, 1.46, 32.7), "AG News": (3.46, 2.04, 41.0)}
PUBLISHED_SLOTS = {  # on the occupational-injury data: accuracy and F1 of all slots, jumping accuracy of one
    "CNN": (91.64, 29.05, 94.81),
    "Hierarchical CNN-GRU": (91.30, 24.44, 98.18),
    JUMPER: (92.42, 29.60, 100.0),
    SHARING: (92.65, 30.52, None),
}
READING = ("clauses", "jump_position", "clauses_saved", "words_saved")


def mean(results: Sequence[Result], name: str) -> float:
    return round(fmean(result[name] for result in results), 2)


def _spread(results: Sequence[Result], name: str) -> str | None:
    return spread(result[name] for result in results) if name in results[0] else None


def headline(runs: Runs) -> dict[str, Any]:
    best = max(BASELINES, key=lambda model: mean(runs[model], "accuracy"))
    return {
        "accuracy": mean(runs[JUMPER], "accuracy"),
        "clauses_saved": mean(runs[JUMPER], "clauses_saved"),
        "best_baseline": best,
        "best_baseline_accuracy": mean(runs[best], "accuracy"),
    }


def print_classification(mr: Runs, ag: Runs) -> None:
    rows = []
    for model in mr:
        slides = PUBLISHED_ACCURACY.get(model, (None, None))
        rows.append([model, _spread(mr[model], "accuracy"), slides[0], _spread(ag[model], "accuracy"), slides[1]])
    print_table(
        "Test accuracy: mean (deviation). MR has one fixed 90/10 split; AG News has a sixth of its training set.",
        ["model", "MR", "slides", "AG News", "slides"],
        rows,
    )
    reading: list[list[Any]] = []
    for name, runs in (("MR", mr), ("AG News", ag)):
        reading += [[name, model, *(mean(runs[model], column) for column in READING)] for model in (JUMPER, HASTY)]
        reading.append([name, "slides", *PUBLISHED_READING[name], None])
    header = ["data", "model", "clauses a text", "clauses read", "clauses saved, %", "words saved, %"]
    print_table("Reading saved", header, reading)


def print_slots(runs: Runs) -> None:
    print_table(
        "Four slots on the corpus's dev set. The slides' accuracy / F1 / jumping accuracy are on injury reports.",
        ["model", *(slot.name for slot in SLOTS), "accuracy", "macro F1", "jumping", "on non-shares", "slides"],
        [
            [
                model,
                *map(fmean, zip(*(result["slot_accuracy"] for result in results), strict=True)),
                *(_spread(results, name) for name in ("accuracy", "f1", "jumping", "non_share_jumping")),
                " / ".join(f"{figure:.2f}" for figure in PUBLISHED_SLOTS[model] if figure),
            ]
            for model, results in runs.items()
        ],
    )
    first, last = (mean(runs[JUMPER], name) for name in ("own_is_first", "own_is_last"))
    click.echo(
        "\nJumping accuracy is how often the kind is decided on the figure's own clause. "
        f"Always deciding on the first clause would score {first:.2f}, and on the last {last:.2f}."
    )


def print_review(review: Result) -> None:
    print_table(
        "The shipped JUMPER against the tagger's kinds, on the corpus's dev set",
        [
            "the tagger says",
            "figures",
            "wrong kinds",
            "JUMPER disputes",
            "wrong among those",
            "wrong among as many least confident",
            "found by JUMPER alone",
        ],
        [[called, *review[called].values()] for called in ("a share", "no share")],
    )
    click.echo(
        f"\nThe tagger gets {review['tagger_accuracy']}% of kinds right and JUMPER {review['jumper_accuracy']}%. "
        f"It explains {review['explained']}% of the figures that the tagger calls no share. "
        f"Reading every figure takes it {review['cost']}% of the tagger's processor time."
    )
