import random

import pytest
import torch
from click.testing import CliRunner

from benchmarks.jumper.__main__ import main
from benchmarks.jumper.baselines import BASELINES
from benchmarks.jumper.review import Case, disputes
from benchmarks.jumper.tasks import FILES, Task
from benchmarks.jumper.trial import jumping_scores, scores
from extractor.facts import Figure
from extractor.jumper import Verdict
from extractor.jumper.clauses import Text
from extractor.jumper.encoder import Batch
from extractor.training.corpus import OWN_CORPUS
from tests.jumper.planted import COLOUR, LOUD, SIZES, VOCABULARY, planted_texts
from tests.studies.tiny import run_study, write_glove

FILLER = ["the", "film", "story", "was", "seen", "today", "by", "many"]
TOPICS = ["treaty", "goal", "profit", "robot"]


@pytest.fixture
def data(tmp_path):
    rng = random.Random(0)

    def line(word):
        clauses = [rng.choices(FILLER, k=3), [*rng.choices(FILLER, k=2), word]]
        return " , ".join(" ".join(clause) for clause in rng.sample(clauses, 2)) + " ."

    news = [f'"{i % 4 + 1}","","{line(TOPICS[i % 4])}"' for i in range(80)]
    corpus = OWN_CORPUS.read_text().splitlines()
    contents = {
        "mr": [[line(word) for _ in range(700)] for word in ("dull", "superb")],
        "ag": [news[:60], news[60:]],
        "corpus": [corpus[:40], corpus[40:52]],
    }
    for task, names in FILES.items():
        for name, lines in zip(names, contents[task], strict=True):
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_text("\n".join(lines) + "\n")
    write_glove(tmp_path, [*FILLER, *TOPICS, "dull", "superb"])
    return tmp_path


def test_the_study_learns_prints_its_tables_and_resumes(data):
    output, figures = run_study(main, data, "--quick")
    assert figures["score"] > 85
    assert "| JUMPER | " in output and "80.67" in output and "| JUMPER with sharing | " in output
    assert figures["review"]["a share"]["figures"] > 0

    kept = {path: path.stat().st_mtime_ns for path in sorted((data / "runs/jumper").iterdir())}
    lost = next(path for path in kept if "task='mr', model='JUMPER'," in path.read_text())
    lost.unlink()
    assert run_study(main, data, "--quick")[1]["mr"] == figures["mr"]
    assert [path for path, written in kept.items() if path.stat().st_mtime_ns != written] == [lost]


def test_a_missing_file_is_named(data):
    (data / FILES["ag"][1]).unlink()
    result = CliRunner().invoke(main, ["--data", data, "--runs", data / "runs"])
    assert result.exit_code == 1
    assert "agnews/test.csv" in result.output


@pytest.mark.parametrize("name", BASELINES)
def test_a_baseline_reads_a_text_alike_alone_and_in_a_batch(name):
    texts = planted_texts(12, seed=0)
    model = BASELINES[name](torch.randn(VOCABULARY, 12), [COLOUR, LOUD], SIZES).eval()
    assert torch.allclose(model(Batch.of(texts)), torch.cat([model(Batch.of([text])) for text in texts]), atol=1e-5)


def test_scores():
    test = [Text([0] * 10, [], [2, 3, 5], [1]), Text([0] * 10, [], [10], [2])]
    task = Task([COLOUR], torch.zeros(1, 1), [], [], test, own_clauses=[2, 0])
    last_read = torch.tensor([[1], [0]])
    result = scores(task, torch.tensor([[1], [1]]), last_read) | jumping_scores(task, last_read)
    expected = {"accuracy": 50, "f1": 100 / 3, "clauses_saved": 25, "words_saved": 25, "jumping": 50}
    assert {name: result[name] for name in expected} == pytest.approx(expected)
    assert (result["non_share_jumping"], result["own_is_first"], result["own_is_last"]) == (100, 50, 100)


def test_disputes_are_compared_with_as_many_of_the_least_confident():
    rows = [("share", "share", 0.1), ("rate", "rate", 0.2), ("rate", "share", 0.8), ("change", "change", 0.9)]
    cases = [
        Case(labelled, Figure(0, 2, "5%", value=5, confidence=confidence), Verdict(verdict, 1, None))
        for labelled, verdict, confidence in rows
    ]
    assert list(disputes(cases).values()) == [4, 3, 2, 2, 1, 1]
