"""Read, decide, group."""

from collections.abc import Callable
from functools import lru_cache
from pathlib import Path

from extractor.deciding import decide
from extractor.facts import Analysis, Figure
from extractor.grouping import mend_spans, regroup
from extractor.passage import moved, passages_in, with_spans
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
    rows = decide(_loaded(model_folder()), [passage for _, passage in placed], progress)
    figures = [
        with_spans(moved(_settled(as_read, tagged.figure), offset), lambda span: cleaned.span(span.start, span.end))
        for (offset, passage), row in zip(placed, rows, strict=True)
        for as_read, tagged in zip(passage.figures, row, strict=True)
    ]
    sentences = tuple(cleaned.original(*sentence) for sentence in document.sentences)
    return regroup(mend_spans(Analysis(text, tuple(figures), sentences=sentences, warnings=document.warnings)))


def _settled(as_read: Figure, as_tagged: Figure) -> Figure:
    """Where reading alone rules out a share, as a minus sign does, the tagger only chooses among the other kinds."""
    return as_read if as_read.kind != "share" and as_tagged.kind == "share" else as_tagged
