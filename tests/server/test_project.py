"""Rules for the site as a whole, and its settings."""

import re
import socket
import stat
import subprocess
import sys

import pytest
import requests
from django.core.management import call_command
from django.db import connection
from django.test.utils import CaptureQueriesContext

from tests.harness.server import ROOT, Server
from tests.harness.waiting import wait_for
from tests.server.rigged import Rigged, finished_once
from tests.server.samples import TEXT, many_figures

PUBLIC = {"INFOGRAPHIX_URL": "https://charts.example.org"}


def test_no_migration_is_missing(db):
    call_command("makemigrations", "--check", "--dry-run")


def test_the_deployment_page_lists_every_setting():
    source = "".join((ROOT / "infographix" / name).read_text() for name in ("settings.py", "environment.py"))
    read = set(re.findall(r'"(INFOGRAPHIX_\w+|DATABASE_URL|REDIS_URL)"', source)) | {"INFOGRAPHIX_MODEL"}
    assert set(re.findall(r"^\| `([A-Z_]+)` \|", (ROOT / "docs/deployment.md").read_text(), re.MULTILINE)) == read


@pytest.mark.parametrize("page", ["/api/v1{}", "{}/", "{}/desk/state", "{}/sharing/", "{}/poster/"])
def test_no_page_asks_the_database_more_for_more_figures(client, api, owner, make_article, page):
    client.force_login(owner)

    def queries(figures):
        path = f"/articles/{make_article(many_figures(figures)).pk}"
        for chart in api("GET", path).json()["charts"][: figures // 4]:
            api("GET", chart["svg"])
            api("PUT", chart["svg"].replace("/svg", "/embed"))
        with CaptureQueriesContext(connection) as captured:
            response = api("GET", path) if page.startswith("/api") else client.get(page.format(path))
            assert response.status_code == 200
        return len(captured)

    assert queries(4) == queries(24)


def test_the_library_asks_the_database_no_more_for_more_articles(client, api, owner, make_article):
    client.force_login(owner)
    api("GET", "/articles")
    counts = []
    for more in (1, 5):
        for _ in range(more):
            make_article(many_figures(1))
        with CaptureQueriesContext(connection) as captured:
            assert client.get("/library/").status_code == api("GET", "/articles").status_code == 200
        counts.append(len(captured))
    assert counts[0] == counts[1]


def test_the_documented_server_settings_pass_the_deployment_check(tmp_path):
    result = Server(tmp_path, **PUBLIC).run("manage", "check", "--deploy", "--fail-level", "WARNING")
    assert "no issues (0 silenced)" in result.stdout


def test_the_defaults_are_private_and_only_the_worker_loads_the_model(server):
    article = server.api.wait(server.api.submit(TEXT))
    assert server.api.get(f"/articles/{article['id']}/charts.zip").ok
    for name in ("secret-key", "infographix.sqlite3"):
        assert stat.S_IMODE((server.home / name).stat().st_mode) == 0o600
    processes = server.processes()
    sockets = [each for process in processes for each in process.net_connections("inet")]
    assert {address.ip for each in sockets for address in (each.laddr, each.raddr) if address} == {"127.0.0.1"}
    assert server.api.get(f"{server.url}/healthz", headers={"Host": "elsewhere.example"}).status_code == 400
    if sys.platform == "linux":
        heavy = [p for p in processes if any(re.search("/(torch|spacy)/", part.path) for part in p.memory_maps())]
        assert [process.cmdline()[-1] for process in heavy] == ["infographix.serving.worker"]


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("REDIS_URL", "redis://:hunter2@127.0.0.1:{}/0"),
        ("REDIS_URL", "localhost"),
        ("DATABASE_URL", "postgres://me:hunter2@127.0.0.1:{}/news"),
        ("DATABASE_URL", "mysql://me:hunter2@127.0.0.1/news"),
        ("INFOGRAPHIX_JOB_SECONDS", "soon"),
    ],
)
def test_serve_names_a_setting_that_does_not_work_and_never_falls_back(tmp_path, name, value):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        result = Server(tmp_path, **{name: value.format(closed.getsockname()[1])}).run(
            "serve", "--port", 0, check=False
        )
    assert result.returncode == 1 and name in result.stderr
    assert "Traceback" not in result.stderr and "hunter2" not in result.stderr


def test_serve_says_when_its_port_is_taken(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = Server(tmp_path).run("serve", "--port", taken.getsockname()[1], check=False)
    assert result.returncode == 1 and "is in use" in result.stderr


def test_behind_a_proxy_everyone_needs_https_and_a_password(tmp_path, services):
    server = Rigged(tmp_path, DJANGO_SUPERUSER_PASSWORD="right horse battery", **PUBLIC, **services)
    server.run("manage", "createsuperuser", "--no-input", "--username", "chief", "--email", "chief@example.org")
    with server, requests.Session() as proxy:
        proxy.trust_env = False
        assert "sign-in/" not in server.log
        assert proxy.get(f"{server.url}/healthz").status_code == 200
        proxy.headers["Host"] = "charts.example.org"
        assert proxy.get(server.url, allow_redirects=False).headers["Location"] == "https://charts.example.org/"
        proxy.headers.update(
            {
                "X-Forwarded-Proto": "https",
                "X-Forwarded-For": "192.0.2.1",
                "Origin": PUBLIC["INFOGRAPHIX_URL"],
            }
        )
        token = proxy.get(f"{server.url}/accounts/sign-in/", allow_redirects=False).cookies["csrftoken"]
        form = {"username": "chief", "password": "right horse battery", "csrfmiddlewaretoken": token}
        response = proxy.post(
            f"{server.url}/accounts/sign-in/", form, cookies={"csrftoken": token}, allow_redirects=False
        )
        assert response.status_code == 302 and "Strict-Transport-Security" in response.headers
        assert {cookie.name for cookie in response.cookies if cookie.secure} == {"csrftoken", "infographix_session"}


def test_any_wsgi_server_can_stand_in_for_the_web_half(tmp_path, services):
    with Rigged(tmp_path, "--only", "worker", **services) as worker:
        command = [
            sys.executable,
            "-m",
            "waitress",
            f"--listen=127.0.0.1:{worker.port}",
            "infographix.wsgi:application",
        ]
        with subprocess.Popen(command, env=worker.environment, cwd=tmp_path) as web:
            try:
                wait_for(lambda: listening(worker.port), "waitress")
                assert finished_once(worker.api, worker.api.submit(TEXT))
                assert worker.api.get(f"{worker.url}/static/plotly/plotly.min.js").ok
            finally:
                web.terminate()


def listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0
