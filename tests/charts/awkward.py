"""Every example made hard in each of the ways that real charts are."""

from dataclasses import replace
from itertools import cycle

from infographix.charts.examples import EXAMPLES
from infographix.charts.forms.grid import grid_of

LONG = "who had lived in privately rented accommodation outside the metropolitan boroughs for over a decade"
UNBROKEN = "Llanfairpwllgwyngyllgogerychwyrndrobwllllantysiliogogogoch"
ADDING_UP = ("donut", "pie", "stacked")


def long_labels(spec):
    data = [
        replace(datum, label=f"{datum.label} {LONG}", series=datum.series and f"{datum.series} in {UNBROKEN} {LONG}")
        for datum in spec.data
    ]
    words = {
        name: getattr(spec, name) and f"{getattr(spec, name)} {LONG}" for name in ("headline", "subtitle", "caption")
    }
    return replace(spec, data=tuple(data), note=LONG, source=f"https://example.org/{UNBROKEN}/{UNBROKEN}", **words)


def long_values(spec):
    phrases = cycle(("More than two-thirds", "18,000 of its 24,000", "<1%", "Nearly three in ten", "About 35.5%"))
    return replace(spec, data=tuple(replace(datum, printed=next(phrases)) for datum in spec.data))


def valued(spec, values):
    pairs = zip(spec.data, cycle(values))
    return replace(spec, data=tuple(replace(d, value=v, high=None, ratio=None, printed=f"{v:g}%") for d, v in pairs))


def extremes(spec):
    if spec.form in ADDING_UP:
        return valued(spec, (0, 0.1, 99.9, 0) if spec.form != "stacked" else (0, 0.1, 99.9, 100, 0, 0))
    return valued(spec, (100, 0.1, 0))


def ranges(spec):
    lows = ((datum, datum.value * 0.8) for datum in spec.data)
    data = (replace(d, value=low, high=d.value, ratio=None, printed=f"{low:.0f}–{d.value:g}%") for d, low in lows)
    return replace(spec, data=tuple(data))


def sparse(spec):
    if len(grid_of(spec)[0]) > 1:
        return replace(spec, data=spec.data[1:-1])
    return replace(spec, data=(replace(spec.data[0], highlighted=True), *spec.data[1:]), caption="")


VARIANTS = {
    "plain": lambda spec: spec,
    "long labels": long_labels,
    "long values": long_values,
    "extremes": extremes,
    "zero": lambda spec: valued(spec, (0,)),
    "a sliver": lambda spec: valued(spec, (0.1,)),
    "ranges": ranges,
    "sparse": sparse,
}

AWKWARD = {f"{form}, {name}": vary(spec) for form, spec in EXAMPLES.items() for name, vary in VARIANTS.items()}

MARKUP = ('<a href="https://example.org">x</a>', "$5 or $6", "%{x} &amp; <br>", "<script>alert(1)</script>", "]]> <!--")


def with_label(words):
    spec = EXAMPLES["bars"]
    return replace(spec, data=(replace(spec.data[1], label=words),), headline=words, source="")
