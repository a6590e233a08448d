"""`infographix serve` as a user runs it: real processes, a real worker and a home of its own."""

import os
import re
import subprocess
import sys
from contextlib import suppress
from functools import cached_property
from pathlib import Path

import psutil
import requests

from tests.harness.waiting import free_port, wait_for

ROOT = Path(__file__).resolve().parents[2]
INFOGRAPHIX = Path(sys.executable).with_name("infographix")


class Api(requests.Session):
    """Takes paths under /api/v1, or whole URLs."""

    def __init__(self, url, token):
        super().__init__()
        self.url, self.token, self.trust_env = url, token, False
        self.headers["Authorization"] = f"Bearer {token}"

    def request(self, method, url, **kwargs):
        whole = url if url.startswith("http") else f"{self.url}/api/v1{url}"
        return super().request(method, whole, **{"timeout": 120, **kwargs})

    def submit(self, text):
        response = self.post("/articles", json={"text": text})
        assert response.status_code == 202, response.text
        return response.json()["id"]

    def wait(self, article_id, statuses=("done", "failed"), timeout=180):
        """The article, once it has one of `statuses`."""

        def reached():
            article = self.get(f"/articles/{article_id}").json()
            return article["status"] in statuses and article

        return wait_for(reached, f"the article to be {' or '.join(statuses)}", timeout)


class Server:
    def __init__(self, home, *arguments, program=INFOGRAPHIX, **environment):
        self.home, self.arguments, self.program, self.port = Path(home), arguments, program, free_port()
        self.home.mkdir(parents=True, exist_ok=True)
        self.url = f"http://127.0.0.1:{self.port}"
        self.log_file = self.home / f"serve-{self.port}.log"
        inherited = {name: value for name, value in os.environ.items() if not name.startswith("DJANGO_")}
        self.environment = {**inherited, "INFOGRAPHIX_HOME": str(home), **environment}
        self.process = None

    def __enter__(self):
        return self.start()

    def __exit__(self, *error):
        self.stop()
        print(self.log)  # pytest shows it if the test failed

    def start(self):
        already = len(self.log)
        with self.log_file.open("a") as log:
            command = [self.program, "serve", "--port", str(self.port), *self.arguments]
            self.process = subprocess.Popen(command, env=self.environment, cwd=self.home, stdout=log, stderr=log)
        try:
            wait_for(lambda: "Ctrl-C" in self.log[already:] or self.process.poll() is not None, "serve to start")
            assert self.process.poll() is None, self.log
        except BaseException:
            self.kill()
            raise
        return self

    def stop(self):
        if self.process.poll() is None:
            self.process.terminate()
            try:
                self.process.wait(60)
            finally:
                self.kill()

    def kill(self):
        """SIGKILL to the whole service."""
        if self.process.poll() is None:
            for process in self.processes():
                with suppress(psutil.NoSuchProcess):
                    process.kill()
            self.process.wait()

    def processes(self):
        supervisor = psutil.Process(self.process.pid)
        return [supervisor, *supervisor.children(recursive=True)]

    @property
    def log(self):
        return self.log_file.read_text() if self.log_file.exists() else ""

    @property
    def sign_in_url(self):
        return re.findall(r"http://\S+/sign-in/\S+", self.log)[-1]

    def run(self, *arguments, check=True):
        """Another `infographix` command on the same home."""
        options = {"env": self.environment, "cwd": self.home, "capture_output": True, "text": True, "timeout": 180}
        result = subprocess.run([self.program, *map(str, arguments)], **options)
        assert not check or result.returncode == 0, result.stderr
        return result

    def api_as(self, username):
        return Api(self.url, self.run("token", username).stdout.strip())

    @cached_property
    def api(self):
        """As the local user, whom `sign_in_url` signs in."""
        return self.api_as("local")
