"""Keeps the web and worker processes running, and runs the sweep."""

import logging
import os
import select
import signal
import socket
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from django.conf import settings
from django.contrib.sessions.backends.db import SessionStore
from django.db import Error as DatabaseError
from django.db import connection

from infographix import broker, spool
from infographix.accounts import limits
from infographix.articles.services import jobs, library, workers
from infographix.serving.child import Child

logger = logging.getLogger(__name__)

TICK_SECONDS = 0.1
TIDY_SECONDS = 3600
STOP_SECONDS = 4


class StartFailed(Exception):
    pass


class Supervisor:
    def __init__(self, listener: socket.socket | None, with_worker: bool, sign_in_key: str) -> None:
        names = [workers.new_name() for _ in range(settings.WORKER_PROCESSES) if with_worker]
        self.workers = {Child("worker", {workers.NAME_VARIABLE: name}): name for name in names}
        self.web_ready, ready = os.pipe()
        self.webs = [
            Child("web", {"_INFOGRAPHIX_SIGN_IN_KEY": sign_in_key}, (listener.fileno(), ready))
            for _ in range(settings.WEB_PROCESSES)
            if listener
        ]
        self.children = [*self.webs, *self.workers]
        self.stopping = self.announced = False
        self.sweep_at = self.tidy_at = 0.0

    def run(self, announce: Callable[[], None]) -> None:
        """Returns after SIGINT, SIGTERM or SIGHUP, with every child gone."""
        for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
            if number != signal.SIGHUP or signal.getsignal(number) != signal.SIG_IGN:  # respect nohup
                signal.signal(number, lambda *_: setattr(self, "stopping", True))
        try:
            while not self.stopping:
                for child in self.children:
                    self._tend(child)
                self._sweep()
                if (self._web_came_up() or not self.webs) and not self.announced:
                    self.announced = True
                    announce()
        finally:
            self._stop()

    def _web_came_up(self) -> bool:
        readable, _, _ = select.select([self.web_ready], [], [], TICK_SECONDS)
        return bool(readable and os.read(self.web_ready, 100))

    def _tend(self, child: Child) -> None:
        if (code := child.exit_code()) is not None:
            if not self.announced and child in self.webs:
                raise StartFailed("The web process could not start. Its error is above.")
            logger.error("The %s process ended with code %d, and will be started again.", child.name, code)
            if child in self.workers:
                with _database():
                    if jobs.recover(dead_worker=self.workers[child]):
                        child.excuse()  # the cap on attempts ends this, and other articles are waiting
        if child.is_due:
            if child in self.workers and not settings.REDIS_URL:
                spool.empty()
                self.sweep_at = 0
            child.start()

    def _sweep(self) -> None:
        now = time.monotonic()
        if now < self.sweep_at:
            return
        self.sweep_at = now + workers.beat_seconds()
        with _database():
            jobs.recover()
            if now >= self.tidy_at:
                self.tidy_at = now + TIDY_SECONDS
                for tidy in (library.purge, limits.forget_old, workers.forget_old, SessionStore.clear_expired):
                    tidy()
        # Sent even when nothing is queued: the first warms the model, and each shows that the worker is alive.
        for _ in self.workers:
            broker.wake_worker()

    def _stop(self) -> None:
        for web in self.webs:
            web.terminate()  # it answers the requests in hand first
        for worker in self.workers:
            worker.kill()  # the article in hand goes back to the queue
        for web in self.webs:
            web.wait(STOP_SECONDS)
            web.kill()
        with _database():
            for name in self.workers.values():
                jobs.hand_back(name)
                workers.check_out(name)
        connection.close()


@contextmanager
def _database() -> Iterator[None]:
    """The supervisor outlasts a database that is away for a while."""
    try:
        yield
    except DatabaseError as error:
        logger.warning("The database cannot be reached (%s).", type(error).__name__)
        connection.close()
