import json
import shutil
from dataclasses import replace

import pytest
import torch
from click.testing import CliRunner

from extractor import InputError, ModelError, analyse
from extractor.tagger.batches import collate, prepare
from extractor.tagger.bundle import CARD, WEIGHTS, load_bundle, save_bundle
from extractor.tagger.location import SHIPPED
from extractor.tagger.tagging import tag
from extractor.training.checkpoint import Checkpoint
from extractor.training.corpus import dump_corpus
from extractor.training.encoders import fresh_bundle
from extractor.training.evaluation import evaluate
from extractor.training.fitting import fit
from extractor.training.runs import hold_out, train
from infographix.cli import main


def spans(rows):
    return [(t.figure.kind, t.figure.whole, t.figure.part, t.figure.when) for row in rows for t in row]


def test_it_learns_and_survives_saving_and_loading(passages, recipe, tmp_path):
    few = sorted(passages, key=lambda passage: len(passage.text))[:8]
    torch.manual_seed(0)
    bundle = fresh_bundle(recipe.encoder)
    assert evaluate(bundle, few)["all"]["span_f1"] < 30
    long_recipe = replace(recipe, epochs=1, head_rate=1e-2, batch_figures=8)
    fit(bundle, few * 50, long_recipe, Checkpoint(tmp_path / "checkpoint", ""), print)
    assert evaluate(bundle, few)["all"]["span_f1"] > 90
    save_bundle(bundle, tmp_path / "model")
    assert spans(tag(load_bundle(tmp_path / "model"), few)) == spans(tag(bundle, few))


@pytest.mark.parametrize("gate_spread", [0, 3])
@torch.no_grad()
def test_batched_equals_single(trained, passages, gate_spread):
    bundle = load_bundle(trained)
    torch.manual_seed(0)
    bundle.network.tagger.lstm.gate_weight.normal_(std=gate_spread)
    examples = [prepare(passage, bundle.tokenizer) for passage in passages[:6]]
    together, kinds = bundle.network(collate(examples))
    alone = [bundle.network(collate([example])) for example in examples]
    assert together.kept == [kept for read, _ in alone for kept in read.kept]
    assert bundle.network.tagger.spans(together) == [
        row for read, _ in alone for row in bundle.network.tagger.spans(read)
    ]
    torch.testing.assert_close(kinds, torch.cat([logits for _, logits in alone]), atol=1e-4, rtol=0)
    assert any(len(kept) <= kept[-1] for kept in together.kept) == bool(gate_spread)


def test_an_interrupted_run_resumes_to_the_same_weights(trained, passages, recipe, tmp_path):
    def stop_after_an_epoch(line):
        if line.startswith("Epoch 1"):
            raise KeyboardInterrupt

    out, lines = tmp_path / "model", []
    with pytest.raises(KeyboardInterrupt):
        train(passages, out, recipe, None, stop_after_an_epoch)
    with pytest.raises(InputError, match="other data or settings"):
        train(passages, out, replace(recipe, seed=2), None, print)
    assert train(passages, out, recipe, None, lines.append)
    assert [line[:7] for line in lines if line.startswith("Epoch")] == ["Epoch 2"]
    assert (out / WEIGHTS).read_bytes() == (trained / WEIGHTS).read_bytes()
    assert [path.name for path in tmp_path.iterdir()] == ["model"]


def test_a_worse_model_never_replaces_a_better(passages, recipe, tmp_path):
    out, lines = shutil.copytree(SHIPPED, tmp_path / "model"), []
    assert not train(passages, out, replace(recipe, epochs=1), None, lines.append)
    assert (out / WEIGHTS).read_bytes() == (SHIPPED / WEIGHTS).read_bytes()
    assert lines[1].startswith("Before") and lines[-1].startswith("After")


def test_the_commands_continue_from_the_model_in_use_and_score_it(trained, passages, tmp_path):
    corpus, out = tmp_path / "corpus.jsonl", tmp_path / "model"
    corpus.write_text(dump_corpus(passages))
    runner = CliRunner(env={"INFOGRAPHIX_MODEL": str(trained)})
    result = runner.invoke(main, ["train", str(corpus), "--continue", "--epochs", "1", "--out", str(out)])
    before, after = (
        json.loads(line[line.index("{") :])
        for line in result.stdout.splitlines()
        if line.startswith(("Before", "After"))
    )
    gain = sum(after[name] - before[name] for name in ("span_f1", "facts_usable", "share_f1"))
    assert out.exists() == (result.exit_code == 0) == (gain >= 0)
    scores = json.loads(runner.invoke(main, ["evaluate", str(corpus)]).stdout)
    assert scores["all"]["shares"] == sum(f.kind == "share" for passage in passages for f in passage.figures)


def test_a_continued_model_is_blended_with_its_start(trained, passages, recipe, tmp_path):
    wrecking = replace(recipe, epochs=1, head_rate=0.5, start_share=1)
    assert train(passages, tmp_path / "model", wrecking, trained, print)
    start, result = (load_bundle(folder).network.state_dict() for folder in (trained, tmp_path / "model"))
    torch.testing.assert_close(result, start)


def test_training_will_not_replace_a_folder_of_other_files(passages, recipe, tmp_path):
    (tmp_path / "notes.txt").write_text("mine")
    with pytest.raises(InputError, match="something other than a model"):
        train(passages, tmp_path, recipe, None, print)
    assert (tmp_path / "notes.txt").read_text() == "mine"


def test_held_out_passages_share_no_document_with_the_rest(passages):
    numbered = [replace(passage, doc=str(i // 3)) for i, passage in enumerate(passages)]
    training, held_out = hold_out(numbered)
    assert held_out and len(training) + len(held_out) == len(numbered)
    assert not {passage.doc for passage in training} & {passage.doc for passage in held_out}


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (shutil.rmtree, "model is missing"),
        (lambda folder: (folder / WEIGHTS).unlink(), "model is missing"),
        (lambda folder: (folder / WEIGHTS).write_bytes((folder / WEIGHTS).read_bytes()[:-1] + b"!"), "checksum"),
        (lambda folder: (folder / CARD).write_text("{"), "corrupt"),
        (lambda folder: (folder / CARD).write_text("[]"), "corrupt"),
        (lambda folder: (folder / CARD).write_text('{"format": 2}'), "upgrade Infographix"),
    ],
)
def test_a_damaged_model_is_named_as_such(trained, tmp_path, monkeypatch, damage, message):
    damage(shutil.copytree(trained, tmp_path / "model"))
    monkeypatch.setenv("INFOGRAPHIX_MODEL", str(tmp_path / "model"))
    with pytest.raises(ModelError, match=message):
        analyse("30% of renters cycle.")
