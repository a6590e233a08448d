from dataclasses import replace
from io import BytesIO

import pytest
from fontTools.ttLib import TTFont
from PIL import Image
from pypdf import PdfReader

from extractor.errors import InputError
from infographix.charts.colours import contrast
from infographix.charts.examples import EXAMPLES
from infographix.charts.export import export
from infographix.charts.house import HouseStyle, read_font, read_logo
from infographix.charts.themes import THEMES
from infographix.charts.web_fonts import web_font
from tests.charts.awkward import with_label
from tests.charts.house_files import font_file, house_style, logo_file
from tests.charts.pixels import area, picture

SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 40 10">{}</svg>'


@pytest.mark.parametrize("theme", THEMES.values(), ids=THEMES)
def test_the_built_in_themes_have_enough_contrast(theme):
    assert min(contrast(colour, theme.background) for colour in (theme.ink, theme.muted)) >= 4.5
    assert min(contrast(theme.accent, rest) for rest in (theme.track, theme.rest)) >= 3


def test_the_house_style_applies_unless_a_chart_has_its_own_theme():
    spec = EXAMPLES["bars"]
    svg = export(spec, "svg", house=house_style()).content.decode()
    assert all(part in svg for part in ("#7a1f5c", "Source Serif 4", 'id="logo-1"'))
    assert export(replace(spec, theme="dark"), "svg", house=house_style()) == export(replace(spec, theme="dark"), "svg")
    assert export(replace(spec, theme="house"), "svg") == export(spec, "svg")


def test_the_logo_reaches_the_png():
    spec = replace(EXAMPLES["bars"], source="")
    assert area(picture(export(spec, "png", house=HouseStyle(logo=house_style().logo)).content), "#7a1f5c") > 5000


def test_letters_that_the_house_font_lacks_come_from_the_default_font():
    download = export(with_label("Łódź"), "pdf", house=house_style())
    assert download.warnings == ()
    assert "Łódź" in PdfReader(BytesIO(download.content)).pages[0].extract_text().replace(" ", "")


@pytest.mark.parametrize(
    ("style", "warning"),
    [
        ({"colours": ("#ffee00",)}, "#ffee00 has a contrast of 1.2:1"),
        ({"text": "#777777"}, "text colour has a contrast of 4.4:1"),
        ({"colours": ("#104080", "#124488")}, "too alike"),
    ],
)
def test_poor_contrast_is_warned_of(style, warning):
    (found,) = HouseStyle(**style).warnings()
    assert warning in found


def test_a_sound_style_has_no_warning():
    assert house_style().warnings() == []


def test_a_colour_must_be_hex():
    with pytest.raises(InputError, match="#rrggbb"):
        HouseStyle(('red" onload="x',))


@pytest.mark.parametrize("flavor", ["woff", "woff2"])
def test_web_fonts_are_unpacked(flavor):
    font, file = TTFont(BytesIO(font_file())), BytesIO()
    font.flavor = flavor
    font.save(file)
    assert TTFont(BytesIO(read_font(file.getvalue()))).flavor is None


def test_unusable_fonts_are_refused():
    for data, message in (
        (b"not a font", "not a font"),
        (font_file()[:900], "not a font"),
        (font_file(characters="abc"), "lacks Latin letters"),
    ):
        with pytest.raises(InputError, match=message):
            read_font(data)


def test_logos_become_small_pngs():
    drawn = SVG.format('<rect width="30" height="10" fill="red"/>').encode()
    for data in (logo_file("JPEG"), logo_file("WEBP"), drawn):
        image = Image.open(BytesIO(read_logo(data)))
        assert (image.format, image.width / image.height) == ("PNG", 3)


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"GIF89a", "not a picture"),
        (logo_file()[:200], "not a picture"),
        (b"<svg", "not an SVG"),
        (SVG.format("").encode(), "blank"),
        (SVG.format('<image href="other.png"/>').encode(), "refers to other files"),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_unusable_logos_are_refused(data, message):
    with pytest.raises(InputError, match=message):
        read_logo(data)


def test_pages_are_served_static_cuts_of_the_measured_fonts():
    css = web_font("charts.css", house_style()).content.decode()
    names = [rule.split(")")[0] for rule in css.split("url(")[1:]]
    assert len(names) == 7
    assert "fvar" not in TTFont(BytesIO(web_font(names[0]).content))
    assert web_font(names[-1], house_style()).media_type == "font/ttf"
    assert web_font(names[-1]) is None
