"""A Word document, with its tracked changes accepted."""

from collections.abc import Iterator
from io import BytesIO
from typing import Any
from zipfile import ZipFile

import docx

from extractor.errors import InputError
from extractor.reading.characters import SUPERSCRIPTS

NAME = "a Word document"
MAX_UNPACKED = 200_000_000
MAX_MARKUP = 25_000_000  # parsed, it can take over twenty times as much memory
OLD_CONTAINER = b"\xd0\xcf\x11\xe0"  # holds both the .doc format and every password-protected document
# Text boxes are stored twice, and stand outside the flow of the text.
SHOWN = "not(ancestor::w:txbxContent or ancestor::w:del or ancestor::w:moveFrom)"


def text_of(data: bytes) -> str:
    if data.startswith(OLD_CONTAINER):
        if "EncryptedPackage".encode("utf-16-le") in data:
            raise InputError("The Word document is encrypted. Save a copy without its password.")
        raise InputError("The file is in Word's old .doc format. Save it as .docx.")
    members = ZipFile(BytesIO(data)).infolist()
    markup = sum(member.file_size for member in members if member.filename.endswith(".xml"))
    if markup > MAX_MARKUP or sum(member.file_size for member in members) > MAX_UNPACKED:
        raise InputError("The Word document is too large: it unpacks to far more than an article, as a zip bomb would.")
    body = docx.Document(BytesIO(data)).element.body
    blocks = body.xpath(f"(.//w:p | .//w:tr)[not(ancestor::w:tr)][{SHOWN}]")
    lines = ("\t".join(filter(None, _paragraphs(block))) for block in blocks)
    return "\n\n".join(line for line in lines if line.strip())


def _paragraphs(block: Any) -> Iterator[str]:
    """The one paragraph, or those of a table's row."""
    for paragraph in block.xpath(f"descendant-or-self::w:p[{SHOWN}]"):
        runs = paragraph.xpath(f".//w:r[{SHOWN}][not(w:rPr/w:vanish[not(@w:val='0' or @w:val='false')])]")
        text = "".join(run.text.translate(SUPERSCRIPTS) if _is_raised(run) else run.text for run in runs)
        is_listed = paragraph.xpath("w:pPr/w:numPr | w:pPr/w:pStyle[starts-with(@w:val, 'ListBullet')]")
        yield f"• {text}" if is_listed and text else text


def _is_raised(run: Any) -> bool:
    return bool(run.xpath("w:rPr/w:vertAlign[@w:val='superscript']"))
