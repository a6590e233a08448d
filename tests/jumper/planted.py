"""Texts of random words, one clause of which holds a word that gives the answer."""

import random
from functools import partial

import torch

from extractor.jumper.clauses import Text
from extractor.jumper.encoder import Sizes
from extractor.jumper.network import Jumper, Slot
from extractor.jumper.reinforce import Recipe, fit, reinforce_loss

COLOUR = Slot("colour", ("red", "green", "blue"))  # given by the words 1, 2 and 3
LOUD = Slot("loud", ("yes",), optional=True)  # by the word 4, which half the texts lack
VOCABULARY, CLAUSE = 40, 5
SIZES = Sizes(filters=8, state=12, word_dropout=0, dropout=0.1)


def planted_texts(count, seed):
    rng, texts = random.Random(seed), []
    for _ in range(count):
        clauses = rng.randint(1, 4)
        words = [rng.randrange(5, VOCABULARY) for _ in range(clauses * CLAUSE)]
        colour, loud = rng.randint(1, 3), rng.randint(0, 1)
        here, there = rng.sample(range(len(words)), 2)
        words[here] = colour
        if loud:
            words[there] = 4
        texts.append(Text(words, [0] * len(words), [CLAUSE] * clauses, [colour, loud]))
    return texts


def untrained(sharing=False, seed=0):
    random.seed(seed)
    torch.manual_seed(seed)
    return Jumper(torch.randn(VOCABULARY, 12), [COLOUR, LOUD], SIZES, sharing).eval()


def trained(sharing=False, epochs=6):
    jumper, recipe = untrained(sharing), Recipe(epochs=epochs, batch=32, rate=0.01, samples=16, discount=0.9)
    list(fit(jumper, partial(reinforce_loss, jumper, recipe=recipe), planted_texts(1200, seed=1), recipe))
    return jumper
