from dataclasses import replace

import pytest

from extractor.errors import InputError
from infographix.editing import Snapshot, apply, carry_over, read_edit, rebase
from tests.desk.articles import FACTS, FARMS, RENTERS, SALES, analysed, article_of, place, sample
from tests.editing.steps import edited, members

LEAD = "A new 🚲 lead."


@pytest.fixture
def worked(first):
    after = edited(first, "correct", figure=0, part=place(first.analysis.text, "cycle to work"), value=42)
    after = edited(after, "correct", figure=1, whole={"label": "renters"})
    return edited(edited(after, "split", chart="c2", figures=[3]), "chart", chart="c3", headline="Chile is dry")


def test_analysing_again_changes_nothing_that_an_editor_did(worked):
    assert carry_over(worked, sample()) == worked


def test_an_untouched_figure_takes_the_new_analysis(worked):
    better = sample()
    better = replace(better, figures=(*better.figures[:4], replace(better.figures[4], kind="rate")))
    assert carry_over(worked, better).figure(4).kind == "rate"


def test_work_follows_sentences_that_moved(worked):
    after = carry_over(worked, article_of(LEAD, FARMS, SALES, RENTERS, joined_by="\r\n"))
    text, figure = after.analysis.text, after.figure(3)
    assert (figure.value, text[figure.part.start : figure.part.end]) == (42, "cycle to work")
    assert after.figure(4).whole.label == "renters"
    assert members(after) == [[0], [1], [3, 4]]
    assert after.choices.for_chart(after.analysis, "c1").headline == "Chile is dry"
    assert (after.news.sentences, after.news.lost) == ((0,), ())
    assert Snapshot.from_json(after.to_json()) == after
    assert edited(after, "seen").news is None


def test_white_space_alone_is_no_change(worked):
    text = worked.analysis.text.replace("cycle to work", "cycle\r\nto  work")
    after = carry_over(worked, analysed(text, *FACTS[RENTERS], *FACTS[FARMS], *FACTS[SALES]))
    assert (after.figure(0).part.text, after.figure(0).part.reads) == ("cycle\r\nto  work", "cycle to work")
    assert after.news is None


def test_a_changed_sentence_starts_afresh_and_the_loss_is_told(worked):
    text = worked.analysis.text.replace("41%", "47%")
    after = carry_over(worked, analysed(text, "47%|renters|cycle", FACTS[RENTERS][1], *FACTS[FARMS], *FACTS[SALES]))
    assert (after.figure(0).value, after.figure(0).part.text, after.figure(0).reviewed) == (47, "cycle", False)
    assert after.news.sentences == (0,)
    assert any("41%" in line for line in after.news.lost)


def test_a_span_in_a_sentence_that_was_cut_falls_back_to_the_tagger(first):
    before = edited(first, "correct", figure=0, whole=place(first.analysis.text, "farms in Peru"), qualifier="about")
    after = carry_over(before, article_of(RENTERS))
    assert (after.figure(0).whole.text, after.figure(0).qualifier) == ("renters", "about")
    assert "whole of “41%”" in after.news.lost[0]


def test_an_added_figure_is_carried_over(first):
    before = edited(first, "add", **place(first.analysis.text, "Some"), value=10)
    after = carry_over(before, article_of(LEAD, RENTERS, FARMS))
    added = after.figure(4)
    assert (after.analysis.text[added.start : added.end], added.value) == ("Some", 10)


def test_a_repeated_sentence_keeps_its_own_correction():
    before = Snapshot.first(article_of(RENTERS, FARMS, RENTERS))
    before = edited(before, "correct", figure=4, dismissed=True)
    after = carry_over(before, article_of(LEAD, RENTERS, FARMS, RENTERS))
    assert [index for index, figure in enumerate(after.analysis.figures) if figure.dismissed] == [4]


def test_an_edit_made_on_an_earlier_text_finds_its_words_and_chart(first):
    latest = carry_over(first, article_of(LEAD, FARMS, RENTERS))
    span = read_edit({"op": "correct", "figure": 0, "part": place(first.analysis.text, "cycle to work"), "when": None})
    assert apply(latest, rebase(span, first, latest)).figure(2).part.text == "cycle to work"
    choice = rebase(read_edit({"op": "chart", "chart": "c0", "labels": {"1": "Bus"}}), first, latest)
    assert (choice.chart, choice.labels, choice.given()) == ("c2", {3: "Bus"}, ["labels", "chart"])


def test_an_edit_to_what_is_gone_is_refused(first):
    latest = carry_over(first, article_of(FARMS))
    for edit in ({"op": "accept", "figures": [0]}, {"op": "chart", "chart": "c0", "note": "x"}):
        with pytest.raises(InputError, match="gone"):
            rebase(read_edit(edit), first, latest)
