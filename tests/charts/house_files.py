"""A house style made from installed fonts and a drawn logo."""

from functools import cache
from io import BytesIO
from string import printable

from PIL import Image, ImageDraw

from infographix.charts.fonts import installed
from infographix.charts.house import HouseStyle, read_font, read_logo


def font_file(weight=400, characters=printable):
    """A static font with ASCII alone, so that dashes and accents must come from the default family."""
    return installed("Source Serif 4", weight).subset(characters)


def logo_file(format="PNG"):
    image = Image.new("RGB", (300, 100), "#7a1f5c")
    ImageDraw.Draw(image).ellipse((20, 20, 80, 80), "#ffffff")
    file = BytesIO()
    image.save(file, format)
    return file.getvalue()


@cache
def house_style():
    regular, bold = (read_font(font_file(weight)) for weight in (400, 700))
    return HouseStyle(("#7a1f5c", "#1f6f43"), font=regular, bold_font=bold, logo=read_logo(logo_file()))
