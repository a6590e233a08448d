from statistics import fmean

import pytest
import torch

from extractor.jumper.backtracking import backtrack
from extractor.jumper.encoder import Batch
from extractor.jumper.network import WAIT
from tests.jumper.planted import CLAUSE, planted_texts, trained

UNSEEN = planted_texts(200, seed=2)


@pytest.fixture(scope="module", params=[False, True], ids=["alone", "sharing"])
def jumper(request):
    return trained(sharing=request.param)


def test_the_reward_alone_teaches_both_answers_and_where_to_jump(jumper):
    batch = Batch.of(UNSEEN)
    readings = jumper(batch)
    assert ((readings.answers[:, 0] == batch.answers).float().mean(0) > 0.95).all()
    planted = torch.tensor([text.words.index(text.answers[0]) // CLAUSE for text in UNSEEN])
    assert (readings.last_read[:, 0, 0] == planted).float().mean() > 0.95


def test_backtracking_finds_the_planted_word(jumper):
    jumps = backtrack(jumper, UNSEEN)
    found = [text.words[max(zip(j.credit, j.words, strict=True))[1]] for text, j in zip(UNSEEN, jumps, strict=True)]
    assert fmean(word == text.answers[0] for word, text in zip(found, UNSEEN, strict=True)) > 0.9


def test_backtracking_follows_the_slot_asked_for_and_blames_no_word_for_waiting(jumper):
    pairs = list(zip(UNSEEN, backtrack(jumper, UNSEEN, slot=1), strict=True))
    found = [text.words[max(zip(j.credit, j.words, strict=True))[1]] for text, j in pairs if j.answer != WAIT]
    assert fmean(word == 4 for word in found) > 0.9
    assert {len(jump.words) for _, jump in pairs if jump.answer == WAIT} == {0}


def test_a_seed_decides_the_weights():
    first, second = (trained(epochs=1).state_dict() for _ in range(2))
    assert all(torch.equal(first[name], second[name]) for name in first)
