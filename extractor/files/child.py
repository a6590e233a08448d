"""Runs one parser with bounded memory: the file on standard input, its text or a refusal on standard output."""

import sys
from contextlib import suppress
from importlib import import_module

from extractor import MAX_CHARACTERS
from extractor.errors import InputError
from extractor.files import REFUSED

MEMORY_LIMIT = 1 << 30


def limit_memory() -> None:
    with suppress(ImportError, ValueError, OSError):  # Windows has no such limit, and macOS may refuse it
        import resource

        resource.setrlimit(resource.RLIMIT_DATA, (MEMORY_LIMIT, MEMORY_LIMIT))


def parse(parser: str, data: bytes) -> str:
    module = import_module(f"extractor.files.{parser}")
    try:
        text: str = module.text_of(data)
    except InputError:
        raise
    except MemoryError:
        raise InputError("The file needs too much memory to read. Paste its text instead.") from None
    except Exception as error:  # on damaged input, parsers raise far more kinds of error than they document
        raise InputError(f"The file is corrupt, or is not {module.NAME}. Save it again, or paste its text.") from error
    if len(text) > MAX_CHARACTERS:
        raise InputError(f"The file is too long: it has over {MAX_CHARACTERS:,} characters. Split it into articles.")
    return text


def main() -> int:
    limit_memory()
    try:
        output, status = parse(sys.argv[1], sys.stdin.buffer.read()), 0
    except InputError as error:
        output, status = str(error), REFUSED
    sys.stdout.buffer.write(output.replace("\0", "").encode(errors="replace"))
    return status


if __name__ == "__main__":
    sys.exit(main())
