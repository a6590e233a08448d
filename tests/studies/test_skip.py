import itertools
import random
import re
from dataclasses import replace

import pytest
import spacy
from click.testing import CliRunner

from benchmarks.skip import __main__ as command
from benchmarks.skip.data import DEV_SENTENCES, TRAIN_SENTENCES, instances, split
from benchmarks.skip.model import PartAndWhole, Trial
from benchmarks.skip.report import p_value
from benchmarks.skip.rules import is_proportion
from benchmarks.study.glove import GLOVE, load_glove
from extractor.facts import Figure, Span
from extractor.passage import Passage
from extractor.training.corpus import dump_corpus
from tests.studies.tiny import run_study, write_glove

WHOLES = ["renters", "pupils", "older voters", "farms in Peru"]
PARTS = ["cycle to work", "own a phone", "plan to move", "save"]
FRAMES = ["Today 40% of {} {} .", "40% of {} {} , the poll found .", "Among {} , 40% {} , while rents rose 5% ."]


def passage(text, whole=None, part=None, doc="", sentence_start=0):
    def span(words):
        return words and Span(text.index(words), text.index(words) + len(words), words)

    first, *others = (Figure(*match.span(), match[0], value=0) for match in re.finditer(r"\d+%", text))
    figures = (replace(first, whole=span(whole), part=span(part)), *(replace(f, kind="change") for f in others))
    return Passage(text, sentence_start, figures, genre="wikipedia", doc=doc)


PASSAGES = [
    passage(frame.format(whole, part), whole, part) for frame, whole, part in itertools.product(FRAMES, WHOLES, PARTS)
]


@pytest.fixture
def data(tmp_path):
    write_glove(tmp_path, [word for each in PASSAGES for word in each.text.lower().split()])
    (tmp_path / "corpus").mkdir()
    train = [replace(each, doc=str(number)) for number, each in enumerate(PASSAGES * 4)]
    (tmp_path / "corpus/train.jsonl").write_text(dump_corpus(train))
    (tmp_path / "corpus/dev.jsonl").write_text(dump_corpus(PASSAGES[::12]))
    return tmp_path


def test_the_quick_study_learns_and_gives_the_same_again(data):
    printed, figures = run_study(command.main, data, "--quick")
    assert min(figures["score"], figures["plain"]) > 80
    assert figures["share_f1"]["rules"] == 100 and not figures["parts_of_speech"]
    assert "72.13" in printed and "the shipped kind head" in printed
    assert run_study(command.main, data, "--quick")[0] == printed


def test_the_full_study_runs_every_seed_and_weight_with_parts_of_speech(data, monkeypatch):
    monkeypatch.setattr(command, "FULL", replace(command.FULL, epochs=1))
    pipeline = spacy.blank("en")
    pipeline.add_pipe("tok2vec")
    pipeline.add_pipe("tagger").add_label("NN")
    pipeline.initialize()
    pipeline.to_disk(data / "pipeline")
    printed, figures = run_study(command.main, data, "--pos", data / "pipeline")
    assert figures["parts_of_speech"] and figures["skip_weight"] in command.SKIP_WEIGHTS
    assert len(list((data / "runs/skip").glob("*.json"))) == 6 * 5 + 2
    assert len(re.findall(r"\| skip, λ = .*\) \| [01]\.\d{3} \|", printed)) == 4


def test_a_missing_pipeline_is_named(data):
    result = CliRunner().invoke(command.main, ["--data", data, "--pos", str(data / "nothing")])
    assert result.exit_code == 1 and "--pos needs" in result.stderr


@pytest.mark.parametrize(
    ("text", "passes"),
    [
        ("The current growth rate is 2%.", False),
        ("Sales rose by nearly 5%.", False),
        ("Men were 20% more likely to agree.", False),
        ("Nurses want a 3% pay rise.", False),
        ("Turnout rose to 60%.", True),
        ("It was backed by 60% of voters.", True),
    ],
)
def test_the_filter(text, passes):
    sentence = passage(text)
    assert is_proportion(sentence, sentence.figures[0]) == passes


def test_the_split_has_the_papers_sizes_and_no_article_twice():
    parts = split([replace(each, doc=str(number // 2)) for number, each in enumerate(PASSAGES * 60)])
    assert [len(part) for part in parts[:2]] == [TRAIN_SENTENCES, DEV_SENTENCES]
    for first, second in itertools.combinations(parts, 2):
        assert {each.doc for each in first}.isdisjoint(each.doc for each in second)


def test_an_instance_is_the_sentence_alone():
    text = "We asked nurses. Of them 35%, they say, plan to quit, up 2%."
    (row,) = instances(passage(text, "nurses", "plan to quit", sentence_start=17), None)
    (span,) = row.spans
    assert row.words[0] == "Of" and row.words[span.start : span.end] == ["plan", "to", "quit"]
    assert (span.label, row.distance(span), list(row.current), sum(row.is_figure)) == (1, 4, [2, 3], 4)


def test_the_control_drops_only_stop_words_and_punctuation(data):
    random.seed(0)
    (row,) = instances(passage("Today, 40% of the renters cycle to work."), None)
    model = PartAndWhole(load_glove(data / GLOVE), [], Trial(1, command.QUICK, "", dropping=1))
    assert [row.words[word] for word in model([row]).kept[0]] == ["Today", "40", "%", "renters", "cycle", "work"]


def test_the_permutation_test():
    assert p_value([6, 7, 8, 9, 10], [1, 2, 3, 4, 5]) == pytest.approx(2 / 252)
    assert p_value([1, 3], [2, 4]) == pytest.approx(4 / 6)
    assert p_value([1, 2, 3], [1, 2, 3]) == 1
