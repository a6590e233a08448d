"""The corpus in the paper's form: Wikipedia sentences alone, and a row for each figure that the filter passes."""

import random
from collections.abc import Sequence
from dataclasses import dataclass

import spacy
from spacy.language import Language
from spacy.tokens import Doc

from benchmarks.skip.rules import is_proportion
from benchmarks.study.tagging import Row, Splits
from extractor.errors import InputError
from extractor.facts import Role, Span
from extractor.passage import Passage
from extractor.reading.words import word_offsets
from extractor.tagger.scheme import WordSpan

LABELS: tuple[Role, ...] = ("whole", "part")
TRAIN_SENTENCES, DEV_SENTENCES = 825, 278  # the paper's


@dataclass(frozen=True)
class Instance(Row):
    current: range  # the words of the figure in question
    is_figure: list[int]
    parts_of_speech: list[str]  # empty without a pipeline

    def distance(self, span: WordSpan) -> int:
        """The number of words between the span and the figure."""
        return max(span.start - self.current.stop, self.current.start - span.end, 0)


def split(passages: Sequence[Passage]) -> tuple[list[Passage], ...]:
    """Train, dev and test, the same for every seed and with no article in two. A small corpus is cut into thirds."""
    articles: dict[str, list[Passage]] = {}
    for passage in passages:
        if passage.genre == "wikipedia" and any(is_proportion(passage, figure) for figure in passage.figures):
            articles.setdefault(passage.doc or passage.text, []).append(passage)
    if len(articles) < 3:
        raise InputError('The study needs proportions from three articles or more whose genre is "wikipedia".')
    waiting = list(articles.values())
    random.Random(0).shuffle(waiting)
    third = len(waiting) // 3

    def take(size: int) -> list[Passage]:
        taken: list[Passage] = []
        for _ in range(third):
            if len(taken) < size:
                taken += waiting.pop()
        return taken[:size]

    return take(TRAIN_SENTENCES), take(DEV_SENTENCES), [passage for article in waiting for passage in article]


def load_pipeline(name: str) -> Language:
    try:
        return spacy.load(name, enable=["tok2vec", "tagger"])
    except (OSError, ValueError) as error:
        raise InputError(f"--pos needs a spaCy pipeline with a tagger, such as en_core_web_sm: {error}") from error


def as_instances(sentences: Sequence[Sequence[Passage]], pipeline: Language | None) -> Splits[Instance]:
    return Splits(*([row for passage in part for row in instances(passage, pipeline)] for part in sentences))


def instances(passage: Passage, pipeline: Language | None) -> list[Instance]:
    """A span that lies in the sentence before, or on a figure that is no share, is no span here."""
    edges = [edge for figure in passage.figures for edge in (figure.start, figure.end)]
    offsets = [(start, end) for start, end in word_offsets(passage.text, edges) if end > passage.sentence_start]
    words = [passage.text[start:end] for start, end in offsets]
    tags = [token.tag_ for token in pipeline(Doc(pipeline.vocab, words))] if pipeline else []

    def words_of(span: Span | None) -> range:
        touched = [i for i, (start, end) in enumerate(offsets) if span and start < span.end and span.start < end]
        return range(touched[0], touched[-1] + 1) if touched else range(0)

    in_figures = {word for figure in passage.figures for word in words_of(figure)}
    is_figure = [int(word in in_figures) for word in range(len(words))]
    rows = []
    for figure in passage.figures:
        if not is_proportion(passage, figure):
            continue
        whole, part = (words_of(figure.span(role) if figure.kind == "share" else None) for role in LABELS)
        found = [whole, part] if set(whole).isdisjoint(part) else [whole]
        spans = [WordSpan(label, span.start, span.stop) for label, span in enumerate(found) if span]
        rows.append(Instance(words, spans, words_of(figure), is_figure, tags))
    return rows
