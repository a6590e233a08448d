import subprocess
import sys
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

import docx
import pytest
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
from pypdf import PdfWriter
from pypdf.generic import DecodedStreamObject, DictionaryObject, NameObject

from extractor import files
from extractor.errors import InputError
from extractor.files import MAX_BYTES, read_article
from extractor.reading.cleaning import clean

TEXT = "“Nearly 45%” of cafés – about ½ – don’t charge £3.\r\n"
BODY = (
    "Some 45% of cafés close on Mondays, according to a survey of owners that was published by the town council. "
    "Owners blamed rents, the price of coffee and the slow return of office workers to the centre of the town."
)


def saved(write):
    file = BytesIO()
    write(file)
    return file.getvalue()


def names(**entries):
    return DictionaryObject(
        {
            NameObject(f"/{key}"): NameObject(value) if isinstance(value, str) else value
            for key, value in entries.items()
        }
    )


def pdf_of(*pages, drawing=""):
    writer = PdfWriter()
    for lines in pages:
        page = writer.add_blank_page(600, 800)
        page[NameObject("/Resources")] = names(
            Font=names(F=names(Type="/Font", Subtype="/Type1", BaseFont="/Helvetica"))
        )
        content = DecodedStreamObject()
        content.set_data(
            f"{drawing} BT /F 12 Tf 14 TL 50 750 Td {''.join(f'({line}) Tj T* ' for line in lines)}ET".encode()
        )
        page.replace_contents(content)
    return writer


def locked(password):
    writer = pdf_of(["Some 45% of homes are damp."])
    writer.encrypt(password, "owner", algorithm="AES-256")
    return saved(writer.write)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("name", ["a.txt", "A.TXT", "-"])
def test_plain_text_is_read_unchanged(encoding, name):
    assert read_article(TEXT.encode(encoding), name) == TEXT


def test_a_stray_nul_is_dropped():
    assert read_article(b"45% agree.\0", "a.txt") == "45% agree."


def test_a_web_page_keeps_a_headline_that_stands_outside_its_article():
    page = f"<html><body><h1>Cafés rest</h1><article><p>{BODY}</p><p>{BODY[::-1]}</p></article></body></html>"
    assert read_article(page.encode(), "a.htm").startswith("Cafés rest\n\nSome 45%")


def test_markdown_loses_its_marks():
    source = (
        "---\ntitle: 9% off\n---\n# Café poll\n\n**45%** of [owners](https://example.org/a%20b) ~~50%~~ agree.\n\n"
        "- 30% rent\n\n```\nwidth: 100%\n```\n\n| Town | Share |\n|---|---|\n| Hull | 12% |\n"
    )
    assert read_article(source.encode("utf-16"), "a.md") == (
        "Café poll\n\n45% of owners  agree.\n\n• 30% rent\n\nTown\tShare\n\nHull\t12%"
    )


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1252"])
def test_a_web_page_gives_its_article_without_the_menus(encoding):
    page = f"""<!DOCTYPE html><html><head><title>News</title><style>p {{width: 100%}}</style></head><body>
    <nav><a href="/">Home</a> <a href="/sale">50% off</a></nav>
    <article><h1>Cafés rest</h1><p>{BODY}</p><p>In all, 12%<sup>3</sup> of
    <b>bars</b><sup><a href="#n">4</a></sup> do too.</p><ul><li>30% rent</li><li>9% own</li></ul></article>
    <footer>We are 100% reader-funded.</footer></body></html>"""
    assert clean(read_article(page.encode(encoding), "a.html")).text.split("\n\n") == [
        "Cafés rest",
        BODY,
        "In all, 12% of bars do too.",
        "- 30% rent",
        "- 9% own",
    ]


def test_a_word_document_is_read_in_order_with_its_changes_accepted():
    document = docx.Document()
    document.add_heading("Café poll")
    paragraph = document.add_paragraph("Some ")
    paragraph._p.append(parse_xml(f"<w:del {nsdecls('w')}><w:r><w:delText>54%</w:delText></w:r></w:del>"))
    paragraph._p.append(parse_xml(f"<w:ins {nsdecls('w')}><w:r><w:t>45%</w:t></w:r></w:ins>"))
    paragraph.add_run("2").font.superscript = True
    paragraph.add_run(" (check 60%)").font.hidden = True
    paragraph.add_run(" agree.")
    row = document.add_table(1, 2).rows[0]
    row.cells[0].text, row.cells[1].text = "Hull", "12%"
    document.add_paragraph("30% rent", style="List Bullet")
    assert read_article(saved(document.save), "a.docx") == "Café poll\n\nSome 45%² agree.\n\nHull\t12%\n\n• 30% rent"


def test_a_pdf_sentence_runs_over_the_page():
    writer = pdf_of(["Housing report", "Some 37 per cent of house-", "1"], ["Housing report", "holds are damp.", "2"])
    assert clean(read_article(saved(writer.write), "a.pdf")).text == "Some 37 per cent of households are damp."


def test_a_partly_scanned_pdf_names_the_pages_that_were_not_read():
    writer = pdf_of([], [BODY], ["Copy 1"], drawing=PICTURE)
    writer.add_blank_page()
    text = read_article(saved(writer.write), "a.pdf")
    assert "Owners blamed rents" in text and text.endswith("were not read: 1, 3.")


def test_a_pdf_that_only_forbids_editing_is_read():
    assert read_article(locked(""), "a.pdf") == "Some 45% of homes are damp."


def zip_bomb(file):
    with ZipFile(file, "w", ZIP_DEFLATED, compresslevel=1) as archive, archive.open("word/document.xml", "w") as member:
        for _ in range(26):
            member.write(bytes(1_000_000))


PICTURE = "BI /W 1 /H 1 /BPC 8 /CS /G ID x EI"
OLD_WORD = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"
REFUSALS = {
    "unknown type": ("a.pages", lambda: b"45%", "“.pages” files are not supported"),
    "oversized": ("a.txt", lambda: bytes(MAX_BYTES + 1), "too large: the limit is 20 MB"),
    "empty": ("a.pdf", lambda: b"", "empty"),
    "blank": ("a.docx", lambda: saved(docx.Document().save), "empty"),
    "binary": ("a.txt", lambda: b"\x89PNG\r\n\x1a\n\0\0", "not plain text"),
    "cut-off UTF-16": ("a.txt", lambda: TEXT.encode("utf-16")[:-1], "corrupt"),
    "misnamed": ("a.txt", lambda: saved(pdf_of(["45%"]).write), "not plain text"),
    "too long": ("a.md", lambda: b"word " * 41_000, "over 200,000 characters"),
    "no article": ("a.html", lambda: b"<html><body><nav>Home</nav></body></html>", "No article"),
    "scanned": ("a.pdf", lambda: saved(pdf_of([], drawing=PICTURE).write), "scanned"),
    "scanned and stamped": ("a.pdf", lambda: saved(pdf_of(["Copy 1"], drawing=PICTURE).write), "scanned"),
    "encrypted PDF": ("a.pdf", lambda: locked("secret"), "PDF is encrypted"),
    "corrupt PDF": ("a.pdf", lambda: saved(pdf_of(["45%"]).write)[:200], "corrupt, or is not a PDF"),
    "corrupt Word": ("a.docx", lambda: saved(docx.Document().save)[:5000], "corrupt, or is not a Word"),
    "encrypted Word": ("a.docx", lambda: OLD_WORD + "EncryptedPackage".encode("utf-16-le"), "encrypted"),
    "old Word": ("a.docx", lambda: OLD_WORD, "old .doc format"),
    "zip bomb": ("a.docx", lambda: saved(zip_bomb), "zip bomb"),
}


@pytest.mark.parametrize(("name", "make", "message"), REFUSALS.values(), ids=REFUSALS)
def test_a_refusal_names_its_cause(name, make, message):
    with pytest.raises(InputError, match=message):
        read_article(make(), name)


def test_a_parser_is_stopped_at_the_time_limit(monkeypatch):
    monkeypatch.setattr(files, "TIME_LIMIT", 0.001)
    with pytest.raises(InputError, match="seconds to read"):
        read_article(b"45%", "a.md")


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces the memory limit")
def test_a_parser_is_stopped_at_the_memory_limit():
    code = (
        "from extractor.files import child, markdown;"
        "markdown.text_of = lambda data: bytearray(child.MEMORY_LIMIT); child.main()"
    )
    greedy = subprocess.run([sys.executable, "-c", code, "markdown"], input=b"", capture_output=True, check=True)
    assert b"too much memory" in greedy.stdout
