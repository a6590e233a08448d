"""The Celery worker's main process."""

import logging
import os
import signal
import sys
import warnings
from contextlib import suppress

import billiard
from django.conf import settings

from infographix.serving.child import die_with_supervisor


def _end_pool() -> None:
    """Reaps the pool here, since a container may have no init process to do it."""
    logging.disable()  # or Celery would report these deaths as faults
    for child in billiard.active_children():
        with suppress(ProcessLookupError, ChildProcessError):
            os.kill(child.pid, signal.SIGKILL)
            os.waitpid(child.pid, 0)


def main() -> None:
    die_with_supervisor(_end_pool)
    from infographix.celery import app

    os.environ["OMP_NUM_THREADS"] = os.environ["RAYON_NUM_THREADS"] = str(settings.WORKER_THREADS)
    # Threads that spin while they wait make the tagger dozens of times slower once anything else needs a core.
    os.environ.setdefault("OMP_WAIT_POLICY", "PASSIVE")
    os.environ["CELERY_SKIP_CHECKS"] = "1"  # they would load every view
    warnings.filterwarnings("ignore", "You're running the worker with superuser")  # a risk only with pickled messages
    pool = "solo" if sys.platform == "darwin" else "prefork"  # macOS's frameworks do not survive a fork
    alone = ["--without-gossip", "--without-mingle", "--without-heartbeat"]
    app.worker_main(["--quiet", "worker", f"--pool={pool}", f"--concurrency={settings.WORKER_PROCESSES}", *alone])


if __name__ == "__main__":
    main()
