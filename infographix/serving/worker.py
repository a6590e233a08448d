"""A Celery worker: one process, which takes one article at a time."""

import os
import warnings

from django.conf import settings

from infographix.serving.child import die_with_supervisor


def main() -> None:
    die_with_supervisor()
    from infographix.celery import app

    os.environ["OMP_NUM_THREADS"] = os.environ["RAYON_NUM_THREADS"] = str(settings.WORKER_THREADS)
    # Threads that spin while they wait make the tagger dozens of times slower once anything else needs a core.
    os.environ.setdefault("OMP_WAIT_POLICY", "PASSIVE")
    os.environ["CELERY_SKIP_CHECKS"] = "1"  # they would load every view
    warnings.filterwarnings("ignore", "You're running the worker with superuser")  # a risk only with pickled messages
    alone = ["--without-gossip", "--without-mingle", "--without-heartbeat"]
    # Not prefork: on the embedded broker its children share locks, and one that dies holding a lock stops the pool.
    app.worker_main(["--quiet", "worker", "--pool=solo", "--concurrency=1", *alone])


if __name__ == "__main__":
    main()
