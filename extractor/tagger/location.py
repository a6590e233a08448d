"""Where the model in use lies. This module loads no torch."""

import os
from pathlib import Path

SHIPPED = Path(__file__).with_name("shipped")


def model_folder() -> Path:
    return Path(os.environ.get("INFOGRAPHIX_MODEL") or SHIPPED).expanduser()
