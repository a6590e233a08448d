from dataclasses import replace

import pytest

from infographix.charts import icon_words
from infographix.charts.examples import EXAMPLES
from infographix.charts.icons import choose_icon, find_icon, search_icons
from infographix.charts.layout import lay_out
from infographix.charts.svg import to_svg


@pytest.mark.parametrize(
    ("whole", "part", "icon"),
    [
        ("adults in Wales", "own a car", "person"),
        ("car owners", "", "person"),
        ("company cars", "", "car"),
        ("student loans", "", "coins"),
        ("Canadians", "", "person"),
        ("app users", "", "person"),
        ("women over 50", "", "person-dress"),
        ("men and women", "", "person"),
        ("teachers holding a second job", "", "person-chalkboard"),
        ("the total number of households", "", "house"),
        ("factories", "", "industry"),
        ("commuters", "cycle to work", "person-biking"),
        ("commuters", "don’t cycle", "person"),
        ("Londonites", "say yes", "person"),
        ("the mix", "solar", "solar-panel"),
        ("cancers", "are found late", "circle"),
        ("", "", "circle"),
    ],
)
def test_an_icon_is_chosen_from_the_words(whole, part, icon):
    assert choose_icon(whole, part) == icon


def test_every_icon_in_the_word_tables_exists():
    names = {*icon_words.PEOPLE.values(), *icon_words.THINGS.values(), *icon_words.DOINGS.values(), icon_words.NEUTRAL}
    assert [name for name in names if not find_icon(name)] == []


@pytest.mark.parametrize(
    ("query", "first"), [("Dogs", "dog"), ("election", "check-to-slot"), ("hosp", "hospital"), ("", "person")]
)
def test_search_puts_the_plainest_match_first(query, first):
    assert search_icons(query)[0].name == first


def test_search_needs_every_word():
    assert search_icons("dog zzzz") == []


def test_a_chosen_icon_is_drawn_and_an_unknown_one_gives_way():
    spec = EXAMPLES["pictogram"]
    assert find_icon("dog").path in to_svg(lay_out(replace(spec, icon="dog")))
    assert to_svg(lay_out(replace(spec, icon="../regular/user"))) == to_svg(lay_out(spec))
