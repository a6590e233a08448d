"""Colours that readers take to mean something: a party's own, red for "against", grey for "don't know"."""

import colorsys
import re
from dataclasses import replace

from infographix.charts.colours import mix
from infographix.charts.forms.grid import grid_of, has_series
from infographix.charts.spec import ChartSpec
from infographix.charts.themes import Theme

RED, AMBER, GREEN, BLUE = 355, 42, 145, 218  # hues
NEAREST_HUE = 30

# The first that matches a series' name gives its hue.
_HUES = (
    (r"\bLib(eral)? Dem", AMBER),
    (r"\bRepublican|\bGOP\b|\bLabour\b", RED),
    (r"\bDemocrat(s|ic)?\b|\bTor(y|ies)\b", BLUE),
    (r"\bGreens\b|\bGreen [Pp]arty", GREEN),
    (r"(?i)^(women|females?|girls)$", AMBER),  # so as never to be pink beside blue
    (r"(?i)^(no$|against|oppos|disapprov|disagree|dissatisf|unfavou?rabl|negative|worse)", RED),
)
_NEUTRAL = r"(?i)^((did|do|does)( not|n['’]t) know|unsure|not sure|undecided|neither|no (opinion|answer)|others?$)"


def with_conventional_colours(spec: ChartSpec, theme: Theme) -> Theme:
    """The theme with its palette reordered to suit the chart's series."""
    if has_series(spec):
        names = grid_of(spec)[0]
    else:
        names = [datum.label for datum in spec.data] if spec.form in ("donut", "pie", "stacked", "diverging") else []
    if len(names) < 2:
        return theme
    # "Conservatives" are blue in Britain, and in America are not a party.
    british = ((r"\bConservative", BLUE),) if any("Labour" in name for name in names) else ()
    free = list(theme.palette)
    chosen: dict[int, str] = {}
    for index, name in enumerate(names):
        hue = next((hue for pattern, hue in (*_HUES, *british) if re.search(pattern, name)), None)
        if hue is not None and (colour := _nearest(free, hue)):
            chosen[index] = colour
            free.remove(colour)
    everyone = {datum.series for datum in spec.data if datum.reference} - {
        d.series for d in spec.data if not d.reference
    }
    greyed = next((index for index, name in enumerate(names) if name in everyone or re.match(_NEUTRAL, name)), None)
    if greyed is not None and any(_hue(colour) is not None for colour in theme.palette):
        chosen[greyed] = mix(theme.muted, theme.background, 0.3)
    rest = replace(theme, palette=tuple(free) or theme.palette)
    turns = iter(range(len(names)))
    return replace(theme, palette=tuple(chosen.get(index) or rest.colour(next(turns)) for index in range(len(names))))


def _hue(colour: str) -> float | None:
    hue, _, saturation = colorsys.rgb_to_hls(*(channel / 255 for channel in bytes.fromhex(colour[1:])))
    return hue * 360 if saturation > 0.2 else None


def _nearest(colours: list[str], wanted: float) -> str | None:
    apart = {colour: abs((hue - wanted + 180) % 360 - 180) for colour in colours if (hue := _hue(colour)) is not None}
    best = min(apart, key=lambda colour: apart[colour], default=None)
    return best if best and apart[best] <= NEAREST_HUE else None
