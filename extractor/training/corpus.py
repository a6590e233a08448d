"""Corpus files: one labelled passage a line. This module loads neither torch nor spaCy."""

import json
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import Any

from extractor.errors import InputError
from extractor.facts import ROLES, Analysis, Figure, Span
from extractor.passage import Passage, passages_in, with_spans
from extractor.reading.cleaning import clean

OWN_CORPUS = Path(__file__).with_name("news.jsonl")
DESCRIPTORS = ("id", "genre", "source", "doc")


def load_corpus(path: Path) -> list[Passage]:
    passages = []
    for number, line in enumerate(path.read_bytes().splitlines(), start=1):
        if not line.strip():
            continue
        try:
            passages.append(_passage(json.loads(line)))
        except ValueError as error:
            raise InputError(f"{path}, line {number}, is not a labelled passage: {error}") from error
    return passages


def _passage(row: Any) -> Passage:
    match row:
        case {"text": str(text), "figures": list(figures)} if all(isinstance(figure, dict) for figure in figures):
            # A corpus figure is an Analysis figure without a value.
            figures = [{**figure, "value": 0} for figure in figures]
            labelled = Analysis.from_json({"format": 1, "text": text, "figures": figures}).figures
        case _:
            raise InputError('it needs a "text" and a list of "figures".')
    start = row.get("sentence_start", 0)
    if not isinstance(start, int) or not all(start <= figure.start and figure.text.strip() for figure in labelled):
        raise InputError('every figure must be words that lie after "sentence_start".')
    return Passage(text, start, labelled, *(str(row.get(name, "")) for name in DESCRIPTORS))


def passages_of(analysis: Analysis, doc: str, source: str) -> list[Passage]:
    """An edited article as labelled passages, cleaned as the tagger reads them.

    A dismissed figure, or a span that was typed or lies outside the passage, has no label that the tagger could learn.
    Its whole sentence is left out.
    """
    cleaned = clean(analysis.text)

    def located(span: Span) -> Span:
        start, end = cleaned.locate(span.start, span.end)
        return Span(start, end, cleaned.text[start:end])

    def is_learnable(figure: Figure, passage: Passage) -> bool:
        spans = [span for role in ROLES if (span := figure.span(role))]
        return not figure.dismissed and all(
            0 <= span.start < span.end <= len(passage.text) for span in [figure, *spans]
        )

    sentences = [cleaned.locate(*sentence) for sentence in analysis.sentences] or [(0, len(cleaned.text))]
    figures = [
        with_spans(figure if figure.kind == "share" else replace(figure, whole=None, part=None, when=None), located)
        for figure in analysis.figures
    ]
    return [
        replace(passage, id=f"{doc}-{offset + passage.sentence_start}", genre="news", source=source, doc=doc)
        for offset, passage in passages_in(cleaned.text, sentences, figures)
        if all(is_learnable(figure, passage) for figure in passage.figures)
    ]


def dump_corpus(passages: Iterable[Passage]) -> str:
    return "".join(json.dumps(_row(passage)) + "\n" for passage in passages)


def _row(passage: Passage) -> dict[str, Any]:
    def plain(span: Span | None) -> dict[str, Any]:
        return {"start": span.start, "end": span.end, "text": span.text} if span else {}

    return {
        **{name: getattr(passage, name) for name in DESCRIPTORS},
        "text": passage.text,
        "sentence_start": passage.sentence_start,
        "figures": [
            {**plain(figure), "kind": figure.kind, **{role: plain(figure.span(role)) or None for role in ROLES}}
            for figure in passage.figures
        ],
    }
