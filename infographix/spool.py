"""Kombu's filesystem transport, made safe against half-written files."""

import time
import uuid
from pathlib import Path
from typing import Any

from django.conf import settings
from kombu.transport import filesystem, virtual
from kombu.utils.json import dumps


def folder() -> Path:
    path: Path = settings.HOME / "spool"
    path.mkdir(exist_ok=True)
    return path


def options() -> dict[str, Any]:
    return {"data_folder_in": str(folder()), "data_folder_out": str(folder()), "polling_interval": 0.05}


def empty() -> None:
    """Loses nothing, since a message is only a wake-up."""
    for file in folder().iterdir():
        file.unlink(missing_ok=True)


class Channel(filesystem.Channel):
    # Without fanout, bindings stay in memory and need no control folder.
    supports_fanout = False
    get_table = virtual.Channel.get_table

    def _put(self, queue: str, payload: object, **kwargs: Any) -> None:  # type: ignore[override]
        name = f"{time.time_ns()}_{uuid.uuid4()}"
        draft = folder() / f"{name}.draft"
        draft.write_text(dumps(payload))
        draft.rename(draft.with_name(f"{name}.{queue}.msg"))


class Transport(filesystem.Transport):
    Channel = Channel
