import json
from dataclasses import replace

import pytest
from click.testing import CliRunner

from extractor import Analysis, Figure, InputError, Span
from extractor.tagger.confidence import Calibration
from extractor.training import public_labels
from extractor.training.corpus import OWN_CORPUS, dump_corpus, load_corpus, passages_of
from extractor.training.scoring import scores

TEXT = "We asked house-\nholds.\r\n\r\nOf them, 30% cycle. Sales rose 5%."


def span(words):
    return Span(TEXT.index(words), TEXT.index(words) + len(words), words)


SHARE = Figure(**vars(span("30%")), value=30, whole=span("house-\nholds"), part=span("cycle"))
CHANGE = Figure(**vars(span("5%")), value=5, kind="change")
SENTENCES = tuple(
    (s.start, s.end) for s in map(span, ["We asked house-\nholds.", "Of them, 30% cycle.", "Sales rose 5%."])
)


def test_the_own_corpus_loads_and_is_written_back_the_same(tmp_path):
    passages = load_corpus(OWN_CORPUS)
    (tmp_path / "copy.jsonl").write_text(dump_corpus(passages))
    assert len({passage.text for passage in passages}) >= 1000
    assert load_corpus(tmp_path / "copy.jsonl") == passages


@pytest.mark.parametrize(
    "line",
    [
        "not json",
        "[]",
        '{"text": "5% do"}',
        '{"text": "5% do", "figures": [{"start": 0, "end": 9, "kind": "share"}]}',
        '{"text": "5% do", "figures": [{"start": 0, "end": 2, "kind": "portion"}]}',
        '{"text": "5% do", "sentence_start": 3, "figures": [{"start": 0, "end": 2, "kind": "share"}]}',
    ],
)
def test_a_bad_line_is_named(tmp_path, line):
    (tmp_path / "corpus.jsonl").write_text(f"\n{line}\n")
    with pytest.raises(InputError, match="line 2"):
        load_corpus(tmp_path / "corpus.jsonl")


def test_an_article_becomes_clean_passages_with_context():
    first, second = passages_of(Analysis(TEXT, (SHARE, CHANGE), sentences=SENTENCES), "doc", "desk")
    whole = first.figures[0].whole
    assert first.text[whole.start : whole.end] == whole.text == "households"
    assert first.text[first.sentence_start :] == "Of them, 30% cycle."
    assert (second.text, second.figures[0].kind) == ("Of them, 30% cycle. Sales rose 5%.", "change")


@pytest.mark.parametrize("changes", [{"dismissed": True}, {"part": Span(0, 0, "", "typed")}, {"part": span("Sales")}])
def test_a_sentence_that_the_tagger_could_not_learn_is_left_out(changes):
    passages = passages_of(Analysis(TEXT, (replace(SHARE, **changes), CHANGE), sentences=SENTENCES), "doc", "desk")
    assert [passage.figures[0].text for passage in passages] == ["5%"]


def test_scores():
    longer = replace(SHARE, part=span("30% cycle"))
    found = scores([(SHARE, longer), (SHARE, CHANGE), (CHANGE, SHARE), (CHANGE, CHANGE)])
    assert (found["span_f1"], found["facts_usable"], found["share_f1"], found["false_charts"]) == (25, 50, 50, 50)


def test_calibration_learns_that_the_evidence_is_overconfident():
    calibration = Calibration.fit([(9, 9)] * 200 + [(9, 3)] * 200, [True] * 180 + [False] * 20 + [True, False] * 100)
    assert calibration.confidence((9, 9)) == pytest.approx(0.9, abs=0.04)
    assert calibration.confidence((9, 3)) == pytest.approx(0.5, abs=0.04)


def test_the_public_labels_are_joined_to_their_text_by_id(tmp_path):
    ids = [json.loads(line)["id"] for line in public_labels.LABELS.read_text().splitlines()]
    rows = (json.dumps({"id": name, "text": "x" * 700, "sentence_start": 0}) for name in ["unknown", *ids])
    result = CliRunner().invoke(public_labels.main, ["-"], input="\n".join(rows))
    (tmp_path / "joined.jsonl").write_text(result.output)
    assert [passage.id for passage in load_corpus(tmp_path / "joined.jsonl") if passage.figures] == ids
