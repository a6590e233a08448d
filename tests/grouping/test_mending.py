from dataclasses import replace

from extractor.grouping import mend_spans
from tests.grouping.tagging import tagged


def mended(role, text, *facts):
    return [span.text if (span := it.span(role)) else None for it in mend_spans(tagged(text, *facts)).figures]


def test_an_earlier_value_has_the_part_of_the_later():
    text = "Trams are in favour: 45% of riders like them, up from 32% in 2010."
    assert mended("part", text, "45%|riders|like them", "32%|riders|Trams|2010") == ["like them", "like them"]


def test_say_this_means_the_clause_of_its_own_sentence():
    facts = ["73%|riders|say trams are good value", "40%|riders|say trams are good value"]
    text = "Some 73% of riders say trams are good value. {}, but only 40% of riders say this."
    assert mended("part", text.format("And buses are good value"), *facts)[1] == "buses are good value"
    assert mended("part", text.format("Winter is different"), *facts)[1] == "say trams are good value"


def test_a_date_in_the_next_clause_is_not_the_figures():
    text = "Some 47% of riders stand, yet in 2010 there were seats."
    assert mended("when", text, "47%|riders|stand|2010") == [None]


def test_a_borrowed_whole_goes_when_the_next_sentence_contradicts_it():
    text = "Some 86% of students walk. Cycling is rarer: 45% cycle. But {}% of students cycle."
    for value, whole in ((57, None), (45, "students")):
        facts = ["86%|students|walk", "45%|students|cycle", f"{value}%|students|cycle"]
        analysis = tagged(text.format(value), *facts)
        first, second, third = analysis.figures
        borrowed = replace(analysis, figures=(first, replace(second, whole=first.whole), third))
        span = mend_spans(borrowed).figures[1].whole
        assert (span and span.text) == whole
