import json
import shutil
from dataclasses import replace

import pytest
from click.testing import CliRunner

from extractor.errors import ModelError
from extractor.facts import Explanation
from extractor.jumper import explain, training
from extractor.jumper.figures import WINDOW, sentence_of
from extractor.jumper.storage import CARD, SHIPPED, WEIGHTS, load_explainer
from extractor.passage import passages_in
from extractor.reading.document import read
from extractor.training.corpus import OWN_CORPUS, load_corpus


def passages(text):
    document = read(text)
    return [passage for _, passage in passages_in(document.cleaned.text, document.sentences, document.figures)]


@pytest.mark.parametrize(
    ("text", "kind", "clause", "clue"),
    [
        ("After a long winter, rents rose by 5%, the agency said.", "change", "rents rose by 5%", "rose"),
        ("Ferry bookings fell 12% in May.", "change", "Ferry bookings fell 12% in May", "fell"),
        ("The loan carries an interest rate of 7%.", "rate", "The loan carries an interest rate of 7%", "interest"),
        ("Bring a coat, as there is a 40% chance of rain.", "other", "as there is a 40% chance of rain", "chance"),
    ],
)
def test_the_clause_and_its_clue(text, kind, clause, clue):
    [[verdict]] = explain(passages(text))
    assert (verdict.kind, verdict.explanation.clause) == (kind, clause)
    assert clue in verdict.explanation.clues[0]


def test_each_figure_of_a_sentence_has_its_own_verdict():
    text = "Fares rose by 9% last year, and now 30% of commuters cycle. Inflation stands at 4%."
    kinds = [[verdict.kind for verdict in row] for row in explain(passages(text))]
    assert kinds == [["change", "share"], ["rate"]]


def test_no_passages():
    assert explain([]) == []


def test_clues_are_words_of_the_clause_and_the_given_kinds_play_no_part():
    labelled = load_corpus(OWN_CORPUS)[:150]
    blank = [replace(p, figures=tuple(replace(figure, kind="share") for figure in p.figures)) for p in labelled]
    verdicts = explain(labelled)
    assert verdicts == explain(blank)
    explanations = [verdict.explanation for row in verdicts for verdict in row if verdict.explanation]
    assert len(explanations) > 50
    assert all(clue in explanation.clause for explanation in explanations for clue in explanation.clues)


def test_a_sentence_without_end_is_read_only_near_the_figure():
    [passage] = passages("word " * 150 + "and prices rose by 5% " + "word " * 150)
    sentence = sentence_of(passage, passage.figures[0])
    assert sentence.places[-1][1] - sentence.places[0][0] <= 2 * WINDOW + 2
    assert set(sentence.words) == {"word", "and", "prices", "rose", "by", "0", "%"}


def test_white_space_in_a_clause_is_tidied():
    [passage] = passages("Rents rose by 5% here.")
    [[verdict]] = explain([replace(passage, text=passage.text.replace(" here", "\n\t here"))])
    assert verdict.explanation == Explanation("Rents rose by 5% here", ("rose",))


def test_the_shipped_weights_are_small():
    assert sum(path.stat().st_size for path in SHIPPED.iterdir()) < 2_000_000


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [(WEIGHTS, b"x", "checksum"), (CARD, b"{", "corrupt"), (CARD, json.dumps({"format": 2}).encode(), "format is 2")],
)
def test_a_damaged_model_is_refused(tmp_path, name, content, cause):
    folder = shutil.copytree(SHIPPED, tmp_path / "model")
    (folder / name).write_bytes(content)
    with pytest.raises(ModelError, match=cause):
        load_explainer(folder)


def test_the_training_command_writes_a_model_that_has_learnt(tmp_path, monkeypatch):
    corpus = tmp_path / "corpus.jsonl"
    corpus.write_text("\n".join(OWN_CORPUS.read_text().splitlines()[:500]))
    monkeypatch.setattr(training, "OWN_CORPUS", corpus)
    result = CliRunner().invoke(training.main, ["--out", tmp_path / "model"])
    assert result.exit_code == 0, result.output

    seen = load_corpus(corpus)
    verdicts = explain(seen, load_explainer(tmp_path / "model"))
    pairs = [
        pair for passage, row in zip(seen, verdicts, strict=True) for pair in zip(passage.figures, row, strict=True)
    ]
    assert sum(figure.kind == verdict.kind for figure, verdict in pairs) > 0.8 * len(pairs)
    assert {verdict.kind for _, verdict in pairs} >= {"share", "change"}
