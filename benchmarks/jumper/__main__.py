from collections import defaultdict
from functools import partial
from typing import Any

from benchmarks.jumper import report
from benchmarks.jumper.plan import QUICK_PASSAGES, trials_of
from benchmarks.jumper.review import Review, run_review
from benchmarks.jumper.tasks import FILES
from benchmarks.jumper.trial import JUMPER, SHARING, run_trial
from benchmarks.study.command import study_command
from benchmarks.study.glove import GLOVE
from benchmarks.study.trials import Result, Study


@study_command("jumper")
def main(study: Study) -> dict[str, Any]:
    """JUMPER beside its baselines on MR, AG News and the corpus. The score is its accuracy on MR."""
    files = {task: [study.file(name) for name in (GLOVE, *names)] for task, names in FILES.items()}
    trials = [trial for task in FILES for trial in trials_of(task, study.quick)]
    runs: dict[str, dict[str, list[Result]]] = {task: defaultdict(list) for task in FILES}
    for trial, result in zip(trials, study.run(partial(run_trial, files), trials), strict=True):
        runs[trial.task][trial.model].append(result)
    report.print_classification(runs["mr"], runs["ag"])
    report.print_slots(runs["corpus"])

    shipped = Review.of_models_in_use(QUICK_PASSAGES if study.quick else None)
    [review] = study.run(partial(run_review, files["corpus"][-1]), [shipped])
    report.print_review(review)
    return {
        "score": report.mean(runs["mr"][JUMPER], "accuracy"),
        "mr": report.headline(runs["mr"]),
        "ag": report.headline(runs["ag"]),
        "corpus": {
            model: {name: report.mean(runs["corpus"][model], name) for name in ("accuracy", "f1", "jumping")}
            for model in (JUMPER, SHARING)
        },
        "review": {name: value for name, value in review.items() if name not in ("trial", "cpu_seconds")},
    }


if __name__ == "__main__":
    main()
