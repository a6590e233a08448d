"""JUMPER's own verdict on each figure, with the clause and the clue words that settled it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache

from extractor.facts import KINDS, Explanation, Kind
from extractor.grouping.lexicon import word_set
from extractor.jumper.backtracking import Jump, backtrack
from extractor.jumper.figures import Sentence, sentence_of
from extractor.jumper.storage import SHIPPED, Explainer, load_explainer
from extractor.passage import Passage

BATCH = 128
MOST_WORDS = 3
LEAST_CREDIT = 1.5  # in log-odds; below it, the best word is often a chance neighbour
BESIDE, APART = 0.5, 0.8  # of the best word's credit, for another to be named with it
# These can carry a decision, as the "by" of "rose by 5%" does, but alone they tell an editor nothing.
GRAMMAR = word_set(
    "a an the this that these those it its their his her our they he she we which who there "
    "of by to in on at for from with as since and or but than if is are was were be been has have had will would "
    "about around nearly almost approximately roughly some just only over least per cent percent percentage"
)


@dataclass(frozen=True)
class Verdict:
    kind: Kind
    chance: float
    explanation: Explanation | None  # None where no word of the clause stands out


@cache
def _shipped() -> Explainer:
    return load_explainer(SHIPPED)


def explain(passages: Sequence[Passage], explainer: Explainer | None = None) -> list[list[Verdict]]:
    """A verdict for each figure of each passage. The kinds that the figures already have play no part."""
    explainer = explainer or _shipped()
    figures = [(passage, figure) for passage in passages for figure in passage.figures]
    verdicts = []
    for start in range(0, len(figures), BATCH):
        chunk = [(passage.text, sentence_of(passage, figure)) for passage, figure in figures[start : start + BATCH]]
        # A verdict reached before the figure's clause would be a guess, or about another figure.
        texts = [replace(sentence.text(explainer.rows), earliest=sentence.own_clause) for _, sentence in chunk]
        jumps = backtrack(explainer.jumper, texts)
        verdicts += [
            Verdict(KINDS[jump.answer - 1], jump.chance, _explanation(text, sentence, jump))
            for (text, sentence), jump in zip(chunk, jumps, strict=True)
        ]
    in_order = iter(verdicts)
    return [[next(in_order) for _ in passage.figures] for passage in passages]


def _explanation(text: str, sentence: Sentence, jump: Jump) -> Explanation | None:
    def written(first: int, last: int) -> str:
        return " ".join(text[sentence.places[first][0] : sentence.places[last][1]].split())

    credit = {
        at: amount
        for at, amount in zip(jump.words, jump.credit, strict=True)
        if at not in sentence.own and sentence.words[at].isalpha() and sentence.words[at] not in GRAMMAR
    }
    best = sorted(credit, key=credit.__getitem__, reverse=True)[:MOST_WORDS]
    if not best or credit[best[0]] < LEAST_CREDIT:
        return None
    chosen = sorted(at for at in best if credit[at] >= credit[best[0]] * (BESIDE if abs(at - best[0]) == 1 else APART))
    # Neighbours make one phrase, as in "interest rate".
    firsts, lasts = [at for at in chosen if at - 1 not in chosen], [at for at in chosen if at + 1 not in chosen]
    clause = written(jump.words[0], jump.words[-1]).rstrip(",;:.— ")
    return Explanation(clause, tuple(dict.fromkeys(map(written, firsts, lasts))))
