"""Which trials the study runs. The epochs and seeds are sized for about 25 core-minutes."""

from dataclasses import replace

from benchmarks.jumper.baselines import BASELINES
from benchmarks.jumper.trial import HASTY, JUMPER, SHARING, Trial
from extractor.jumper.encoder import Sizes
from extractor.jumper.reinforce import Recipe

MODELS = {
    "mr": (*BASELINES, JUMPER, HASTY),
    "ag": (*BASELINES, JUMPER, HASTY),
    "corpus": ("CNN", "Hierarchical CNN-GRU", JUMPER, SHARING),
}
RECIPES = {
    "mr": Recipe(epochs=7, discount=0.99),
    "ag": Recipe(epochs=3, discount=0.98),
    "corpus": Recipe(epochs=4, discount=0.99),
}
HASTY_DISCOUNT = 0.9
SEEDS = {"mr": 3, "ag": 2, "corpus": 3}
QUICK_SAMPLES = {"mr": 2000, "ag": 300, "corpus": 300}
QUICK_EPOCHS = 2
QUICK_PASSAGES = 60  # for the shipped models


def trials_of(task: str, quick: bool) -> list[Trial]:
    recipe = replace(RECIPES[task], epochs=QUICK_EPOCHS, batch=32) if quick else RECIPES[task]
    return [
        Trial(
            task,
            model,
            seed,
            replace(recipe, discount=HASTY_DISCOUNT) if model == HASTY else recipe,
            Sizes(),
            QUICK_SAMPLES[task] if quick else None,
        )
        for model in MODELS[task]
        for seed in range(1, 2 if quick else SEEDS[task] + 1)
    ]
