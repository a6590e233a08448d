"""A study is a list of independent, seeded trials. Each result is kept, so a study that was stopped resumes."""

import hashlib
import json
import random
import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from multiprocessing import get_context
from pathlib import Path
from typing import Any, Protocol, TypeVar

import click
import torch

from extractor.errors import InputError

Result = dict[str, Any]


class Trial(Protocol):
    """A frozen dataclass. Its repr names its result, so it must hold every setting that the result depends on."""

    @property
    def seed(self) -> int: ...


AnyTrial = TypeVar("AnyTrial", bound=Trial)


@dataclass
class Study:
    data: Path
    folder: Path
    quick: bool = False
    jobs: int = 1
    cpu_seconds: float = 0  # of the trials asked for so far, whenever they were run
    digests: dict[str, str] = field(default_factory=dict)

    def file(self, name: str) -> Path:
        """A data file. Trials asked for after this are run afresh if its content has changed."""
        path = self.data / name
        if not path.is_file():
            raise InputError(f"The study needs {path}. docs/studies.md lists what --data must hold.")
        self.digests[name] = hashlib.sha256(path.read_bytes()).hexdigest()
        return path

    def place_of(self, trial: Trial, suffix: str) -> Path:
        """Where to keep something that belongs to this trial on this data, such as a checkpoint."""
        key = hashlib.sha256(repr((trial, sorted(self.digests.items()))).encode()).hexdigest()
        return self.folder / f"{key[:16]}{suffix}"

    def run(self, function: Callable[[AnyTrial], Result], trials: Sequence[AnyTrial]) -> list[Result]:
        """Each trial's result, with its `cpu_seconds`. For several jobs, `function` must be one that pickles."""
        self.folder.mkdir(parents=True, exist_ok=True)
        places = {trial: self.place_of(trial, ".json") for trial in trials}
        waiting = [(trial, path) for trial, path in places.items() if not path.exists()]
        run_one = partial(_run_and_keep, function)
        if self.jobs > 1 and len(waiting) > 1:
            # A fork can hang once torch has been used.
            with get_context("spawn").Pool(min(self.jobs, len(waiting)), torch.set_num_threads, [1]) as pool:
                pool.starmap(run_one, waiting, chunksize=1)
        else:
            for trial, path in waiting:
                run_one(trial, path)
        results = {trial: json.loads(path.read_bytes()) for trial, path in places.items()}
        self.cpu_seconds += sum(result["cpu_seconds"] for result in results.values())
        return [results[trial] for trial in trials]

    def run_groups(
        self, function: Callable[[AnyTrial], Result], groups: Mapping[str, Sequence[AnyTrial]]
    ) -> dict[str, list[Result]]:
        """As `run`, for named groups of trials, such as the seeds of each model."""
        results = iter(self.run(function, [trial for trials in groups.values() for trial in trials]))
        return {name: [next(results) for _ in trials] for name, trials in groups.items()}


def _run_and_keep(function: Callable[[AnyTrial], Result], trial: AnyTrial, path: Path) -> None:
    random.seed(trial.seed)
    torch.manual_seed(trial.seed)
    started = time.process_time()
    result = function(trial)
    seconds = time.process_time() - started
    unfinished = path.with_suffix(".partial")
    unfinished.write_text(json.dumps({"trial": repr(trial), "cpu_seconds": seconds, **result}))
    unfinished.replace(path)
    click.echo(f"{seconds:.0f} s: {trial}", err=True)
