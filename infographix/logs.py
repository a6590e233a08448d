"""Logs that hold no article text."""

import logging
import traceback
from typing import Any


class PrivateFormatter(logging.Formatter):
    """Gives an exception's type and frames but not its message, which may quote unpublished copy."""

    def __init__(self, reveal: bool = False) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")
        self.reveal = reveal

    def format(self, record: logging.LogRecord) -> str:
        record.exc_text = None  # another handler may have cached the full text
        return super().format(record)

    def formatException(self, ei: Any) -> str:
        if self.reveal:
            return super().formatException(ei)
        lines: list[str] = []
        error, seen = ei[1], set()
        while error is not None and id(error) not in seen:
            seen.add(id(error))
            lines[:0] = [*traceback.format_tb(error.__traceback__), f"{type(error).__qualname__} (message withheld)\n"]
            error = error.__cause__ or error.__context__
        return "Traceback (most recent call last):\n" + "".join(lines).rstrip()
