"""Read, tag, explain, group."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import lru_cache
from pathlib import Path

from extractor.facts import Analysis, Figure
from extractor.grouping import mend_spans, regroup
from extractor.jumper import Verdict, explain
from extractor.passage import Passage, moved, passages_in, with_spans
from extractor.reading.document import read
from extractor.tagger.bundle import Bundle, load_bundle
from extractor.tagger.location import model_folder
from extractor.tagger.tagging import Tagged, tag

BEYOND_DISPUTE = 7.0  # the log-odds of a share above which the tagger is believed whatever JUMPER says
DISPUTED_CONFIDENCE = 0.6


@lru_cache(maxsize=1)
def _loaded(folder: Path) -> Bundle:
    return load_bundle(folder)


def run(text: str, progress: Callable[[int, int], None] | None) -> Analysis:
    document = read(text)
    cleaned = document.cleaned
    placed = list(passages_in(cleaned.text, document.sentences, document.figures))
    rows = _decided([passage for _, passage in placed], progress)
    figures = [
        with_spans(moved(figure, offset), lambda span: cleaned.span(span.start, span.end))
        for (offset, _), row in zip(placed, rows, strict=True)
        for figure in row
    ]
    sentences = tuple(cleaned.original(*sentence) for sentence in document.sentences)
    return regroup(mend_spans(Analysis(text, tuple(figures), sentences=sentences, warnings=document.warnings)))


def _decided(passages: Sequence[Passage], progress: Callable[[int, int], None] | None) -> list[list[Figure]]:
    rows = zip(passages, tag(_loaded(model_folder()), passages, progress), explain(passages), strict=True)
    return [
        [
            _explained(_settled(figure, _reconsidered(tagged, verdict)), verdict)
            for figure, tagged, verdict in zip(passage.figures, tagged_row, verdicts, strict=True)
        ]
        for passage, tagged_row, verdicts in rows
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


def _explained(figure: Figure, verdict: Verdict) -> Figure:
    return replace(figure, explanation=verdict.explanation) if verdict.kind == figure.kind != "share" else figure


def _settled(as_read: Figure, as_tagged: Figure) -> Figure:
    """Where reading alone rules out a share, as a minus sign does, the tagger only chooses among the other kinds."""
    return as_read if as_read.kind != "share" and as_tagged.kind == "share" else as_tagged
