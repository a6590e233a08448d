"""What the load and library benchmarks share: a real server, and people signed in to it."""

import json
import statistics
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import Any

from tests.harness.server import Api, Server
from tests.harness.services import Postgres, Redis

SIGN_IN = """
import json
from django.conf import settings
from django.test import Client
from infographix.accounts import roles, tokens
for number in range({count}):
    user, client = roles.user_named(f"person-{{number}}"), Client()
    client.force_login(user)
    print(json.dumps([tokens.create(user, "benchmark"), {{name: each.value for name, each in client.cookies.items()}}]))
"""


@contextmanager
def running(services: bool, *arguments: str) -> Iterator[Server]:
    environment = {}
    with ExitStack() as stack:
        if services:
            database, broker = Postgres().start(), Redis().start()
            stack.callback(database.stop)
            stack.callback(broker.stop)
            environment = {"DATABASE_URL": database.new_database(), "REDIS_URL": broker.url}
        server = Server(stack.enter_context(tempfile.TemporaryDirectory()), *arguments, **environment).start()
        stack.callback(server.stop)
        yield server


def in_shell(server: Server, script: str) -> str:
    return server.run("manage", "shell", "--no-imports", "-c", script).stdout


def people(server: Server, count: int) -> list[Api]:
    """Each has a token for the API and a session for the pages."""
    sessions = []
    for token, cookies in map(json.loads, in_shell(server, SIGN_IN.format(count=count)).splitlines()):
        sessions.append(Api(server.url, token))
        sessions[-1].cookies.update(cookies)
    return sessions


def timed(person: Api, path: str) -> tuple[float, Any]:
    """Milliseconds, and the response."""
    started = time.perf_counter()
    response = person.get(person.url + path, allow_redirects=False)
    return (time.perf_counter() - started) * 1000, response


def spread(times: list[float]) -> str:
    ordered = sorted(times)
    return f"median {statistics.median(times):.0f} ms, 95th percentile {ordered[len(ordered) * 95 // 100]:.0f} ms"
