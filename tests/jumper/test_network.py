from dataclasses import replace

import pytest
import torch

from extractor.jumper.clauses import WORD, clause_lengths
from extractor.jumper.encoder import Batch
from extractor.jumper.network import WAIT
from tests.jumper.planted import CLAUSE, planted_texts, untrained

TEXTS = planted_texts(60, seed=0)
either_way = pytest.mark.parametrize("sharing", [False, True])


@either_way
@pytest.mark.parametrize("samples", [None, 50])
def test_a_slot_jumps_once_and_an_optional_one_at_most_once(sharing, samples):
    states = untrained(sharing)(Batch.of(TEXTS), samples).states
    jumps = (states.diff(dim=2, prepend=torch.full_like(states[:, :, :1], WAIT)) != 0).sum(2)
    assert (jumps[..., 0] == 1).all()
    assert (jumps[..., 1] <= 1).all()
    if samples:
        assert set(jumps[..., 1].unique().tolist()) == {0, 1}


@either_way
def test_a_slot_jumps_within_its_text_and_to_one_of_its_own_choices(sharing):
    batch = Batch.of(TEXTS)
    readings = untrained(sharing)(batch, 50)
    assert (readings.last_read < batch.texts[:, None, None]).all()
    assert readings.last_read.unique().tolist() == [0, 1, 2, 3]
    assert [readings.answers[..., slot].unique().tolist() for slot in (0, 1)] == [[1, 2, 3], [WAIT, 1]]


def test_no_slot_jumps_before_the_earliest_clause():
    batch = Batch.of([replace(text, earliest=len(text.clauses) // 2) for text in TEXTS])
    readings = untrained()(batch, 50)
    assert torch.equal(readings.last_read.amin((1, 2)), batch.earliest)
    assert (readings.answers[..., 0] != WAIT).all()


def test_the_policy_sees_nothing_of_the_clauses_to_come():
    text = next(text for text in TEXTS if len(text.clauses) == 3)
    other = replace(text, words=[*text.words[:CLAUSE], *reversed(text.words[CLAUSE:])])
    first, second = untrained()(Batch.of([text, other])).log_policy[:, 0]
    assert torch.allclose(first[0], second[0], atol=1e-6)
    assert not torch.allclose(first[1], second[1], atol=1e-3)


@either_way
def test_a_text_is_read_alike_alone_and_in_a_batch(sharing):
    jumper = untrained(sharing)
    for text, together in zip(TEXTS, jumper(Batch.of(TEXTS)).log_policy, strict=True):
        alone = jumper(Batch.of([text])).log_policy[0]
        assert torch.allclose(alone, together[:, : len(text.clauses)], atol=1e-5)


@either_way
def test_only_with_sharing_does_one_slots_jump_move_anothers_policy(sharing):
    readings = untrained(sharing)(Batch.of([next(text for text in TEXTS if len(text.clauses) == 3)]), 200)
    colour, loud = readings.states[0, :, 0].T
    next_policy = readings.log_policy.expand(1, 200, -1, -1, -1)[0, :, 1, 0]
    after_jump, after_waiting = (next_policy[(colour == WAIT) & (loud == state)][0] for state in (1, WAIT))
    assert torch.allclose(after_jump, after_waiting) != sharing


@pytest.mark.parametrize(
    ("text", "lengths"),
    [
        ("Rents rose by 1,200.5 euros, but pay didn't.", [6, 5]),
        ("However, U.S. sales fell", [6, 2]),
        ('He said "it is over."', [8]),
        ("...", [3]),
    ],
)
def test_clauses(text, lengths):
    assert clause_lengths(WORD.findall(text)) == lengths
