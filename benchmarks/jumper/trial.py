"""One model trained on one task, and its scores."""

import copy
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from statistics import fmean
from typing import Any

import torch
from torch import Tensor

from benchmarks.jumper.baselines import BASELINES, Classifier
from benchmarks.jumper.tasks import Task, load_task
from extractor.facts import KINDS
from extractor.jumper.clauses import Text
from extractor.jumper.encoder import Batch, Sizes
from extractor.jumper.network import Jumper
from extractor.jumper.reinforce import Recipe, fit, reinforce_loss

JUMPER, HASTY, SHARING = "JUMPER", "JUMPER in a hurry", "JUMPER with sharing"
BATCH = 256
SHARE = 1 + KINDS.index("share")


@dataclass(frozen=True)
class Trial:
    task: str
    model: str
    seed: int
    recipe: Recipe
    sizes: Sizes
    sample: int | None = None  # the most texts to train on, and to test on


def run_trial(files: Mapping[str, Sequence[Path]], trial: Trial) -> dict[str, Any]:
    task = load_task(trial.task, *files[trial.task])
    kept = slice(trial.sample)
    task = replace(task, train=task.train[kept], test=task.test[kept], own_clauses=task.own_clauses[kept])
    sizes = replace(trial.sizes, marks=task.marks)
    model: Jumper | Classifier
    if trial.model in BASELINES:
        model = BASELINES[trial.model](task.vectors, task.slots, sizes)
        loss = partial(Classifier.loss, model)
    else:
        model = Jumper(task.vectors, task.slots, sizes, sharing=trial.model == SHARING)
        loss = partial(reinforce_loss, model, recipe=trial.recipe)

    curve: list[float] = []
    for _ in fit(model, loss, task.train, trial.recipe):
        curve.append(_percent(predict(model, task.validation)[0] == _answers(task.validation)))
        if curve[-1] == max(curve):
            best = copy.deepcopy(model)
    answers, last_read = predict(best, task.test)
    jumping = jumping_scores(task, last_read) if task.own_clauses and isinstance(model, Jumper) else {}
    return {"validation": curve, **scores(task, answers, last_read), **jumping}


@torch.no_grad()
def predict(model: Jumper | Classifier, texts: Sequence[Text]) -> tuple[Tensor, Tensor]:
    """Each text's answers, and the last clause read for each, both [texts, slots]."""
    results = []
    for start in range(0, len(texts), BATCH):
        batch = Batch.of(texts[start : start + BATCH])
        if isinstance(model, Jumper):
            readings = model(batch)
            results.append((readings.answers[:, 0], readings.last_read[:, 0]))
        else:
            answers = model(batch).argmax(2)
            results.append((answers, (batch.texts[:, None] - 1).expand_as(answers)))
    return torch.cat([answers for answers, _ in results]), torch.cat([read for _, read in results])


def scores(task: Task, answers: Tensor, last_read: Tensor) -> dict[str, Any]:
    """The reading is that of the first slot."""
    truth, stops = _answers(task.test), last_read[:, 0] + 1
    clauses = torch.tensor([len(text.clauses) for text in task.test])
    words_read = sum(sum(text.clauses[:stop]) for text, stop in zip(task.test, stops.tolist(), strict=True))
    return {
        "accuracy": _percent(answers == truth),
        "slot_accuracy": [_percent(column) for column in (answers == truth).T],
        "f1": fmean(macro_f1(given, right) for given, right in zip(answers.T, truth.T, strict=True)),
        "clauses": float(clauses.float().mean()),
        "jump_position": float(stops.float().mean()),
        "clauses_saved": 100 * (1 - float(stops.sum() / clauses.sum())),
        "words_saved": 100 * (1 - words_read / sum(len(text.words) for text in task.test)),
    }


def jumping_scores(task: Task, last_read: Tensor) -> dict[str, float]:
    own, clauses = torch.tensor(task.own_clauses), torch.tensor([len(text.clauses) for text in task.test])
    on_own = last_read[:, 0] == own
    return {
        "jumping": _percent(on_own),
        "non_share_jumping": _percent(on_own[_answers(task.test)[:, 0] != SHARE]),
        "own_is_first": _percent(own == 0),
        "own_is_last": _percent(own == clauses - 1),
    }


def macro_f1(given: Tensor, right: Tensor) -> float:
    return fmean(
        200
        * int(((given == answer) & (right == answer)).sum())
        / int((given == answer).sum() + (right == answer).sum())
        for answer in right.unique()
    )


def _answers(texts: Sequence[Text]) -> Tensor:
    return torch.tensor([list(text.answers) for text in texts])


def _percent(flags: Tensor) -> float:
    return 100 * int(flags.sum()) / max(flags.numel(), 1)
