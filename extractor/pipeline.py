"""Read, decide, explain, group."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import lru_cache
from pathlib import Path

from extractor.deciding import decide
from extractor.facts import Analysis, Figure
from extractor.grouping import mend_spans, regroup
from extractor.jumper import Verdict
from extractor.passage import Passage, moved, passages_in, with_spans
from extractor.reading.document import read
from extractor.tagger.bundle import Bundle, load_frozen
from extractor.tagger.location import model_folder


@lru_cache(maxsize=1)
def _loaded(folder: Path) -> Bundle:
    return load_frozen(folder)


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
    return [
        [
            _explained(_settled(as_read, tagged.figure), verdict)
            for as_read, (tagged, verdict) in zip(passage.figures, row, strict=True)
        ]
        for passage, row in zip(passages, decide(_loaded(model_folder()), passages, progress), strict=True)
    ]


def _explained(figure: Figure, verdict: Verdict) -> Figure:
    return replace(figure, explanation=verdict.explanation) if verdict.kind == figure.kind != "share" else figure


def _settled(as_read: Figure, as_tagged: Figure) -> Figure:
    """Where reading alone rules out a share, as a minus sign does, the tagger only chooses among the other kinds."""
    return as_read if as_read.kind != "share" and as_tagged.kind == "share" else as_tagged
