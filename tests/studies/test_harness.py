import os
import random
from dataclasses import dataclass

import pytest
import torch
from click.testing import CliRunner

from benchmarks.study.command import study_command
from benchmarks.study.glove import GLOVE, PADDING, UNKNOWN, load_glove
from benchmarks.study.tables import print_table, spread
from benchmarks.study.tagging import Row, Tagged, f1, skips
from benchmarks.study.trials import Study
from extractor.errors import InputError
from extractor.tagger.scheme import WordSpan
from tests.studies.tiny import write_glove


@dataclass(frozen=True)
class Draw:
    seed: int


TRIALS = [Draw(1), Draw(2), Draw(3)]


def draw(trial):
    return {"numbers": [random.random(), torch.rand(1).item()], "process": os.getpid()}


def test_trials_give_the_same_results_in_any_order_and_process(tmp_path):
    alone = Study(tmp_path, tmp_path / "alone").run(draw, TRIALS[::-1])[::-1]
    together = Study(tmp_path, tmp_path / "together", jobs=2).run(draw, TRIALS)
    assert [run["numbers"] for run in alone] == [run["numbers"] for run in together]
    assert alone[0]["numbers"] != alone[1]["numbers"]
    assert os.getpid() not in {run["process"] for run in together}


def test_a_stopped_study_resumes_unless_its_data_changed(tmp_path):
    def start(text, stop_at=None):
        seeds, study = [], Study(tmp_path, tmp_path / "runs")

        def function(trial):
            if trial.seed == stop_at:
                raise KeyboardInterrupt
            seeds.append(trial.seed)
            return {}

        (tmp_path / "data.txt").write_text(text)
        study.file("data.txt")
        study.run(function, TRIALS)
        return seeds

    with pytest.raises(KeyboardInterrupt):
        start("first", stop_at=3)
    assert start("first") == [3]
    assert start("first") == []
    assert start("second") == [1, 2, 3]


def test_a_missing_file_is_named(tmp_path):
    result = CliRunner().invoke(study_command("any")(lambda study: study.file(GLOVE)), ["--data", tmp_path])
    assert result.exit_code == 1 and f"needs {tmp_path / GLOVE}" in result.stderr


def test_glove_ignores_case_and_gives_strangers_zeros(tmp_path):
    glove = load_glove(write_glove(tmp_path, ["#", "cats"]))
    cats, mark, dogs = glove.ids(["Cats", "#", "dogs"])
    assert dogs == UNKNOWN and glove.vectors[[cats, mark]].all() and not glove.vectors[[PADDING, UNKNOWN]].any()
    (tmp_path / "plain.gz").write_text("cats 1 2")
    with pytest.raises(InputError, match="not a gzipped"):
        load_glove(tmp_path / "plain.gz")


def test_a_span_counts_only_with_its_label_ends_and_row():
    words = ["Oslo", ",", "New", "York"]
    tagged = [
        Tagged(Row(words, [WordSpan(0, 0, 1), WordSpan(0, 2, 4)]), [WordSpan(0, 0, 1), WordSpan(0, 2, 3)], [0, 2]),
        Tagged(Row(words, [WordSpan(1, 0, 1)]), [WordSpan(0, 0, 1), WordSpan(0, 2, 4)], [0, 2, 3]),
    ]
    assert f1(tagged) == pytest.approx(100 * 2 / 7)
    assert f1(tagged, lambda _, span: span.start == 0) == 50
    assert skips(tagged) == {"skipped": {",": 2, "york": 1}, "skipped_in_spans": 1}


def test_tables_are_markdown(capsys):
    print_table("Title", ["a", "b", "c"], [[spread([1, 3]), spread([5]), None], ["x|y", 1200, 0.5]])
    assert capsys.readouterr().out.splitlines()[-2:] == ["| 2.00 (1.41) | 5.00 |  |", r"| x\|y | 1,200 | 0.50 |"]
