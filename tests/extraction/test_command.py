import json

import pytest
from click.testing import CliRunner

from extractor import Analysis
from infographix.cli import main

TEXT = "Nearly 30% of renters cycle, while 20% walk."


def extract(*arguments, stdin=None):
    return CliRunner().invoke(main, ["extract", *map(str, arguments)], input=stdin)


def test_standard_input_gives_an_analysis():
    printed = json.loads(extract("-", stdin=TEXT).stdout)
    first = printed["figures"][0]
    assert (printed["format"], printed["text"], printed["checks"]) == (1, TEXT, [])
    assert (first["start"], first["end"], first["value"], first["qualifier"]) == (7, 10, 30, "about")
    assert first["whole"] == {"start": 14, "end": 21, "text": "renters"}
    assert printed["groups"] == [{"by": "whole", "exclusive": False, "figures": [0, 1]}]
    assert Analysis.from_json(printed).to_json() == printed


def test_lines_come_back_in_order_and_a_bad_text_does_not_stop_the_rest():
    rows = [{"id": "a", "text": TEXT}, {"id": 2, "text": " "}, {"id": "c", "text": "No figures\u2028here."}]
    result = extract("--jsonl", "-", stdin="\n".join(json.dumps(row, ensure_ascii=False) for row in rows))
    printed = [json.loads(line) for line in result.stdout.splitlines()]
    assert [(row["id"], len(row["figures"]), "error" in row) for row in printed] == [
        ("a", 2, False),
        (2, 0, True),
        ("c", 0, False),
    ]
    assert result.exit_code == 1 and "1 of 3" in result.stderr


def test_a_folder_gives_a_line_for_each_article(tmp_path):
    (tmp_path / "desk").mkdir()
    (tmp_path / "desk" / "a.txt").write_bytes(TEXT.encode("utf-16"))
    (tmp_path / "scan.pdf").write_bytes(b"%PDF-1.4 broken")
    (tmp_path / "photo.png").write_bytes(b"")
    printed = [json.loads(line) for line in extract(tmp_path).stdout.splitlines()]
    assert [(row["id"], row["text"], "error" in row) for row in printed] == [
        ("desk/a.txt", TEXT, False),
        ("scan.pdf", "", True),
    ]


@pytest.mark.parametrize(
    ("arguments", "stdin", "message"),
    [
        (["-"], " \n", "empty"),
        (["-"], "word " * 40_001, "200,000"),
        (["-"], "Some 5% agree. " * 1501, "1,500"),
        (["--jsonl", "-"], '{"text": "ok"}\n{oops', "Line 2"),
        (["--jsonl", "-"], '{"id": 1}', "Line 1"),
    ],
    ids=["empty", "too long", "too many figures", "not JSON", "no text"],
)
def test_bad_input_is_named(arguments, stdin, message):
    result = extract(*arguments, stdin=stdin)
    assert result.exit_code == 1 and message in result.stderr and not result.stdout


def test_no_figures_says_what_was_looked_for():
    result = extract("-", stdin="The council met on Tuesday.")
    assert result.exit_code == 0 and "percentages" in result.stderr


@pytest.mark.parametrize(
    ("path", "value", "message"),
    [
        (["format"], 2, "format"),
        (["figures", 0, "value"], "30", r"figures\[0\].value"),
        (["figures", 0, "value"], float("nan"), r"figures\[0\].value"),
        (["figures", 0, "restates"], 9, "restates"),
        (["figures", 1, "part", "end"], 999, r"figures\[1\].part"),
        (["figures", 1, "whole", "text"], "owners", r"figures\[1\].whole.text"),
        (["groups", 0, "figures"], [0, 2], r"groups\[0\].figures"),
    ],
)
def test_an_unsound_analysis_is_refused_by_field(path, value, message):
    data = target = json.loads(extract("-", stdin=TEXT).stdout)
    for step in path[:-1]:
        target = target[step]
    target[path[-1]] = value
    with pytest.raises(ValueError, match=message):
        Analysis.from_json(data)
