"""The article in a file. Parsers run in a child process with limits, since a small file can ask for endless work."""

import os
import subprocess
import sys
from pathlib import Path, PurePath

from extractor.errors import InputError
from extractor.files.plain import plain_text

__all__ = ["MAX_BYTES", "SUFFIXES", "read_article"]

MAX_BYTES = 20_000_000
TIME_LIMIT = 30  # seconds
REFUSED = 3  # the child's exit status when its output is a message for the user

PARSERS = {
    ".md": "markdown",
    ".markdown": "markdown",
    ".html": "web_page",
    ".htm": "web_page",
    ".docx": "word",
    ".pdf": "pdf",
}
SUFFIXES = (".txt", *PARSERS)


def read_article(data: bytes, name: str) -> str:
    """The text of the file called `name`, whose suffix gives its type; a name with none is plain text.

    Raises `InputError`, naming the cause, if the file cannot be read.
    """
    suffix = PurePath(name).suffix.lower() or ".txt"
    if suffix not in SUFFIXES:
        raise InputError(
            f"“{suffix[:20]}” files are not supported. Save it as .txt, .md, .html, .docx or .pdf, or paste its text."
        )
    if len(data) > MAX_BYTES:
        raise InputError(f"The file is too large: the limit is {MAX_BYTES // 1_000_000} MB. Paste its text instead.")
    text = _parsed(data, PARSERS[suffix]) if data and suffix in PARSERS else plain_text(data)
    if not text.strip():
        raise InputError("The file is empty: it holds no text.")
    return text


def _parsed(data: bytes, parser: str) -> str:
    # -P keeps the working directory, where the user's own files may lie, off the import path.
    command = [sys.executable, "-P", "-m", "extractor.files.child", parser]
    path = os.pathsep.join(
        filter(None, (*os.environ.get("PYTHONPATH", "").split(os.pathsep), str(Path(__file__).parents[2])))
    )
    try:
        child = subprocess.run(
            command, input=data, capture_output=True, timeout=TIME_LIMIT, env={**os.environ, "PYTHONPATH": path}
        )
    except subprocess.TimeoutExpired:
        raise InputError(f"The file took over {TIME_LIMIT} seconds to read. Paste its text instead.") from None
    if child.returncode == REFUSED:
        raise InputError(child.stdout.decode())
    if child.returncode:
        cause = RuntimeError(child.stderr.decode(errors="replace")[-2000:])
        raise InputError("The file's reader stopped unexpectedly. Paste its text instead.") from cause
    return child.stdout.decode()
