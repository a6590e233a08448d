"""From a jump back to the words that caused it."""

from collections.abc import Sequence
from dataclasses import dataclass

import torch
from torch import nn

from extractor.jumper.clauses import Text
from extractor.jumper.encoder import Batch
from extractor.jumper.network import FORBIDDEN, WAIT, Jumper

TOP_FEATURES = 30


@dataclass(frozen=True)
class Jump:
    answer: int  # WAIT if the slot never jumped
    chance: float  # that the policy gave this action
    words: range  # of the clause that it jumped at
    credit: Sequence[float]  # for each of those words, the log-odds it added to the jump


@torch.enable_grad()
def backtrack(jumper: Jumper, texts: Sequence[Text], slot: int = 0) -> list[Jump]:
    """The paper ranks the CNN's features by the jump's gradient times their squared change since the clause before,
    and follows the top ones through the max-pooling to a window. Here each is then split among its window's words.
    """
    batch, rows = Batch.of(texts), torch.arange(len(texts))
    vectors = jumper.embed.words(batch.words).detach().requires_grad_()
    clauses = batch.by_text(jumper.convolve(vectors + jumper.embed.marks(batch.marks), batch.clauses))
    readings = jumper.read(clauses, batch)
    answers, steps = readings.answers[:, 0, slot], readings.last_read[:, 0, slot]

    log_policy = readings.log_policy[rows, 0, steps, slot]
    chosen = log_policy[rows, answers]
    # Log-odds, since the gradient of the log-probability vanishes just where the policy is sure.
    odds = chosen - log_policy.scatter(1, answers[:, None], FORBIDDEN).logsumexp(1)
    gradient = torch.autograd.grad(odds.sum(), clauses)[0][rows, steps]
    features, before = clauses[rows, steps], nn.functional.pad(clauses, (0, 0, 1, 0))[rows, steps]
    ranked = (gradient * (features - before).detach().square()).argsort(1, descending=True)
    weights = gradient.scatter(1, ranked[:, TOP_FEATURES:], 0)
    credit = (torch.autograd.grad((weights * features).sum(), vectors)[0] * vectors.detach()).sum(1)

    jumps = []
    credits = credit.split([len(text.words) for text in texts])
    for text, answer, chance, step, own in zip(
        texts, answers.tolist(), chosen.exp().tolist(), steps, credits, strict=True
    ):
        start = sum(text.clauses[:step])
        stop = start if answer == WAIT else start + text.clauses[step]
        jumps.append(Jump(answer, chance, range(start, stop), own[start:stop].tolist()))
    return jumps
