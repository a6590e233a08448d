"""Whatever spans a model or an editor gives, and however the charts are rearranged, the rules hold."""

import contextlib
import random
import re
from dataclasses import replace

import pytest

from extractor.errors import InputError
from extractor.facts import ROLES, Analysis, Span
from extractor.grouping import Arrangement, chart_keys, regroup
from extractor.reading.figures import figure_at
from infographix.charts.choosing import choose_charts, uncharted

TEXT = (
    "Ames won 45% of the vote in 2019, Brandt 38% and Cho 17%, according to the Harbour Research Center (HRC).\n"
    "Among women, 60% approve of the mayor and 30% disapprove; in Leeds, nearly half (48%) say they do not.\n\n"
    "Banks are widely seen as greedy: 10-15% of those aged 16 to 24 say this, up from one in five last year. "
    "Of those, 130% of “voters” were women, including 0.4% who said it was <b>fine</b> 🙂, and the remaining 55% walk."
)
WORDS = [found.span() for found in re.finditer(r"\w+|[^\w\s]", TEXT)]
FIGURES = [figure_at(TEXT, *found.span()) for found in re.finditer(r"[\d.-]+%|half|one in five", TEXT)]


def any_analysis(chance):
    def span():
        if chance.random() < 0.15:
            return Span(0, 0, "", chance.choice([" ", "…", "women", "are not", "2020", "’s", "the"]))
        first = chance.randrange(len(WORDS))
        start, end = WORDS[first][0], WORDS[min(first + chance.choice([0, 0, 1, 2, 5, 25]), len(WORDS) - 1)][1]
        return Span(start, end, TEXT[start:end])

    pools = {role: [None, *(span() for _ in range(chance.randint(1, 6)))] for role in ROLES}
    figures = [replace(it, **{role: chance.choice(pool) for role, pool in pools.items()}) for it in FIGURES]
    return Analysis(TEXT, tuple(chance.sample(figures, chance.randint(1, len(figures)))))


def rearranged(analysis, chance):
    arrangement = Arrangement()
    for _ in range(3 if analysis.groups else 0):
        one, other = (chance.choice(chart_keys(analysis)) for _ in range(2))
        figure = chance.randrange(len(analysis.figures))
        name, *arguments = chance.choice(
            [("merge", one, other), ("move", figure, one, other), ("copy", figure, one), ("set_exclusive", one, True)]
        )
        with contextlib.suppress(InputError):
            arrangement = getattr(arrangement, name)(analysis, *arguments)
        analysis = regroup(analysis, arrangement)
    return analysis


@pytest.mark.parametrize("seed", range(4))
def test_the_rules_hold(seed):
    chance = random.Random(seed)
    for _ in range(40):
        analysis = regroup(any_analysis(chance))
        assert regroup(analysis) == analysis == Analysis.from_json(analysis.to_json())
        everywhere = [it for group in analysis.groups for it in group.figures] + [
            it.figure for it in uncharted(analysis)
        ]
        assert sorted(everywhere) == list(range(len(analysis.figures)))
        assert all(it.code != "ungrouped" for it in uncharted(analysis))
        for version in (analysis, rearranged(analysis, chance)):
            charts = choose_charts(version)
            assert sorted(chart.key for chart in charts) == sorted(chart_keys(version))
            for chart in charts:
                assert chart.form in chart.forms
                assert 0 < len(chart.headline.split()) <= 15
                assert len({(it.label, it.series) for it in chart.data}) == len(chart.data)
                assert all(it.value == version.figures[it.figure].value for it in chart.data)
                assert "pie" not in chart.forms or sum(it.value for it in chart.data) <= 103
