"""A run's weights and optimiser state in one safetensors file."""

import time
from collections import defaultdict
from pathlib import Path

from safetensors import SafetensorError, safe_open
from safetensors.torch import load_file, save_file
from torch import Tensor, nn
from torch.optim import Optimizer

from extractor.errors import InputError

INTERVAL_SECONDS = 300


class Checkpoint:
    """`fingerprint` names the data and settings, so that one run never resumes from another's file."""

    def __init__(self, path: Path, fingerprint: str) -> None:
        self.path, self.fingerprint = path, fingerprint
        self.saved_at = time.monotonic()

    def is_due(self) -> bool:
        return time.monotonic() - self.saved_at > INTERVAL_SECONDS

    def save(self, model: nn.Module, optimiser: Optimizer, step: int) -> None:
        tensors = {f"model/{name}": tensor.contiguous() for name, tensor in model.state_dict().items()}
        for index, state in optimiser.state_dict()["state"].items():
            tensors |= {f"{index}/{name}": tensor for name, tensor in state.items()}
        self.path.parent.mkdir(parents=True, exist_ok=True)
        partial = self.path.with_name(f"{self.path.name}.partial")
        save_file(tensors, partial, metadata={"step": str(step), "fingerprint": self.fingerprint})
        partial.replace(self.path)
        self.saved_at = time.monotonic()

    def restore(self, model: nn.Module, optimiser: Optimizer) -> int:
        """Load the checkpoint if there is one, and give the number of steps already taken."""
        if not self.path.exists():
            return 0
        try:
            with safe_open(self.path, "pt") as file:
                metadata = file.metadata() or {}
        except SafetensorError as error:
            raise InputError(f"The checkpoint {self.path} is corrupt. Delete it to start again.") from error
        if metadata.get("fingerprint") != self.fingerprint:
            raise InputError(f"{self.path} is from a run with other data or settings. Delete it to start again.")
        sections: dict[str, dict[str, Tensor]] = defaultdict(dict)
        for key, tensor in load_file(self.path).items():
            section, name = key.split("/")
            sections[section][name] = tensor
        model.load_state_dict(sections.pop("model"))
        state = {int(index): tensors for index, tensors in sections.items()}
        optimiser.load_state_dict({**optimiser.state_dict(), "state": state})
        return int(metadata["step"])
