"""Tiny data for the studies, and a way to run them on it."""

import gzip
import json
import random

from click.testing import CliRunner

from benchmarks.study.glove import GLOVE


def write_glove(folder, words, size=16):
    rng, path = random.Random(0), folder / GLOVE
    lines = [" ".join([word, *(f"{rng.gauss(0, 1):.3f}" for _ in range(size))]) for word in sorted(set(words))]
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(gzip.compress("\n".join(lines).encode(), mtime=0))
    return path


def run_study(main, data, *options):
    """What it printed, and its last line's JSON. Results are kept in data/runs."""
    result = CliRunner().invoke(main, ["--data", data, "--runs", data / "runs", *map(str, options)])
    assert result.exit_code == 0, (result.output, result.exception)
    return result.stdout, json.loads(result.stdout.splitlines()[-1])
