"""A private Redis and a private PostgreSQL, each on its own loopback port."""

import os
import shutil
import signal
import subprocess
import tempfile
import uuid
from pathlib import Path

import psycopg
import redis

from tests.harness.waiting import free_port, missing, wait_for

QUIET = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}


class Redis:
    """Saves nothing, so a restart empties it."""

    def __init__(self):
        self.program = shutil.which("redis-server") or missing("redis-server")
        self.port = free_port()
        self.url = f"redis://127.0.0.1:{self.port}/0"

    def start(self):
        options = ["--bind", "127.0.0.1", "--port", str(self.port), "--save", "", "--appendonly", "no"]
        self.process = subprocess.Popen([self.program, *options], cwd=tempfile.gettempdir(), **QUIET)
        wait_for(self._answers, "Redis")
        return self

    def stop(self):
        self.process.kill()
        self.process.wait()

    def _answers(self):
        try:
            with redis.Redis.from_url(self.url) as client:
                return client.ping()
        except redis.ConnectionError:
            return False


class Postgres:
    def __init__(self):
        initdb = shutil.which("initdb") or max(Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None)
        self.bin = Path(initdb or missing("PostgreSQL")).resolve().parent
        self.port = free_port()
        self.url = f"postgres://postgres@127.0.0.1:{self.port}"

    def start(self):
        self.folder = tempfile.mkdtemp(prefix="infographix-postgres-")
        run_as = {"cwd": self.folder, **QUIET}
        if os.geteuid() == 0:  # PostgreSQL refuses to run as root
            shutil.chown(self.folder, "nobody")
            run_as["user"] = "nobody"
        setup = ["-U", "postgres", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync"]
        subprocess.run([self.bin / "initdb", "-D", self.folder, *setup], check=True, **run_as)
        options = ["-h", "127.0.0.1", "-p", str(self.port), "-k", "", "-F"]
        self.process = subprocess.Popen([self.bin / "postgres", "-D", self.folder, *options], **run_as)
        wait_for(self._answers, "PostgreSQL")
        return self

    def stop(self):
        self.process.send_signal(signal.SIGINT)
        self.process.wait()
        shutil.rmtree(self.folder)

    def new_database(self):
        """Its URL."""
        name = f"test_{uuid.uuid4().hex}"
        with psycopg.connect(f"{self.url}/postgres", autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return f"{self.url}/{name}"

    def drop_connections(self):
        with psycopg.connect(f"{self.url}/postgres", autocommit=True) as connection:
            connection.execute("SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname LIKE 'test_%'")

    def _answers(self):
        try:
            psycopg.connect(f"{self.url}/postgres").close()
        except psycopg.OperationalError:
            return False
        return True
