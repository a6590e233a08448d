"""Tells a line that was merely wrapped from one that ends a paragraph, a headline or an item of a list."""

import re
from collections.abc import Iterator
from itertools import pairwise
from statistics import median

from extractor.reading.characters import Edit

BULLET = re.compile(r"(?:[•◦‣⁃·∙→]|[-–—*+>](?= )|#{1,6}(?= )|\(?(?:\d{1,2}|[a-z])\)(?= )|\d{1,2}\.(?= )) ?")


def unwrapped(text: str) -> Iterator[Edit]:
    """Joins wrapped lines and the words split across them."""
    breaks = [(a, b) for a, b in pairwise(re.finditer(r".+", text)) if b.start() == a.end() + 1]
    widths = [len(a[0]) for a, b in breaks if b[0][0].islower()]
    width = median(widths) if widths else 10**6
    for line, following in breaks:
        at = line.end()
        if re.search(r"[^\W\d]-$", line[0][-2:]) and following[0][0].isalpha():
            yield at - 1, at + 1, ""
        elif not BULLET.match(following[0]) and (following[0][0].islower() or len(line[0]) > 0.8 * width):
            yield at, at + 1, " "
