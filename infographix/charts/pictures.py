"""A Scene as PNG and PDF, with no browser and none of the machine's own fonts."""

from pathlib import Path
from tempfile import TemporaryDirectory

from extractor.errors import InputError
from infographix.charts.scene import Scene
from infographix.charts.svg import to_svg

PNG_SCALE = 2
MOST_PIXELS = 64_000_000


def to_png(scene: Scene) -> bytes:
    import resvg_py

    if scene.width * scene.height * PNG_SCALE**2 > MOST_PIXELS:
        size = f"{scene.width * PNG_SCALE}×{scene.height * PNG_SCALE}"
        raise InputError(f"A PNG of {size} pixels is too large. Choose a smaller width, or SVG or PDF.")
    return resvg_py.svg_to_bytes(to_svg(scene, outlined=True), zoom=PNG_SCALE, skip_system_fonts=True)


def to_pdf(scene: Scene) -> bytes:
    """Its text can be selected and searched."""
    import svg2pdf_py

    scene.require_glyphs()
    database = svg2pdf_py.FontDatabase()
    with TemporaryDirectory() as folder:  # svg2pdf takes fonts only as files
        for number, (face, characters) in enumerate(scene.characters().items()):
            file = Path(folder, f"{number}.ttf")
            file.write_bytes(face.named_subset(characters))
            database.load_font_file(str(file))
        pdf: bytes = svg2pdf_py.svg_to_pdf(to_svg(scene), database)
    return pdf
