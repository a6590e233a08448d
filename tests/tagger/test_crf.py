import itertools
import re

import pytest
import torch

from extractor.tagger.crf import CRF
from extractor.tagger.scheme import Scheme, WordSpan, decode, encode

NAMES = ["O", "Ba", "Ia", "La", "Ua", "Bb", "Ib", "Lb", "Ub"]
LENGTHS = torch.tensor([4, 1, 3])


def legal_paths(length, once):
    """By a pattern over the tags' names, so that nothing is shared with the automaton under test."""
    for path in itertools.product(range(len(NAMES)), repeat=length):
        spelled = "".join(NAMES[tag] for tag in path)
        repeats = any(len(re.findall(f"[LU]{label}", spelled)) > 1 for label in "ab")
        if re.fullmatch(r"(O|U.|Ba(Ia)*La|Bb(Ib)*Lb)+", spelled) and not (once and repeats):
            yield path


def score(crf, emissions, path):
    moves = sum(crf.transitions[a, b] for a, b in itertools.pairwise(path))
    return crf.starts[path[0]] + sum(emissions[i, tag] for i, tag in enumerate(path)) + moves + crf.ends[path[-1]]


@pytest.mark.parametrize("once", [False, True])
@pytest.mark.parametrize("scale", [1, 30])
@torch.no_grad()
def test_agrees_with_brute_force(once, scale):
    torch.manual_seed(scale)
    crf = CRF(Scheme(2, once))
    for parameter in crf.parameters():
        parameter.normal_()
    emissions = scale * torch.randn(3, 4, len(NAMES))
    partition, marginals = crf.log_partition(emissions, LENGTHS), crf.marginals(emissions, LENGTHS)
    best = crf.decode(emissions, LENGTHS)
    for row, length in enumerate(LENGTHS.tolist()):
        paths = list(legal_paths(length, once))
        scores = torch.stack([score(crf, emissions[row], path) for path in paths])
        assert partition[row].item() == pytest.approx(scores.logsumexp(0).item(), abs=1e-3)
        assert tuple(best[row]) == paths[scores.argmax()]
        expected = torch.einsum("p,pwt->wt", scores.softmax(0), torch.eye(len(NAMES))[torch.tensor(paths)])
        torch.testing.assert_close(marginals[row, :length], expected, atol=1e-3, rtol=0)
        padded = torch.tensor([[*paths[-1], *[0] * (4 - length)]])
        likelihood = crf.log_likelihood(emissions[row : row + 1], padded, LENGTHS[row : row + 1])
        assert likelihood.item() == pytest.approx(scores.log_softmax(0)[-1].item(), abs=1e-3)


@pytest.mark.parametrize(
    ("kept", "tags", "span"),
    [
        ([0, 1, 2, 3, 4], "O Ba Ia La O", (1, 4)),
        ([0, 1, 3, 4], "O Ba La O", (1, 4)),  # a skipped word inside the span is filled in
        ([0, 2, 3, 4], "O Ba La O", (2, 4)),
        ([0, 1, 2], "O Ba La", (1, 3)),
        ([2, 4], "Ua O", (2, 3)),
        ([0, 4], "O O", None),
    ],
)
def test_gold_tags_stay_legal_whichever_words_are_skipped(kept, tags, span):
    encoded = encode([WordSpan(0, 1, 4)], kept)
    assert " ".join(NAMES[tag] for tag in encoded) == tags
    assert decode(encoded, kept) == ([WordSpan(0, *span)] if span else [])
