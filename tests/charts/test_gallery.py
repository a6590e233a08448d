"""The snapshots are the gallery in the docs. UPDATE_GALLERY=1 writes them anew."""

import os
from dataclasses import replace
from pathlib import Path

import pytest

from infographix.charts.examples import EXAMPLES
from infographix.charts.forms import FORM_LABELS
from infographix.charts.layout import lay_out
from infographix.charts.poster import lay_out_poster
from infographix.charts.sizes import SIZES
from infographix.charts.svg import to_svg
from infographix.charts.themes import THEMES

DOCS = Path(__file__).parents[2] / "docs"
POSTER = [EXAMPLES[form] for form in ("pictogram", "donut", "columns", "bars", "slope")]

# Each picture's file name, caption and how to lay it out.
SECTIONS = {
    "Forms": [(form, label, lambda form=form: lay_out(EXAMPLES[form])) for form, label in FORM_LABELS.items()],
    "Themes": [
        (f"theme-{name}", theme.label, lambda name=name: lay_out(replace(EXAMPLES["stacked"], theme=name)))
        for name, theme in THEMES.items()
        if name != "light"
    ],
    "Sizes": [
        (f"size-{size}", SIZES[size].label, lambda size=size: lay_out(EXAMPLES["donuts"], size=size))
        for size in ("phone", "social", "square", "story")
    ],
    "Poster": [("poster", "Five charts", lambda: lay_out_poster(POSTER, title="How the county heats and travels"))],
}
PICTURES = {name: draw for section in SECTIONS.values() for name, _, draw in section}


def assert_current(path, content):
    if os.environ.get("UPDATE_GALLERY"):
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(content.encode())
    is_current = path.read_bytes() == content.encode()
    assert is_current, f"{path.name} has changed. If that was meant, run again with UPDATE_GALLERY=1 and look at it."


@pytest.mark.parametrize("name", PICTURES)
def test_picture(name):
    assert_current(DOCS / "gallery" / f"{name}.svg", to_svg(PICTURES[name]()))


def test_page():
    lines = [
        "# Gallery\n",
        "The snapshots of `tests/charts/test_gallery.py`, which also writes this page. The figures are made up.",
        "After a change of look, run `UPDATE_GALLERY=1 .venv/bin/pytest tests/charts/test_gallery.py`.",
    ]
    for heading, pictures in SECTIONS.items():
        cells = [f"{label}<br>![{label}](gallery/{name}.svg)" for name, label, _ in pictures]
        rows = [f"| {' | '.join([*cells, ''][first : first + 2])} |" for first in range(0, len(cells), 2)]
        table = ["| | |", "| --- | --- |", *rows] if len(cells) > 1 else [cells[0].split("<br>")[1]]
        lines += [f"\n## {heading}\n", *table]
    assert_current(DOCS / "gallery.md", "\n".join(lines) + "\n")
