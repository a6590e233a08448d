from dataclasses import replace
from functools import partial
from statistics import fmean

import click

from benchmarks.skip.data import as_instances, load_pipeline, split
from benchmarks.skip.model import Trial, run
from benchmarks.skip.report import CONTROL, PLAIN, print_tables
from benchmarks.skip.shipped import compare_shipped
from benchmarks.study.command import study_command
from benchmarks.study.glove import GLOVE
from benchmarks.study.tagging import Schedule
from benchmarks.study.trials import Result, Study
from extractor.training.corpus import load_corpus

SEEDS, SKIP_WEIGHTS, DROPPING = 5, (0.0, 0.02, 0.2, 1.0), 0.2
FULL = Schedule(epochs=50, batch=32, rate=0.001)
QUICK = Schedule(epochs=6, batch=16, rate=0.01, decaying=True, checks=1)
QUICK_SENTENCES, QUICK_PASSAGES, QUICK_SKIP_WEIGHT = 400, 40, 0.2


@study_command("skip")
@click.option("--pos", metavar="PIPELINE", help="The name or folder of spaCy's en_core_web_sm, for parts of speech.")
def main(study: Study, pos: str | None) -> Result:
    """Compare the plain biLSTM-CRF with the skip tagger on wholes and parts, in the paper's configuration."""
    glove, sentences = study.file(GLOVE), split(load_corpus(study.file("corpus/train.jsonl")))
    passages = load_corpus(study.file("corpus/dev.jsonl"))
    if study.quick:
        sentences = tuple(part[:QUICK_SENTENCES] for part in sentences)
        passages = passages[:: len(passages) // QUICK_PASSAGES + 1]
    pipeline = load_pipeline(pos) if pos else None
    splits = as_instances(sentences, pipeline)
    tagged_by = "{lang}_{name} {version}".format(**pipeline.meta) if pipeline else ""
    seeds = range(1, 2 if study.quick else SEEDS + 1)
    sizes = ", ".join(f"{len(part):,} ({len(rows):,})" for part, rows in zip(sentences, splits, strict=True))
    click.echo(f"Sentences (figures) in train, dev and test: {sizes}. Seeds: {len(seeds)}.")
    click.echo(f"Parts of speech: {tagged_by or 'left out; the paper has them, and --pos adds them'}.")

    plain = Trial(0, QUICK if study.quick else FULL, tagged_by)
    weights = (QUICK_SKIP_WEIGHT,) if study.quick else SKIP_WEIGHTS
    skipping = {f"skip, λ = {weight}": replace(plain, skip_weight=weight) for weight in weights}
    models = {PLAIN: plain, **skipping, CONTROL: replace(plain, dropping=DROPPING)}
    groups = {name: [replace(trial, seed=seed) for seed in seeds] for name, trial in models.items()}
    runs = study.run_groups(partial(run, glove, splits), groups)
    print_tables(runs, splits.test)

    means = {name: round(fmean(result["overall"] for result in results), 2) for name, results in runs.items()}
    chosen = max(skipping, key=lambda name: fmean(result["dev"] for result in runs[name]))
    return {
        "score": means[chosen],
        "skip_weight": skipping[chosen].skip_weight,
        "plain": means[PLAIN],
        "control": means[CONTROL],
        "parts_of_speech": bool(pipeline),
        **compare_shipped(study, passages),
    }


if __name__ == "__main__":
    main()
