"""A frozen transformer in ELMo's place. It reads each sentence once, and the runs share what it made of them."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import torch
from safetensors.torch import save_file
from torch import Tensor
from transformers import AutoModel, AutoTokenizer
from transformers.utils import logging

from benchmarks.conll.data import Sentence
from benchmarks.study.tagging import Splits, padded
from benchmarks.study.trials import Result, Study
from extractor.errors import ModelError

BATCH = 32


@dataclass(frozen=True)
class Encoding:
    encoder: str
    sentences: int
    shard: int
    shards: int = 4  # so that several jobs can share the work, and a stop loses little
    seed: int = 0


def feature_files(study: Study, splits: Splits[Sentence], encoder: str) -> list[Path]:
    sentences = [sentence for part in splits for sentence in part]
    trials = [Encoding(encoder, len(sentences), shard) for shard in range(Encoding.shards)]
    files = {trial: study.place_of(trial, ".safetensors") for trial in trials}
    for trial, path in files.items():
        if not path.exists():
            study.place_of(trial, ".json").unlink(missing_ok=True)
    study.run(partial(_encode_shard, sentences, files), trials)
    return list(files.values())


def _encode_shard(sentences: Sequence[Sentence], files: dict[Encoding, Path], trial: Encoding) -> Result:
    save_file(encode(sentences[trial.shard :: trial.shards], trial.encoder), files[trial])
    return {}


@torch.no_grad()
def encode(sentences: Sequence[Sentence], name: str) -> dict[str, Tensor]:
    """For each sentence, [words, width]: the mean over a word's pieces and over the layers, as ELMo's mix begins."""
    logging.set_verbosity_error()
    logging.disable_progress_bar()
    try:
        tokenizer = AutoTokenizer.from_pretrained(name, add_prefix_space=True)
        encoder = AutoModel.from_pretrained(name, use_safetensors=True).float().eval()
    except (OSError, ValueError) as error:
        raise ModelError(f"Could not load the encoder {name}: {error}") from error
    pieces = [tokenizer(sentence.words, is_split_into_words=True, truncation=True)[0] for sentence in sentences]
    features = {}
    order = sorted(range(len(sentences)), key=lambda i: len(pieces[i]))
    for start in range(0, len(order), BATCH):
        batch = order[start : start + BATCH]
        ids, attention = padded(pieces[i].ids for i in batch), padded(pieces[i].attention_mask for i in batch)
        layers = encoder(ids, attention_mask=attention, output_hidden_states=True).hidden_states
        for i, mixed in zip(batch, torch.stack(layers).mean(0), strict=True):
            owners = torch.tensor([-1 if word is None else word for word in pieces[i].word_ids])
            pooling = owners == torch.arange(len(sentences[i].words))[:, None]
            features[sentences[i].key] = (
                pooling / pooling.sum(1, keepdim=True).clamp(min=1) @ mixed[: len(owners)]
            ).half()
    return features
