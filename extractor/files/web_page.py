"""The article of a saved web page, without its menus. Nothing is fetched."""

import trafilatura

from extractor.errors import InputError
from extractor.files.plain import plain_text
from extractor.reading.characters import SUPERSCRIPTS

NAME = "a web page"
FURNITURE = "//nav | //aside | //footer | //*[@role='navigation'] | //*[@hidden] | //del | //s | //sup[a] | //a/sup"


def text_of(data: bytes) -> str:
    page = trafilatura.load_html(f"<html>{plain_text(data)}</html>")
    if page is None:
        raise InputError("No article was found in the web page. Paste its text instead.")
    for element in page.xpath(FURNITURE):
        element.drop_tree()
    for raised in page.iter("sup"):  # or a footnote mark would join the number before it
        raised.text = (raised.text or "").translate(SUPERSCRIPTS)
    text = trafilatura.extract(page, include_comments=False, favor_recall=True)
    if not text:
        raise InputError("No article was found in the web page. Paste its text instead.")
    return "\n\n".join(line.strip() for line in text.splitlines() if line.strip())
