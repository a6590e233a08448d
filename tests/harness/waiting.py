import os
import socket
import time

import pytest


def wait_for(condition, what, timeout=120):
    """The first true value of `condition()`."""
    deadline = time.monotonic() + timeout
    while not (value := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"Gave up waiting for {what}.")
        time.sleep(0.1)
    return value


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def missing(program):
    """Skips the test, except in CI, where everything must run."""
    stop = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
    stop(f"{program} is not installed")
