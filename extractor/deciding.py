"""What each figure is: the tagger's answer, with JUMPER's second opinion."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from extractor.facts import Figure
from extractor.jumper import Verdict, explain
from extractor.passage import Passage
from extractor.tagger.bundle import Bundle
from extractor.tagger.tagging import Tagged, tag

BEYOND_DISPUTE = 7.0  # the log-odds of a share above which the tagger is believed whatever JUMPER says
DISPUTED_CONFIDENCE = 0.6


def decide(
    bundle: Bundle, passages: Sequence[Passage], progress: Callable[[int, int], None] | None = None
) -> list[list[tuple[Tagged, Verdict]]]:
    return [
        [
            (replace(tagged, figure=_reconsidered(tagged, verdict)), verdict)
            for tagged, verdict in zip(row, verdicts, strict=True)
        ]
        for row, verdicts in zip(tag(bundle, passages, progress), explain(passages), strict=True)
    ]


def _reconsidered(tagged: Tagged, verdict: Verdict) -> Figure:
    """A share that JUMPER disputes is left uncharted unless the tagger is sure, and is reviewed early either way."""
    figure = tagged.figure
    disputes = verdict.kind != "share" and verdict.chance > 0.5 and not figure.computed  # it has seen few counts
    if figure.kind != "share" or not disputes:
        return figure
    figure = replace(figure, confidence=min(figure.confidence, DISPUTED_CONFIDENCE))
    if tagged.evidence[0] > BEYOND_DISPUTE:
        return figure
    return replace(figure, kind=verdict.kind, whole=None, part=None, when=None)
