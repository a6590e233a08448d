"""Edits that rid a text of what word processors, PDFs and web pages leave in it."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache

Edit = tuple[int, int, str]  # start, end, and what goes in their place

SUPERSCRIPTS = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")
SOFT_HYPHENS = "\u00ad\x1f"
UNUSUAL = re.compile(rf"[{SOFT_HYPHENS}][ \t]?(?:\r\n|[\r\n])|\r\n|&nbsp;|\x1b\[[\d;]{{0,12}}m|[^\n -~]")
REPLACEMENTS = {
    **dict.fromkeys(("\r\n", "\r", "\x0b", "\x0c", "\x85", "\u2028"), "\n"),
    **dict.fromkeys("\u2010\u2011\x1e", "-"),  # Word writes a no-break hyphen as 0x1E
    **dict.fromkeys("\uf0b7\uf0a7\uf0d8\uf076\uf0fc", "•"),  # Word's bullets, from its symbol fonts
    **dict.fromkeys("■□▪▫▶►▸●○◆◇➢➤", "•"),
    **dict.fromkeys("\ufe0e\ufe0f\u20e3\ufffc\ufffd", ""),
    "&nbsp;": " ",
    "\u2029": "\n\n",
    "\u2012": "–",
    "\u2044": "/",
    "\u066a": "%",
}
RESPELLED = re.compile("[\ufb00-\ufb06\ufe50-\ufe6b\uff01-\uff5e\U0001d400-\U0001d7ff]")  # ligatures, wide, "bold"
PICTOGRAPH = re.compile("[\u2300-\u23ff\u25a0-\u27bf\u2b00-\u2bff\U0001f000-\U0001faff]")
ACCENTED = re.compile("[^\\W\\d_][\u0300-\u036f]{1,4}")

MARKS = re.compile(
    r"""
    [ ]?\[(?:\^?\d{1,3}(?:[,–-]\s?\d{1,3}){0,5}|(?:note|nb|n)\s\d{1,2}|[a-z]{1,15}\sneeded|edit)\](?!\()
    | (?<=[^\s\[])\[[a-z]\](?![a-z])
    | (?<![ \d(]m)(?<![ \d][kcm]m)(?<![ \d]ft)(?<=[^\s\d])[⁰¹²³⁴-⁹]{1,3}(?:,[⁰¹²³⁴-⁹]{1,3}){0,5}(?!/)
    | !?\[(?=[^\[\]\n]{1,200}\]\(https?://) | \]\(https?://[^\s)]{1,300}\)
    | (?<=\S)(?<![ (]A)[*†‡]{1,3}(?!\w)
    | (?<![\w*])\*{1,3}(?=[\w<~])
    """,
    re.VERBOSE | re.IGNORECASE,
)
SPACES = re.compile(r" {2,}\n? *| \n *|\n +|\A ")


def plain_characters(text: str) -> Iterator[Edit]:
    for match in UNUSUAL.finditer(text):
        if (plain := _plain(match[0])) != match[0]:
            yield *match.span(), plain


@lru_cache(maxsize=4096)
def _plain(character: str) -> str:
    if character in REPLACEMENTS:
        return REPLACEMENTS[character]
    if character[0] in SOFT_HYPHENS + "\x1b":  # an escape starts a terminal's colour code
        return ""
    if character.isspace():
        return " "
    if unicodedata.category(character) in ("Cc", "Cf", "Cs", "Co"):
        return ""
    if RESPELLED.match(character):
        return unicodedata.normalize("NFKC", character)
    return " " if PICTOGRAPH.match(character) else character


def composed_accents(text: str) -> Iterator[Edit]:
    for match in ACCENTED.finditer(text):
        yield *match.span(), unicodedata.normalize("NFC", match[0])


def without_marks(text: str) -> Iterator[Edit]:
    """Drops footnote marks and Markdown's emphasis and links, but not "km²" or the grade "A*"."""
    for match in MARKS.finditer(text):
        yield *match.span(), ""


def single_spaces(text: str) -> Iterator[Edit]:
    for match in SPACES.finditer(text):
        yield *match.span(), "\n" if "\n" in match[0] else " " if match.start() else ""
