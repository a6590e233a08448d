"""Markdown as its reader would see it: no marks, addresses, code or front matter."""

import re
from collections.abc import Iterator

from markdown_it import MarkdownIt
from markdown_it.token import Token

from extractor.files.plain import plain_text

NAME = "Markdown"
FRONT_MATTER = re.compile(r"\A---\r?\n\w+:.{0,5000}?\n---\r?\n", re.DOTALL)
MARKS = {"list_item_open": "• ", "paragraph_close": "\n\n", "heading_close": "\n\n", "tr_close": "\n\n"}


def text_of(data: bytes) -> str:
    tokens = MarkdownIt().enable(["table", "strikethrough"]).parse(FRONT_MATTER.sub("", plain_text(data)))
    return "".join(map(_block, tokens)).replace("\t\n", "\n").strip()


def _block(token: Token) -> str:
    if token.type in ("th_close", "td_close"):
        return "\t"
    if token.type == "code_block":  # more often an indented paragraph than code; fenced code is left out
        return token.content + "\n"
    if token.type == "html_block":
        return re.sub(r"<!--.*?-->|<[^<>]*>", "", token.content, flags=re.DOTALL).strip() + "\n\n"
    return "".join(_inline(token.children)) if token.children else MARKS.get(token.type, "")


def _inline(tokens: list[Token]) -> Iterator[str]:
    is_struck_out = False
    for token in tokens:
        if token.tag == "s":
            is_struck_out = token.type == "s_open"
        elif token.type in ("text", "code_inline") and not is_struck_out:
            yield token.content
        elif token.type in ("softbreak", "hardbreak"):
            yield "\n"
