"""Ways of placing labels that several forms use."""

import re
from collections.abc import Iterable, Sequence

from infographix.charts.marks import Box, Drawing
from infographix.charts.themes import Theme
from infographix.charts.typesetting import LABEL, Block, printable, typeset

SWATCH = 11
LABEL_GAP = 12

_QUALIFIER = re.compile(
    r"((?:(?:just|well|only|a|little|slightly|far|no|not|quite|more|less|fewer|than|over|under|above|below|about|around"
    r"|nearly|almost|roughly|approximately|some|at|least|most|up|close|to|an|estimated|barely|as|many|much|few"
    r"|upwards|of|short|shy|in|excess) )+)(.+)",
    re.IGNORECASE,
)


def split_printed(printed: str) -> tuple[str, str]:
    """The qualifier and the figure: "More than" and "a third"."""
    printed = printable(printed)
    found = _QUALIFIER.fullmatch(printed)
    if not found:
        return "", printed
    words = found[1].split()
    article = [words.pop()] if words[-1].lower() in ("a", "an") else []
    return " ".join(words), " ".join([*article, found[2]])


def spread(wanted: Sequence[float], sizes: Sequence[float], least: float = -1e6, most: float = 1e6) -> list[float]:
    """Centres as near to `wanted` as they can be with no overlap. Too many for the room run on past `most`."""
    clusters: list[tuple[float, list[int]]] = []  # where each starts, and who is in it
    for index in sorted(range(len(wanted)), key=lambda index: wanted[index]):
        members = [index]
        while True:
            offset, starts = 0.0, []
            for member in members:
                starts.append(wanted[member] - sizes[member] / 2 - offset)
                offset += sizes[member]
            start = max(least, min(sum(starts) / len(starts), most - offset))
            if not clusters or clusters[-1][0] + sum(sizes[member] for member in clusters[-1][1]) <= start:
                break
            members = clusters.pop()[1] + members
        clusters.append((start, members))
    centres = [0.0] * len(wanted)
    for start, members in clusters:
        for member in members:
            centres[member] = start + sizes[member] / 2
            start += sizes[member]
    return centres


def key(entries: Iterable[tuple[str, str]], theme: Theme, width: float, size: float = LABEL - 1) -> Drawing:
    """Swatches with their words, flowing in the order of the marks. For labels that cannot sit on their marks."""
    drawing, x, top = Drawing(), 0.0, 0.0
    for words, colour in entries:
        block = typeset(words, theme.regular, size, width - SWATCH - 5)
        if x and x + SWATCH + 5 + block.width > width:
            x, top = 0, drawing.height + 3
        drawing.marks.append(Box(x, top + (block.leading - SWATCH) / 2, SWATCH, SWATCH, colour))
        drawing.marks.append(block.at(x + SWATCH + 5, top, theme.ink))
        drawing.height = max(drawing.height, top + block.height)
        x += SWATCH + 5 + block.width + 14 if len(block.lines) < 2 else width
    return drawing


def label_column(labels: Iterable[tuple[str, bool]], theme: Theme, width: float) -> float | None:
    """How wide a column the labels (and whether each is bold) need beside their bars. None puts them above."""
    room = width * (0.38 if width >= 480 else 0.32)
    blocks = [row_label(words, bold, theme, room) for words, bold in labels]
    if not all(block.fits(2 if width >= 480 else 1) for block in blocks):
        return None
    widest = max(block.width for block in blocks)
    return widest and widest + LABEL_GAP


def label_room(column: float | None, width: float) -> float:
    return width if column is None else max(column - LABEL_GAP + 1, 1)


def row_label(words: str, bold: bool, theme: Theme, width: float) -> Block:
    return typeset(words, theme.bold if bold else theme.regular, LABEL, width, 1.22)
