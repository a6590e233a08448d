"""A limit on the main thread's time, since Celery's solo pool keeps none."""

import faulthandler
import signal
from collections.abc import Iterator
from contextlib import contextmanager

GRACE_SECONDS = 5


class OutOfTime(BaseException):
    """Not an Exception, so that no library's handler swallows it."""


@contextmanager
def time_limit(seconds: int) -> Iterator[None]:
    """Raises `OutOfTime` in the body. One that is stuck in C cannot hear that, so soon afterwards the process ends."""

    def interrupt(*_: object) -> None:
        raise OutOfTime

    previous = signal.signal(signal.SIGALRM, interrupt)
    faulthandler.dump_traceback_later(seconds + GRACE_SECONDS, exit=True, file=2)
    try:
        signal.alarm(seconds)
        yield
    finally:
        faulthandler.cancel_dump_traceback_later()
        signal.alarm(0)
        signal.signal(signal.SIGALRM, previous)
