"""The Celery worker's main process."""

import os
import signal
import sys
import warnings

from django.conf import settings

from infographix.serving.child import die_with_supervisor


def main() -> None:
    die_with_supervisor()
    signal.signal(signal.SIGQUIT, lambda *_: sys.exit())  # until Celery takes it over; the default dumps core
    from infographix.celery import app

    for variable in ("OMP_NUM_THREADS", "MKL_NUM_THREADS", "RAYON_NUM_THREADS"):
        os.environ.setdefault(variable, str(settings.WORKER_THREADS))
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    os.environ["CELERY_SKIP_CHECKS"] = "1"  # they would load every view
    warnings.filterwarnings("ignore", "You're running the worker with superuser")  # a risk only with pickled messages
    pool = "solo" if sys.platform == "darwin" else "prefork"  # macOS's frameworks do not survive a fork
    alone = ["--without-gossip", "--without-mingle", "--without-heartbeat"]
    app.worker_main(["--quiet", "worker", f"--pool={pool}", f"--concurrency={settings.WORKER_PROCESSES}", *alone])


if __name__ == "__main__":
    main()
