"""The article of a saved web page, without its menus. Nothing is fetched."""

import trafilatura

from extractor.errors import InputError
from extractor.files.plain import plain_text
from extractor.reading.characters import SUPERSCRIPTS

NAME = "a web page"
NO_ARTICLE = "No article was found in the web page. Paste its text instead."
FURNITURE = "//nav | //aside | //footer | //*[@role='navigation'] | //*[@hidden] | //del | //s | //sup[a] | //a/sup"


def text_of(data: bytes) -> str:
    page = trafilatura.load_html(f"<html>{plain_text(data)}</html>")  # the tags let a mere fragment pass
    if page is None:
        raise InputError(NO_ARTICLE)
    for element in page.xpath(FURNITURE):
        element.drop_tree()
    for raised in page.iter("sup"):  # or a footnote mark would join the number before it
        raised.text = (raised.text or "").translate(SUPERSCRIPTS)
    headlines = [" ".join(heading.text_content().split()) for heading in page.iter("h1")]
    text = trafilatura.extract(page, include_comments=False, favor_recall=True)
    if not text:
        raise InputError(NO_ARTICLE)
    lines = [line.strip() for line in text.splitlines()]
    if len(headlines) == 1 and headlines[0] not in lines:  # it often stands outside the article's body
        lines.insert(0, headlines[0])
    return "\n\n".join(filter(None, lines))
