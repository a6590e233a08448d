"""The explainer on disk: half-precision weights in safetensors, and a JSON card with its vocabulary."""

import hashlib
import json
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

import safetensors.torch

from extractor.errors import ModelError
from extractor.jumper.encoder import Sizes
from extractor.jumper.figures import KIND
from extractor.jumper.network import Jumper

FORMAT = 1
SHIPPED = Path(__file__).with_name("shipped")
CARD, WEIGHTS = "jumper.json", "jumper.safetensors"


@dataclass(frozen=True)
class Explainer:
    jumper: Jumper  # with the one slot KIND
    rows: dict[str, int]  # of its word vectors, from 1
    about: dict[str, Any]  # how it was trained, and on whose text


def save_explainer(explainer: Explainer, folder: Path) -> None:
    weights = safetensors.torch.save({name: tensor.half() for name, tensor in explainer.jumper.state_dict().items()})
    card = {
        "format": FORMAT,
        "about": explainer.about,
        "sizes": asdict(explainer.jumper.sizes),
        "sha256": hashlib.sha256(weights).hexdigest(),
        "words": " ".join(sorted(explainer.rows, key=explainer.rows.__getitem__)),
    }
    folder.mkdir(parents=True, exist_ok=True)
    (folder / WEIGHTS).write_bytes(weights)
    (folder / CARD).write_text(json.dumps(card, indent=2) + "\n")


def load_explainer(folder: Path) -> Explainer:
    try:
        card, content = json.loads((folder / CARD).read_bytes()), (folder / WEIGHTS).read_bytes()
        if card["format"] != FORMAT:
            raise ValueError(f"its format is {card['format']}, not {FORMAT}")
        if hashlib.sha256(content).hexdigest() != card["sha256"]:
            raise ValueError(f"{WEIGHTS} does not match its checksum")
        weights = safetensors.torch.load(content)
        jumper = Jumper(weights["embed.words.weight"].float(), [KIND], Sizes(**card["sizes"]))
        jumper.load_state_dict(weights)
        rows = {word: row for row, word in enumerate(card["words"].split(), start=1)}
        return Explainer(jumper.eval(), rows, card["about"])
    except (OSError, ValueError, KeyError, TypeError, RuntimeError) as error:
        raise ModelError(f"The JUMPER model in {folder} is missing or corrupt ({error}). Restore it.") from error
