import csv
import json
import os
import re
import shutil
import subprocess
import sys
from base64 import b64decode
from dataclasses import replace
from io import BytesIO, StringIO
from xml.etree import ElementTree
from zipfile import ZipFile

import pytest
import resvg_py
from fontTools.ttLib import TTFont
from pypdf import PdfReader

from extractor.errors import InputError
from infographix.charts.examples import EXAMPLES
from infographix.charts.export import FORMATS, export, export_all, export_poster
from infographix.charts.layout import lay_out
from infographix.charts.marks import Text
from infographix.charts.poster import lay_out_poster
from infographix.charts.svg import to_svg
from tests.charts.awkward import MARKUP, with_label
from tests.charts.pixels import area, picture, unlike

SVG = "{http://www.w3.org/2000/svg}"


def tree(spec, format="svg", **options):
    return ElementTree.fromstring(export(spec, format, **options).content)


@pytest.mark.parametrize("form", EXAMPLES)
def test_the_svg_is_clean_and_self_contained(form):
    spec = EXAMPLES[form]
    root = tree(spec)
    assert root.get("viewBox") == f"0 0 640 {root.get('height')}"
    assert root.find(f"{SVG}title").text == spec.headline
    assert spec.data[0].printed in root.find(f"{SVG}desc").text
    assert not {f"{SVG}script", f"{SVG}foreignObject"} & {element.tag for element in root.iter()}
    ids = [element.get("id") for element in root.iter() if element.get("id")]
    assert len(ids) == len(set(ids))
    source = export(spec, "svg").content.decode()
    assert all(link.startswith(("#", "data:")) for link in re.findall(r'(?:href="|url\()(.{5})', source))
    assert ("Font Awesome" in source) == (form in ("pictogram", "icons"))


def test_the_embedded_fonts_hold_the_charts_letters_and_few_others():
    root = tree(EXAMPLES["bars"])
    fonts = [TTFont(BytesIO(b64decode(data))) for data in re.findall(r"base64,([^)]+)", root.find(f"{SVG}style").text)]
    held = {chr(code) for font in fonts for code in font.getBestCmap()}
    assert held == set("".join(text.text for text in root.iter(f"{SVG}text")))


def test_another_process_gives_the_same_bytes():
    program = (
        "import sys; from infographix.charts.examples import EXAMPLES; from infographix.charts.export import export;"
        "sys.stdout.buffer.write(export(EXAMPLES['pictogram'], 'svg').content)"
    )
    output = subprocess.check_output([sys.executable, "-c", program], env=os.environ | {"PYTHONHASHSEED": "1"})
    assert output == export(EXAMPLES["pictogram"], "svg").content


def test_sentences_are_in_an_svg_only_when_asked_for():
    spec = EXAMPLES["donuts"]
    assert spec.data[0].sentence.encode() not in export(spec, "svg").content
    rows = json.loads(tree(spec, with_sentences=True).find(f"{SVG}metadata").text)
    assert [row["sentence"] for row in rows] == [datum.sentence for datum in spec.data]


@pytest.mark.parametrize("format", ["plotly", "html"])
def test_an_embed_shows_nothing_else_of_the_article(format):
    spec = EXAMPLES["donuts"]
    assert spec.data[0].sentence.encode() not in export(spec, format).content


@pytest.mark.parametrize("words", [*MARKUP, "a\x00b\x0c\ud800\uffffc"], ids=ascii)
def test_any_label_makes_well_formed_files(words):
    spec = with_label(words)
    assert tree(spec).find(f"{SVG}title").text == (words if words in MARKUP else "ab c")
    download = export(spec, "zip", with_sentences=True)
    assert len(ZipFile(BytesIO(download.content)).namelist()) == len(FORMATS) - 1
    assert re.fullmatch(r"[a-z0-9-]+\.zip", download.file_name)


def test_the_outlined_svg_needs_no_font():
    tags = {element.tag for element in tree(EXAMPLES["donuts"], "outlined").iter()}
    assert not tags & {f"{SVG}text", f"{SVG}style"}


def test_the_png_is_twice_the_size():
    assert picture(export(EXAMPLES["number"], "png", size="social").content).size == (2400, 1260)


def test_a_png_too_large_for_memory_is_refused():
    with pytest.raises(InputError, match="too large"):
        export_poster(list(EXAMPLES.values())[:12], "png", title="Huge", width=4000)


def test_the_pdf_has_selectable_text_in_both_weights():
    spec = EXAMPLES["donuts"]
    page = PdfReader(BytesIO(export(spec, "pdf").content)).pages[0]
    assert spec.headline in page.extract_text()
    fonts = {font.get_object()["/BaseFont"].split("+")[1] for font in page["/Resources"]["/Font"].values()}
    assert {name.split("-")[1] for name in fonts} == {"Regular", "Bold"}


def test_the_csv_has_each_rows_sentence_and_runs_no_formula():
    spec = EXAMPLES["bars"]
    spec = replace(spec, data=(spec.data[3], replace(spec.data[1], label="\t=1+1", series="@x", sentence="-2, \n“so”")))
    rows = list(csv.reader(StringIO(export(spec, "csv").content.decode("utf-8-sig"))))
    assert rows == [
        ["label", "series", "value", "high", "printed", "sentence"],
        ["Harbour", "", "20", "25", "20–25%", spec.data[0].sentence],
        ["'=1+1", "'@x", "41", "", "41%", "'-2, “so”"],
    ]


def test_plotly_py_accepts_every_figure():
    from plotly.graph_objects import Figure

    for spec in EXAMPLES.values():
        figure = json.loads(export(spec, "plotly").content)
        assert len(Figure(figure["data"], figure["layout"]).data) == len(figure["data"])


def test_a_character_that_the_font_lacks_is_never_drawn_as_a_box():
    spec = with_label("東 side")
    assert "東 (U+6771)" in export(spec, "svg").warnings[0]
    for format in ("outlined", "png", "pdf"):
        with pytest.raises(InputError, match="U\\+6771"):
            export(spec, format)
    archive = ZipFile(BytesIO(export(spec, "zip").content))
    assert "PDF was left out" in archive.read("warnings.txt").decode()


def test_charts_with_one_headline_do_not_overwrite_each_other_in_the_zip():
    download = export_all([EXAMPLES["number"]] * 2, name="Café: a “test”")
    names = ZipFile(BytesIO(download.content)).namelist()
    assert (download.file_name, len(set(names))) == ("cafe-a-test.zip", 14)


def test_a_poster_is_exported_only_as_a_picture():
    specs = [EXAMPLES["donuts"], EXAMPLES["number"]]
    assert export_poster(specs, "pdf", title="Two").file_name == "poster-two.pdf"
    with pytest.raises(InputError, match="Choose from svg, outlined, png, pdf"):
        export_poster(specs, "csv", title="Two")


def by_resvg(svg, folder):
    return resvg_py.svg_to_bytes(svg)


def by_inkscape(svg, folder):
    if not shutil.which("inkscape"):
        pytest.skip("Inkscape is not installed")
    (folder / "chart.svg").write_text(svg, encoding="utf-8")
    command = ["inkscape", "chart.svg", "--export-type=png"]
    subprocess.run(command, cwd=folder, env=os.environ | {"HOME": str(folder)}, check=True, capture_output=True)
    return (folder / "chart.png").read_bytes()


@pytest.mark.parametrize("draw", [by_resvg, by_inkscape])
def test_other_programs_draw_the_svg_as_we_do(draw, tmp_path):
    scene = lay_out_poster(list(EXAMPLES.values())[1:], title="Twelve forms", width=920)
    ours = picture(resvg_py.svg_to_bytes(to_svg(scene, outlined=True), zoom=2)).reduce(2)
    assert unlike(ours, picture(draw(to_svg(scene, outlined=True), tmp_path))) < 0.001


@pytest.mark.parametrize("draw", [by_resvg, by_inkscape])
def test_programs_that_ignore_the_embedded_font_still_draw_the_text(draw, tmp_path):
    scene = lay_out(EXAMPLES["number"])
    scene = replace(scene, marks=tuple(mark for mark in scene.marks if isinstance(mark, Text)))
    ours, theirs = picture(by_resvg(to_svg(scene, outlined=True), tmp_path)), picture(draw(to_svg(scene), tmp_path))
    assert area(theirs, scene.marks[0].colour) == pytest.approx(area(ours, scene.marks[0].colour), rel=0.4)
