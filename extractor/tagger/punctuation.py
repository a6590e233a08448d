"""Keeps a span's quotation marks and brackets in pairs, which the corpus does not, so that labels read cleanly."""

from collections.abc import Sequence

from extractor.tagger.scheme import WordSpan

PAIRS = (("“", "”"), ("(", ")"), ("[", "]"), ('"', '"'), ("‘", "’"), ("'", "'"))
BEFORE_CLOSING = {",", ".", "?", "!"}


def balanced(words: Sequence[str], span: WordSpan) -> WordSpan:
    """Drop a lone mark at the span's edge, or take in its partner if that lies just outside."""
    label, start, end = span
    for opening, closing in PAIRS:
        inside = [word for word in words[start:end] if word in (opening, closing)]
        if len(inside) % 2 == 0 or end - start == 1:
            continue
        after = end + (end < len(words) and words[end] in BEFORE_CLOSING)
        if words[start] == opening:
            start += 1
        elif inside[-1] == opening and after < len(words) and words[after] == closing:
            end = after + 1
        elif inside[0] == closing and start > 0 and words[start - 1] == opening:
            start -= 1
        elif words[end - 1] == closing and closing not in "’'":  # those also end possessives
            end -= 1
    return WordSpan(label, start, end)
