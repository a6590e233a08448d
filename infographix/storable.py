import re

_SURROGATE = re.compile("[\ud800-\udfff]")


def storable(text: str) -> str:
    """Replaces what no database can hold (NUL, half a surrogate pair) one for one, so that offsets stay true."""
    return _SURROGATE.sub("\ufffd", text.replace("\0", " "))


def one_line(text: str, limit: int) -> str:
    line = " ".join(storable(text).split())
    return line if len(line) <= limit else line[: limit - 1].rsplit(" ", 1)[0] + "…"
