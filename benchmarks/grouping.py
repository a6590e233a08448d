"""Times regrouping and choosing, the work done on every correction, as an article grows.

Run: python -m benchmarks.grouping [FIGURES ...]
"""

import itertools
import statistics
import string
import sys
import time
from dataclasses import replace

from extractor.facts import Analysis, Figure, Span
from extractor.grouping import regroup
from infographix.charts.choosing import choose_charts

ROUNDS = 9
# Each sentence, with the value, whole and part of each of its figures.
PARAGRAPH = (
    ("Some 61% of nurses and 34% of porters live in {}. ", "61|nurses|live in {}", "34|porters|live in {}"),
    ("Ames won 45% of the vote in {0} and Cho 38%. ", "45|vote in {}|Ames", "38|vote in {}|Cho"),
    ("Just 12% of landlords in {} carry flood insurance.\n\n", "12|landlords in {}|carry flood insurance"),
)


def article(count: int) -> Analysis:
    towns = ("".join(letters).title() + "ton" for letters in itertools.product(string.ascii_lowercase, repeat=3))
    text, sentences = "", []
    figures: list[Figure] = []
    while len(figures) < count:
        town = next(towns)
        for template, *facts in PARAGRAPH:
            start, text = len(text), text + template.format(town)
            sentences.append((start, len(text.rstrip())))
            for fact in facts:
                value, whole, part = fact.format(town).split("|")
                number, *spans = (_span(text, words, start) for words in (f"{value}%", whole, part))
                figures.append(Figure(**vars(number), value=float(value), whole=spans[0], part=spans[1]))
    return Analysis(text, tuple(figures[:count]), sentences=tuple(sentences))


def _span(text: str, words: str, start: int) -> Span:
    found = text.index(words, start)
    return Span(found, found + len(words), words)


def milliseconds(analysis: Analysis) -> tuple[float, float]:
    """Median times to regroup and to choose, each round after a different correction."""
    regrouping, choosing = [], []
    for attempt in range(ROUNDS):
        first, *rest = analysis.figures
        corrected = replace(analysis, figures=(replace(first, part=Span(0, 0, "", f"work {attempt} nights")), *rest))
        began = time.perf_counter()
        grouped = regroup(corrected)
        between = time.perf_counter()
        choose_charts(grouped)
        regrouping.append(between - began)
        choosing.append(time.perf_counter() - between)
    return 1000 * statistics.median(regrouping), 1000 * statistics.median(choosing)


def main(counts: list[int]) -> None:
    print("figures  regroup ms  choose ms  time per figure against the first row")
    base = None
    for count in counts:
        regrouping, choosing = milliseconds(article(count))
        base = base or (regrouping + choosing) / count
        print(f"{count:7}  {regrouping:10.1f}  {choosing:9.1f}  {(regrouping + choosing) / count / base:.2f}×")


if __name__ == "__main__":
    main([int(count) for count in sys.argv[1:]] or [50, 300, 1500])
