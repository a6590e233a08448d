"""The words that an editor selects. Found without spaCy, which the web process never loads."""

import re
from bisect import bisect_left, bisect_right
from functools import lru_cache

from extractor.errors import InputError

_LETTER = r"[\w\u0300-\u036f]"
_JOINER = r"(?:['’\u00ad\u200b-\u200d\u2060\ufeff]|(?<=\d)[.,](?=\d))"
_EMOJI_PART = r"(?:[\ufe0f\u20e3\U0001f3fb-\U0001f3ff\U000e0020-\U000e007f]|\u200d\S)"
_WORD = re.compile(
    rf"(?:[^\W\d]\.){{2,}}(?!\w)|{_LETTER}+(?:{_JOINER}{_LETTER}+)*|[\U0001f1e6-\U0001f1ff]{{2}}|\S{_EMOJI_PART}*"
)


@lru_cache(maxsize=4)
def find_words(text: str) -> tuple[tuple[int, int], ...]:
    """Words, numbers, initials, emoji and single marks: every character but white space is in exactly one."""
    return tuple(match.span() for match in _WORD.finditer(text))


def snap(text: str, start: int, end: int) -> tuple[int, int]:
    """Widens a range to whole words and drops the white space at its ends."""
    if not 0 <= start < end <= len(text):
        raise InputError(f"A span needs 0 ≤ start < end ≤ {len(text)}, the length of the text.")
    words = find_words(text)
    first = bisect_right(words, start, key=lambda word: word[1])
    last = bisect_left(words, end, key=lambda word: word[0]) - 1
    if first > last:
        raise InputError("That span holds no words.")
    return words[first][0], words[last][1]
