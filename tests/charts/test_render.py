"""`infographix render`."""

import json
import subprocess
import sys

import pytest
from click.testing import CliRunner

from extractor.facts import Analysis, Figure, Group, Span
from infographix.cli import main
from tests.charts.pixels import picture


def analysis(whole="renters"):
    text = f"30% of {whole} cycle, while 20% walk.\n\nSome 60% of shops stay open late."

    def span(words):
        return Span(text.index(words), text.index(words) + len(words), words)

    def figure(value, whole, part):
        at = span(f"{value}%")
        return Figure(at.start, at.end, at.text, value=value, whole=span(whole), part=span(part))

    figures = (figure(30, whole, "cycle"), figure(20, whole, "walk"), figure(60, "shops", "stay open late"))
    return Analysis(text, figures, (Group("whole", False, (0, 1)), Group("single", False, (2,))))


@pytest.fixture
def render(tmp_path):
    def run(content, *options, name="article.json"):
        (tmp_path / name).write_text(content if isinstance(content, str) else json.dumps(content.to_json()))
        result = CliRunner().invoke(main, ["render", str(tmp_path / name), "--out", str(tmp_path / "out"), *options])
        return result, sorted((tmp_path / "out").glob("*"))

    return run


@pytest.mark.parametrize(("format", "start"), [("svg", b"<svg"), ("png", b"\x89PNG"), ("pdf", b"%PDF")])
def test_writes_and_lists_one_file_per_chart(render, format, start):
    result, files = render(analysis(), "--format", format)
    assert result.stdout.splitlines() == [str(file) for file in files]
    assert [(file.suffix, file.read_bytes()[:4]) for file in files] == [(f".{format}", start)] * 2


def test_width_sets_the_width(render):
    _, files = render(analysis(), "--format", "png", "--width", "320")
    assert [picture(file.read_bytes()).width for file in files] == [640, 640]


def test_form_applies_only_to_the_charts_it_suits(render):
    _, files = render(analysis(), "--form", "number")
    assert sorted(file.read_text().count('id="bar-') for file in files) == [1, 2]
    assert not any("<use" in file.read_text() for file in files)


def test_an_analysis_loads_no_model(tmp_path):
    (tmp_path / "a.json").write_text(json.dumps(analysis().to_json()))
    program = (
        "import sys; from infographix.cli import main;"
        "main(['render', 'a.json', '--out', 'out'], standalone_mode=False);"
        "print(sorted({'torch', 'spacy', 'django', 'plotly'} & set(sys.modules)))"
    )
    assert subprocess.check_output([sys.executable, "-c", program], cwd=tmp_path, text=True).endswith("[]\n")


def test_an_article_goes_through_the_model(render):
    result, files = render("The survey found that 43% of adults own a bicycle.", name="article.txt")
    assert result.exit_code == 0
    assert ">43%<" in files[0].read_text()


@pytest.mark.parametrize(("content", "message"), [("{", "not valid JSON"), ('{"format": 1}', "text")])
def test_bad_json_names_the_cause(render, content, message):
    result, files = render(content)
    assert (result.exit_code, files) == (1, [])
    assert message in result.stderr


def test_no_charts_is_said_plainly(render):
    result, files = render(Analysis("Nothing to count."))
    assert (result.exit_code, files) == (0, [])
    assert "No charts" in result.stderr


def test_a_chart_that_cannot_be_drawn_does_not_stop_the_rest(render):
    result, files = render(analysis("東京 renters"), "--format", "png")
    assert (result.exit_code, len(files)) == (1, 1)
    assert "U+6771" in result.stderr
