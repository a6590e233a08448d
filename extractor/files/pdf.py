"""The text of a PDF, less its running heads and page numbers."""

import re
from collections import Counter
from collections.abc import Sequence
from io import BytesIO

from pypdf import PageObject, PdfReader

from extractor import MAX_CHARACTERS
from extractor.errors import InputError

NAME = "a PDF"
NOT_READ = "Pages of the PDF that are pictures, and were not read: "
STAMP_LENGTH = 40  # a scanner may add this many characters of its own to a page


def text_of(data: bytes) -> str:
    reader = PdfReader(BytesIO(data))
    if reader.is_encrypted and not reader.decrypt(""):  # one that only forbids editing opens with no password
        raise InputError("The PDF is encrypted. Save a copy without its password.")
    pages: list[list[str]] = []
    length = 0
    for page in reader.pages:
        text = page.extract_text().strip()
        pages.append([line.strip() for line in text.splitlines()])
        if (length := length + len(text)) > 2 * MAX_CHARACTERS:  # too long, even without its running heads
            break
    text = "\n".join(line for lines in _without_running_heads(pages) for line in lines)
    if not text.strip() or _is_scanned(reader.pages[: len(pages)], text):
        raise InputError("The PDF has no text to read: it seems to be scanned. Run it through OCR, or paste its text.")
    scanned = [str(at + 1) for at, lines in enumerate(pages) if _is_scanned([reader.pages[at]], " ".join(lines))]
    return f"{text}\n\n{NOT_READ}{', '.join(scanned)}." if scanned else text


def _is_scanned(pages: Sequence[PageObject], text: str) -> bool:
    return len(text) <= STAMP_LENGTH * len(pages) and "%" not in text and any(page.images.keys() for page in pages)


def _without_running_heads(pages: list[list[str]]) -> list[list[str]]:
    """They would otherwise land in the middle of a sentence that runs over the page."""
    edges = Counter(shape for lines in pages for shape in {_shape(line) for line in lines[:2] + lines[-2:]})
    repeated = {shape for shape, count in edges.items() if count >= max(2, len(pages) / 2)}
    heads = {shape for shape in repeated if not re.search(r"%|per ?cent|[a-z]\.$", shape)} | {"0"}
    return [
        [line for at, line in enumerate(lines) if 2 <= at < len(lines) - 2 or _shape(line) not in heads]
        for lines in pages
    ]


def _shape(line: str) -> str:
    return re.sub(r"\d+", "0", line)
