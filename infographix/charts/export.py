"""Charts as files to download."""

import json
import re
import unicodedata
from collections.abc import Iterator, Sequence
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

from extractor.errors import InputError
from infographix.charts.download import Download
from infographix.charts.embed import to_html
from infographix.charts.house import HouseStyle
from infographix.charts.layout import lay_out
from infographix.charts.pictures import to_pdf, to_png
from infographix.charts.plotly_figure import to_plotly
from infographix.charts.poster import lay_out_poster
from infographix.charts.scene import Scene
from infographix.charts.spec import ChartSpec
from infographix.charts.svg import to_svg
from infographix.charts.table import to_csv

# The label, the end of the file's name and the media type.
_FORMATS = {
    "svg": ("SVG, editable text", ".svg", "image/svg+xml"),
    "outlined": ("SVG, outlined text", "-outlined.svg", "image/svg+xml"),
    "png": ("PNG at 2×", ".png", "image/png"),
    "pdf": ("PDF", ".pdf", "application/pdf"),
    "csv": ("Data as CSV", ".csv", "text/csv; charset=utf-8"),
    "plotly": ("Plotly JSON", ".json", "application/json"),
    "html": ("HTML embed", ".html", "text/html; charset=utf-8"),
    "zip": ("Everything as a zip", ".zip", "application/zip"),
}
FORMATS = {name: label for name, (label, _, _) in _FORMATS.items()}
POSTER_FORMATS = {name: FORMATS[name] for name in ("svg", "outlined", "png", "pdf")}


def export(
    spec: ChartSpec,
    format: str,
    *,
    width: int | None = None,
    size: str | None = None,
    house: HouseStyle | None = None,
    with_sentences: bool = False,
) -> Download:
    """`with_sentences` puts the article's sentences in an SVG's metadata. A CSV always has them."""
    _require(format, FORMATS)
    scene = lay_out(spec, width, size=size, house=house)
    if format == "zip":
        return _zip(_every_format(spec, scene, house, with_sentences, ""), scene.title)
    return _chart_file(spec, scene, format, house, with_sentences)


def export_poster(
    specs: Sequence[ChartSpec],
    format: str,
    *,
    title: str,
    subtitle: str = "",
    source: str = "",
    theme: str | None = None,
    width: int | None = None,
    size: str | None = None,
    house: HouseStyle | None = None,
) -> Download:
    _require(format, POSTER_FORMATS)
    scene = lay_out_poster(
        specs, title=title, subtitle=subtitle, source=source, theme=theme, width=width, size=size, house=house
    )
    return _download(_picture(scene, format, False), format, f"poster {scene.title}", scene.warnings)


def export_all(
    specs: Sequence[ChartSpec], *, name: str = "charts", house: HouseStyle | None = None, with_sentences: bool = False
) -> Download:
    """A zip of every chart in every format, numbered in order."""
    if not specs:
        raise InputError("There are no charts to export.")
    files = (
        file
        for number, spec in enumerate(specs, 1)
        for file in _every_format(spec, lay_out(spec, house=house), house, with_sentences, f"{number:02}-")
    )
    return _zip(files, name)


def _require(format: str, formats: dict[str, str]) -> None:
    if format not in formats:
        raise InputError(f"There is no format called {format!r}. Choose from {', '.join(formats)}.")


def _picture(scene: Scene, format: str, with_sentences: bool) -> bytes:
    if format == "png":
        return to_png(scene)
    if format == "pdf":
        return to_pdf(scene)
    return to_svg(scene, outlined=format == "outlined", with_sentences=with_sentences).encode()


def _chart_file(spec: ChartSpec, scene: Scene, format: str, house: HouseStyle | None, with_sentences: bool) -> Download:
    if format == "csv":
        return _download(to_csv(spec), format, scene.title)
    if format == "plotly":
        content = json.dumps(to_plotly(scene)).encode()
    elif format == "html":
        content = to_html(spec, house).encode()
    else:
        content = _picture(scene, format, with_sentences)
    return _download(content, format, scene.title, scene.warnings)


def _download(content: bytes, format: str, title: str, warnings: tuple[str, ...] = ()) -> Download:
    _, ending, media_type = _FORMATS[format]
    plain = unicodedata.normalize("NFKD", re.sub("['’]", "", title).replace("%", " percent ")).casefold()
    words = re.findall(r"[a-z0-9]+", "".join(each for each in plain if not unicodedata.combining(each)))
    return Download(content, media_type, ("-".join(words[:10])[:64].rstrip("-") or "chart") + ending, warnings)


def _every_format(
    spec: ChartSpec, scene: Scene, house: HouseStyle | None, with_sentences: bool, prefix: str
) -> Iterator[tuple[str, Download | str]]:
    """Each file with the start of its name, or the reason why it could not be made."""
    for format in FORMATS:
        if format != "zip":
            try:
                yield prefix, _chart_file(spec, scene, format, house, with_sentences)
            except InputError as error:
                yield prefix, f"{FORMATS[format]} was left out. {error}"


def _zip(files: Iterator[tuple[str, Download | str]], title: str) -> Download:
    buffer = BytesIO()
    notes: dict[str, None] = {}
    with ZipFile(buffer, "w", ZIP_DEFLATED, compresslevel=1) as archive:
        for prefix, file in files:
            chart = f"Chart {prefix[:-1]}: " if prefix else ""
            notes |= {chart + note: None for note in ([file] if isinstance(file, str) else file.warnings)}
            if isinstance(file, Download):
                archive.writestr(prefix + file.file_name, file.content)
        if notes:
            archive.writestr("warnings.txt", "".join(f"{note}\n" for note in notes).encode())
    return _download(buffer.getvalue(), "zip", title, tuple(notes))
