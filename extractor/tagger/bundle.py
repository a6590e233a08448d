"""A model on disk: int8 weights in safetensors, the tokenizer and a JSON card. Nothing in it is executed."""

import hashlib
import json
from dataclasses import asdict, dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import safetensors.torch
from tokenizers import Tokenizer
from torch import Tensor
from transformers import AutoConfig, AutoModel

from extractor.errors import InputError, ModelError
from extractor.tagger.confidence import Calibration
from extractor.tagger.frozen_encoder import as_int8
from extractor.tagger.network import Network, Sizes

FORMAT = 1
CARD, WEIGHTS, TOKENIZER = "card.json", "weights.safetensors", "tokenizer.json"
SCALE = ".scale"
REMEDY = "Restore it, or point INFOGRAPHIX_MODEL at a folder that `infographix train` wrote."


@dataclass
class Bundle:
    network: Network
    tokenizer: Tokenizer
    calibration: Calibration = field(default_factory=Calibration)
    about: dict[str, Any] = field(default_factory=dict)  # how it was trained, and on whose text


def check_replaceable(folder: Path) -> None:
    """Saving replaces the whole folder, which must therefore hold nothing but a model."""
    if folder.is_file() or {path.name for path in folder.glob("*")} - {CARD, WEIGHTS, TOKENIZER}:
        raise InputError(f"{folder} holds something other than a model. Name a new or empty folder.")


def save_bundle(bundle: Bundle, folder: Path) -> None:
    """Write beside `folder` and then swap, so that a crash never leaves half a model in its place."""
    check_replaceable(folder)
    files = {
        WEIGHTS: safetensors.torch.save(_quantised(bundle.network.state_dict())),
        TOKENIZER: bundle.tokenizer.to_str().encode(),
    }
    encoder = bundle.network.encoder.config.to_diff_dict()
    card = {
        "format": FORMAT,
        "about": bundle.about,
        "sizes": asdict(bundle.network.sizes),
        "calibration": asdict(bundle.calibration),
        "encoder": {name: value for name, value in encoder.items() if not name.startswith("_")},
        "sha256": {name: hashlib.sha256(content).hexdigest() for name, content in files.items()},
    }
    files[CARD] = json.dumps(card, indent=2).encode() + b"\n"
    folder.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=folder.parent, prefix=f"{folder.name}.") as scratch:
        fresh = Path(scratch, "new")
        fresh.mkdir()
        for name, content in files.items():
            (fresh / name).write_bytes(content)
        if folder.exists():
            folder.rename(Path(scratch, "old"))
        fresh.rename(folder)


def load_bundle(folder: Path) -> Bundle:
    try:
        card = json.loads((folder / CARD).read_bytes())
        if card["format"] != FORMAT:
            raise ModelError(f"The model in {folder} has format {card['format']}; upgrade Infographix to use it.")
        files = {name: (folder / name).read_bytes() for name in (WEIGHTS, TOKENIZER)}
        for name, content in files.items():
            if hashlib.sha256(content).hexdigest() != card["sha256"][name]:
                raise ValueError(f"{name} does not match its checksum")
        encoder = AutoModel.from_config(AutoConfig.for_model(**card["encoder"]), add_pooling_layer=False)
        network = Network(encoder, Sizes(**card["sizes"]))
        _restore(network, safetensors.torch.load(files.pop(WEIGHTS)))
        tokenizer = Tokenizer.from_str(files[TOKENIZER].decode())
        return Bundle(network.eval(), tokenizer, Calibration(**card["calibration"]), card["about"])
    except (FileNotFoundError, NotADirectoryError) as error:
        raise ModelError(f"The model is missing: there is no {error.filename}. {REMEDY}") from error
    except (OSError, ValueError, KeyError, TypeError, RuntimeError) as error:
        raise ModelError(f"The model in {folder} is corrupt ({error}). {REMEDY}") from error


def load_frozen(folder: Path) -> Bundle:
    """The bundle as it tags users' text."""
    bundle = load_bundle(folder)
    bundle.network.freeze()
    return bundle


def _quantised(weights: dict[str, Tensor]) -> dict[str, Tensor]:
    """The encoder's matrices as int8 with a scale for each row; the small rest as it is."""
    stored = {}
    for name, tensor in weights.items():
        tensor = tensor.cpu().contiguous()
        if name.startswith("encoder.") and tensor.dim() == 2:
            tensor, stored[name + SCALE] = as_int8(tensor)
        stored[name] = tensor
    return stored


def _restore(network: Network, stored: dict[str, Tensor]) -> None:
    """Scales in place, so that the weights are never in memory twice."""
    scales = {name.removesuffix(SCALE): stored.pop(name) for name in list(stored) if name.endswith(SCALE)}
    network.load_state_dict(stored)
    weights = network.state_dict()
    for name, scale in scales.items():
        weights[name].mul_(scale)
