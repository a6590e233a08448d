"""Gives browsers the very faces that the layout measured, embedded in a file or served to a page."""

from base64 import b64encode
from collections.abc import Mapping
from functools import lru_cache

from infographix.charts.download import Download
from infographix.charts.fonts import Face
from infographix.charts.house import HouseStyle
from infographix.charts.themes import THEMES

STYLESHEET = "charts.css"

# Without it, browsers on Linux and Windows round each glyph's advance, and lines come out wider than measured.
EXACT_TEXT = ".js-plotly-plot text{text-rendering:geometricPrecision}"


def data_url(media_type: str, content: bytes) -> str:
    return f"data:{media_type};base64,{b64encode(content).decode()}"


def font_stack(face: Face, *, for_page: bool = False) -> str:
    """A CSS `font-family`. A file names the real family, so that a design tool finds its own copy."""
    faces = (face, face.fallback)
    names = [each.web_family for each in faces if for_page] + [each.family for each in faces]
    return ", ".join([*(f"'{name}'" for name in dict.fromkeys(names)), face.generic])


def _rule(family: str, face: Face, url: str) -> str:
    return f"@font-face{{font-family:'{family}';font-weight:{face.weight};src:url({url})}}"


@lru_cache(maxsize=256)
def _subset_url(face: Face, characters: str) -> str:
    return data_url("font/ttf", face.subset(characters))


def embedded_css(characters: Mapping[Face, str], *, for_page: bool = False) -> str:
    """`@font-face` rules that hold a subset of each face."""
    return "".join(
        _rule(face.web_family if for_page else face.family, face, _subset_url(face, text))
        for face, text in characters.items()
    )


@lru_cache(maxsize=16)
def _whole(face: Face) -> bytes:
    return face.subset(face.characters)


def web_font(name: str, house: HouseStyle | None = None) -> Download | None:
    """The stylesheet for a page of Plotly charts, or one of the font files beside it."""
    themes = [*THEMES.values(), *([house.theme()] if house else [])]
    faces = (face for theme in themes for face in (theme.regular, theme.bold, theme.display))
    files = {f"{face.family.lower().replace(' ', '-')}-{face.weight}-{face.digest}.ttf": face for face in faces}
    if name == STYLESHEET:
        rules = [_rule(face.web_family, face, file) for file, face in files.items()]
        return Download("\n".join([*rules, EXACT_TEXT, ""]).encode(), "text/css", name)
    return Download(_whole(files[name]), "font/ttf", name) if name in files else None
