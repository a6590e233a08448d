from dataclasses import replace
from functools import partial
from statistics import fmean

import click

from benchmarks.conll.data import FILES, read_sentences
from benchmarks.conll.model import Trial, run
from benchmarks.study.command import study_command
from benchmarks.study.glove import GLOVE, load_glove
from benchmarks.study.skipped import print_skipped
from benchmarks.study.tables import Cell, print_table, spread
from benchmarks.study.tagging import Schedule, Splits
from benchmarks.study.trials import Result, Study

SEEDS, SKIP_WEIGHT = 2, 0.02
ENCODER = "distilbert/distilroberta-base"
FULL = Schedule(epochs=12, batch=64, rate=0.008, decaying=True, checks=3)
CONTEXTUAL = Schedule(epochs=8, batch=64, rate=0.003, decaying=True, checks=2)
QUICK = Schedule(epochs=3, batch=32, rate=0.01, decaying=True, checks=1)
QUICK_SENTENCES = 2000
PLAIN, SKIPPING = "GloVe", "GloVe + skip"
PUBLISHED = {
    PLAIN: "89.80 (0.27)",
    SKIPPING: "89.95 (0.21)",
    "contextual": "92.26 (0.16)",
    "contextual + skip": "92.43 (0.14)",
}
PUBLISHED_SKIPS: list[Cell] = ["published: ELMo + skip", "16.7 of 46,435", 0.57, "`- , said 's was of has and the in`"]


@study_command("conll")
@click.option("--encoder", help=f"The frozen encoder, by hub name or folder.  [default: {ENCODER}; none with --quick]")
def main(study: Study, encoder: str | None) -> Result:
    """Train a biLSTM-CNN-CRF on CoNLL-2003 with and without skipping, on GloVe and then with a frozen encoder too."""
    glove, splits = study.file(GLOVE), Splits(**{name: read_sentences(study.file(at)) for name, at in FILES.items()})
    if study.quick:
        splits = Splits(*(part[:: len(part) // QUICK_SENTENCES + 1] for part in splits))
    else:
        encoder = encoder or ENCODER
    click.echo(f"Sentences in train, dev and test: {', '.join(f'{len(part):,}' for part in splits)}.")
    click.echo(f"GloVe has {load_glove(glove).vectors.size(1)} dimensions. λ is {SKIP_WEIGHT}.")

    plain = Trial(1, QUICK if study.quick else FULL, len(splits.train))
    groups = {PLAIN: [replace(plain, seed=seed + 1) for seed in range(1 if study.quick else SEEDS)]}
    files = []
    if encoder:
        from benchmarks.conll.contextual import feature_files  # transformers is slow to import

        files = feature_files(study, splits, encoder)
        click.echo(f"The frozen encoder is {encoder}; the paper's is ELMo.")
        groups["contextual"] = [replace(plain, encoder=encoder, schedule=QUICK if study.quick else CONTEXTUAL)]
    skipping = {f"{name} + skip": [replace(t, skip_weight=SKIP_WEIGHT) for t in each] for name, each in groups.items()}
    runs = study.run_groups(partial(run, glove, splits, files), groups | skipping)

    print_table(
        "CoNLL-2003 F1, mean (deviation)",
        ["model", "seeds", "dev", "test", "published"],
        [
            [name, len(runs[name]), *(spread(result[part] for result in runs[name]) for part in ("dev", "test")), known]
            for name, known in PUBLISHED.items()
            if name in runs
        ],
    )
    print_skipped({name: runs[name] for name in skipping}, splits.test, PUBLISHED_SKIPS)
    means = {name: round(fmean(result["test"] for result in results), 2) for name, results in runs.items()}
    return {"score": means[SKIPPING], "test": means}


if __name__ == "__main__":
    main()
