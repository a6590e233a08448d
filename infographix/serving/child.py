"""A supervised process, seen from both sides."""

import os
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress

STEADY_SECONDS = 20
LONGEST_PAUSE = 15


class Child:
    """Runs a module in a process group of its own, so that Ctrl-C reaches only the supervisor."""

    def __init__(self, module: str, environment: Mapping[str, str], descriptors: Sequence[int] = ()) -> None:
        self.name = module
        self.command = [sys.executable, "-P", "-m", f"{__package__}.{module}", *map(str, descriptors)]
        self.environment, self.descriptors = {**os.environ, **environment}, descriptors
        self.process: subprocess.Popen[bytes] | None = None
        self.started_at = self.due_at = self.pause = 0.0

    def start(self) -> None:
        self.started_at = time.monotonic()
        self.process = subprocess.Popen(
            self.command,
            env=self.environment,
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            pass_fds=self.descriptors,
            start_new_session=True,
        )

    @property
    def is_due(self) -> bool:
        return self.process is None and time.monotonic() >= self.due_at

    def exit_code(self) -> int | None:
        """Reports an exit once, and sets the time to start again: later each time that it dies young."""
        if self.process is None or (code := self.process.poll()) is None:
            return None
        self.kill()
        steady = time.monotonic() - self.started_at > STEADY_SECONDS
        self.pause = 0 if steady else min(LONGEST_PAUSE, self.pause * 2 + 0.5)
        self.due_at = time.monotonic() + self.pause
        return code

    def excuse(self) -> None:
        """Its exit was not its own fault, so it starts again at once."""
        self.due_at = self.pause = 0.0

    def terminate(self) -> None:
        if self.process:
            self.process.terminate()

    def wait(self, seconds: float) -> None:
        if self.process:
            with suppress(subprocess.TimeoutExpired):
                self.process.wait(seconds)

    def kill(self) -> None:
        """Ends the process and any children that it left."""
        if self.process:
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(self.process.pid, signal.SIGKILL)
            if self.process.stdin:
                self.process.stdin.close()
            self.process.wait()
            self.process = None


def die_with_supervisor() -> None:
    """Standard input is a pipe from the supervisor, which closes however the supervisor ends, SIGKILL included."""

    def watch() -> None:
        os.read(0, 1)
        os.killpg(os.getpid(), signal.SIGKILL)

    threading.Thread(target=watch, daemon=True).start()
