import pytest
import torch
from tokenizers import Tokenizer
from transformers import BertConfig, BertModel, PreTrainedTokenizerFast

from extractor.tagger.location import SHIPPED
from extractor.training.corpus import OWN_CORPUS, load_corpus
from extractor.training.recipe import Recipe
from extractor.training.runs import train


@pytest.fixture(scope="session")
def passages():
    return load_corpus(OWN_CORPUS)[::40]


@pytest.fixture(scope="session")
def recipe(tmp_path_factory):
    """Trains a tiny encoder that has learned nothing, from a folder."""
    folder = tmp_path_factory.mktemp("encoder")
    tokenizer = Tokenizer.from_file(str(SHIPPED / "tokenizer.json"))
    torch.manual_seed(0)
    sizes = {"hidden_size": 32, "intermediate_size": 32, "num_hidden_layers": 1, "num_attention_heads": 2}
    BertModel(BertConfig(vocab_size=tokenizer.get_vocab_size(), **sizes)).save_pretrained(folder)
    PreTrainedTokenizerFast(tokenizer_object=tokenizer).save_pretrained(folder)
    return Recipe(encoder=str(folder), epochs=2, batch_figures=12)


@pytest.fixture(scope="session")
def trained(tmp_path_factory, passages, recipe):
    folder = tmp_path_factory.mktemp("trained") / "model"
    assert train(passages, folder, recipe, None, print)
    return folder
