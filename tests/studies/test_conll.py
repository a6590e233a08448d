import itertools
from dataclasses import replace

import pytest
import torch
from tokenizers import Tokenizer
from transformers import BertConfig, BertModel, PreTrainedTokenizerFast

from benchmarks.conll import __main__ as command
from benchmarks.conll.contextual import encode
from benchmarks.conll.data import FILES, Sentence, read_sentences
from extractor.errors import InputError
from extractor.tagger.location import SHIPPED
from tests.studies.tiny import run_study, write_glove

NAMES = ["Ada/B-PER Quill/I-PER", "Oslo/B-LOC", "Harbour/B-ORG Trust/I-ORG", "Peruvians/B-MISC"]
SENTENCES = [f"{a} {verb}/O {b} ./O" for a, verb, b in itertools.product(NAMES, ["met", "thanked", "left"], NAMES)]


def write(path, sentences):
    path.parent.mkdir(parents=True, exist_ok=True)
    blocks = [sentence.replace(" ", "\n").replace("/", " X X ") for sentence in sentences]
    path.write_text("\n\n".join(["-DOCSTART- -X- -X- O", *blocks]))
    return path


@pytest.fixture
def data(tmp_path):
    write_glove(tmp_path, ["met", "thanked", "left", "oslo", "."])
    for part, name in FILES.items():
        write(tmp_path / name, SENTENCES * 6 if part == "train" else SENTENCES[::3])
    return tmp_path


@pytest.fixture(scope="module")
def encoder(tmp_path_factory):
    folder, tokenizer = tmp_path_factory.mktemp("frozen"), Tokenizer.from_file(str(SHIPPED / "tokenizer.json"))
    PreTrainedTokenizerFast(tokenizer_object=tokenizer).save_pretrained(folder)
    torch.manual_seed(0)
    sizes = {"hidden_size": 8, "intermediate_size": 8, "num_hidden_layers": 1, "num_attention_heads": 1}
    BertModel(BertConfig(vocab_size=tokenizer.get_vocab_size(), **sizes)).save_pretrained(folder)
    return str(folder)


def test_the_quick_study_learns(data):
    printed, figures = run_study(command.main, data, "--quick")
    assert list(figures["test"]) == ["GloVe", "GloVe + skip"] and min(figures["test"].values()) > 90
    assert figures["score"] == figures["test"]["GloVe + skip"] and "89.80" in printed


def test_the_full_study_adds_a_seed_and_the_frozen_encoder(data, encoder, monkeypatch):
    for name in ("FULL", "CONTEXTUAL"):
        monkeypatch.setattr(command, name, replace(getattr(command, name), epochs=1))
    printed, figures = run_study(command.main, data, "--encoder", encoder)
    assert "| GloVe + skip | 2 |" in printed and "| contextual + skip | 1 |" in printed and "92.43" in printed
    next((data / "runs/conll").glob("*.safetensors")).unlink()
    assert run_study(command.main, data, "--encoder", encoder)[1]["test"] == figures["test"]
    assert len(list((data / "runs/conll").glob("*.safetensors"))) == 4


def test_each_word_has_its_own_features_whatever_the_batch(encoder):
    short, long = Sentence(["Quillington", "left"], [], "short"), Sentence(["a"] * 9, [], "long")
    alone = encode([short], encoder)["short"]
    assert alone.shape == (2, 8) and alone.any(1).all() and not torch.equal(*alone)
    torch.testing.assert_close(encode([long, short], encoder)["short"], alone, atol=0.01, rtol=0)


@pytest.mark.parametrize("first", "BI")
def test_entities_begin_with_either_prefix(tmp_path, first):
    text = f"New/{first}-LOC York/I-LOC Oslo/B-LOC Ada/{first}-PER and/O Bo/{first}-PER"
    (sentence,) = read_sentences(write(tmp_path / "file", [text]))
    assert sentence.spans == [(1, 0, 2), (1, 2, 3), (0, 3, 4), (0, 5, 6)]


def test_a_strange_tag_is_named_with_its_line(tmp_path):
    with pytest.raises(InputError, match="line 4, ends in 'B-DATE'"):
        read_sentences(write(tmp_path / "file", ["in/O May/B-DATE"]))
