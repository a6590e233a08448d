"""The shipped model, end to end, on small texts whose right results are known."""

import json
import re
from pathlib import Path

import pytest

from extractor import analyse
from extractor.facts import ROLES

CASES = [
    pytest.param(case, id=f"{path.stem}-{case['id']}")
    for path in sorted(Path(__file__).parents[1].glob("cases/*.jsonl"))
    for case in map(json.loads, path.read_bytes().splitlines())
]


def words(text):
    return set(re.findall(r"\w+", text.lower()))


@pytest.mark.parametrize("case", CASES)
def test_case(case):
    analysis = analyse(case["text"])
    shares = [figure for figure in analysis.figures if figure.kind == "share"]
    if "shares" in case:
        assert [share.value for share in shares] == pytest.approx([s["value"] for s in case["shares"]], abs=0.05)
        for share, expected in zip(shares, case["shares"], strict=True):
            for role in set(ROLES) & set(expected):
                span = share.span(role)
                assert span and span.text == case["text"][span.start : span.end]
                assert words(expected[role]) <= words(span.reads)
                assert len(words(span.reads) - words(expected[role])) <= 2
    if "groups" in case:
        found = [(group.by, sorted(analysis.figures[i].value for i in group.figures)) for group in analysis.groups]
        assert sorted(found) == sorted((group["by"], sorted(group["values"])) for group in case["groups"])
    if "exclusive" in case:
        assert {group.exclusive for group in analysis.groups} == {case["exclusive"]}
    if "checks" in case:
        assert [check.code for check in analysis.checks] == case["checks"]
