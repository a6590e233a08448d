"""A newsroom's own colours, font and logo."""

import re
from dataclasses import dataclass
from io import BytesIO
from itertools import combinations

from extractor.errors import InputError
from infographix.charts import fonts
from infographix.charts.colours import MARK_CONTRAST, TEXT_CONTRAST, contrast, distance, luminance, mix, readable
from infographix.charts.themes import THEMES, Logo, Theme

HOUSE = "house"
MAX_FONT_BYTES = 20_000_000
MAX_LOGO_BYTES = 5_000_000
MAX_LOGO_PIXELS = 25_000_000
LOGO_BOX = (960, 240)
ALIKE = 40


@dataclass(frozen=True)
class HouseStyle:
    """`font`, `bold_font` and `logo` hold what `read_font` and `read_logo` returned."""

    colours: tuple[str, ...] = ()
    background: str = "#ffffff"
    text: str = "#1a2230"
    font: bytes | None = None
    bold_font: bytes | None = None
    logo: bytes | None = None

    def __post_init__(self) -> None:
        for colour in (*self.colours, self.background, self.text):
            if not isinstance(colour, str) or not re.fullmatch(r"#[0-9a-fA-F]{6}", colour):
                raise InputError(f"{colour!r} is not a colour. Write it as #rrggbb, such as #00798a.")

    def theme(self) -> Theme:
        stock = THEMES["light" if luminance(self.background) > 0.18 else "dark"].palette
        spare = (colour for colour in stock if all(distance(colour, own) > 2 * ALIKE for own in self.colours))
        return Theme(
            "House style",
            background=self.background,
            ink=self.text,
            muted=readable(mix(self.text, self.background, 0.3), self.background),
            track=mix(self.background, self.text, 0.12),
            palette=(*self.colours, *spare),
            reference=mix(self.text, self.background, 0.25),
            font=self.font or self.bold_font or fonts.DEFAULT_FAMILY,
            bold_font=self.bold_font,
            logo=Logo(self.logo, _aspect(self.logo)) if self.logo else None,
        )

    def warnings(self) -> list[str]:
        """What some readers will not make out."""
        found = []
        if (ratio := contrast(self.text, self.background)) < TEXT_CONTRAST:
            found.append(f"The text colour has a contrast of {_ratio(ratio)} with the background. Text needs 4.5:1.")
        for colour in self.colours:
            if (ratio := contrast(colour, self.background)) < MARK_CONTRAST:
                found.append(f"{colour} has a contrast of {_ratio(ratio)} with the background. Marks need 3:1.")
        for one, other in combinations(self.colours, 2):
            if distance(one, other) < ALIKE:
                found.append(f"{one} and {other} are too alike to tell apart in one chart.")
        return found


def _ratio(ratio: float) -> str:
    return f"{int(ratio * 10) / 10}:1"  # rounded down, so that a failing ratio never reads as a pass


def _aspect(png: bytes) -> float:
    return int.from_bytes(png[16:20]) / int.from_bytes(png[20:24])


def find_theme(name: str | None, house: HouseStyle | None) -> Theme:
    if not name or name == HOUSE:
        return house.theme() if house else THEMES["light"]
    if name not in THEMES:
        raise InputError(f"There is no theme called {name!r}. Choose from {', '.join(THEMES)}.")
    return THEMES[name]


def read_font(data: bytes) -> bytes:
    """An uploaded TTF, OTF, WOFF or WOFF2 file, as a plain font file that is known to work."""
    from fontTools.ttLib import TTFont

    if len(data) > MAX_FONT_BYTES:
        raise InputError(f"The font is over {MAX_FONT_BYTES // 1_000_000} MB.")
    if data[:4] in (b"wOFF", b"wOF2") and int.from_bytes(data[16:20]) > 2 * MAX_FONT_BYTES:
        raise InputError("The font is too large once unpacked.")
    needed = "0123456789%abcdefghijklmnopqrstuvwxyz"
    try:
        font = TTFont(BytesIO(data), fontNumber=0, recalcTimestamp=False)
        font.flavor = None
        file = BytesIO()
        font.save(file)
        face = fonts.Face(file.getvalue(), fonts.REGULAR)
        face.named_subset(needed)
    except Exception as error:  # a damaged table can raise anything
        raise InputError("The file is not a font that can be read. Use a TTF, OTF, WOFF or WOFF2 file.") from error
    if not face.characters.issuperset(needed) or not all(face.outline(glyph[1]) for glyph in face.glyphs(needed)):
        raise InputError("The font lacks Latin letters, digits or the % sign, which every chart needs.")
    return file.getvalue()


def read_logo(data: bytes) -> bytes:
    """An uploaded PNG, JPEG, WebP or SVG file, as a small PNG with no margin and no metadata."""
    from PIL import Image, ImageOps

    if len(data) > MAX_LOGO_BYTES:
        raise InputError(f"The logo is over {MAX_LOGO_BYTES // 1_000_000} MB.")
    if data.lstrip(b"\xef\xbb\xbf \t\r\n").startswith(b"<"):
        data = _rasterise(data)
    try:
        with Image.open(BytesIO(data), formats=("PNG", "JPEG", "WEBP")) as opened:
            too_large = opened.width * opened.height > MAX_LOGO_PIXELS
            image = None if too_large else ImageOps.exif_transpose(opened).convert("RGBA")
    except Image.DecompressionBombError:
        image = None
    except (OSError, ValueError, SyntaxError) as error:
        raise InputError("The logo is not a picture that can be read. Use a PNG, JPEG, WebP or SVG file.") from error
    if image is None:
        raise InputError(f"The logo has over {MAX_LOGO_PIXELS // 1_000_000} million pixels. Scale it down.")
    if (drawn := image.getbbox()) is None:
        raise InputError("The logo is blank.")
    image = image.crop(drawn)
    image.thumbnail(LOGO_BOX)
    image.info.clear()
    file = BytesIO()
    image.save(file, "PNG")
    return file.getvalue()


def _rasterise(svg: bytes) -> bytes:
    import resvg_py

    # resvg would follow an <image> to any file that this process can read.
    if b"<!ENTITY" in svg or re.search(rb"""href\s*=\s*["'](?!#|data:image/(png|jpe?g)[;,])""", svg):
        raise InputError("The SVG logo refers to other files or defines entities. Save it as a plain SVG or a PNG.")
    try:
        return resvg_py.svg_to_bytes(svg.decode("utf-8-sig"), width=LOGO_BOX[0], height=LOGO_BOX[0])
    except ValueError as error:
        raise InputError("The logo is not an SVG file that can be read.") from error
