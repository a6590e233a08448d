"""The command line of a study."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any

import click
import torch

from benchmarks.study.trials import Study
from extractor.errors import InputError, ModelError

FOLDER = click.Path(file_okay=False, path_type=Path)


def study_command(name: str) -> Callable[[Callable[..., dict[str, Any]]], click.Command]:
    """Make a command of `function(study, **its own options)`, which prints its tables and returns its figures."""

    def decorate(function: Callable[..., dict[str, Any]]) -> click.Command:
        def main(data: Path, runs: Path, quick: bool, jobs: int, **options: Any) -> None:
            torch.set_num_threads(1)  # these networks are too small to gain from more, and sums stay in one order
            study = Study(data, runs / name, quick, jobs)
            try:
                figures = function(study, **options)
            except (InputError, ModelError) as error:
                raise click.ClickException(str(error)) from error
            cost = round(study.cpu_seconds / 60, 1)
            click.echo(f"\nThe trials took {cost} core-minutes. Their results are in {study.folder}.")
            headline = {"study": name, "score": round(figures["score"], 2), "quick": quick, "core_minutes": cost}
            click.echo(json.dumps(headline | {key: value for key, value in figures.items() if key != "score"}))

        command = click.command(name)(function)
        command.callback = main
        command.params[:0] = [
            click.Option(["--data"], type=FOLDER, required=True, help="The folder that holds bench/ and corpus/."),
            click.Option(["--quick"], is_flag=True, help="Train briefly on a sample."),
            click.Option(["--jobs"], type=click.IntRange(1), default=1, help="Trials to run at once, a core each."),
            click.Option(["--runs"], type=FOLDER, default="runs", show_default=True, help="Where results are kept."),
        ]
        return command

    return decorate
