"""Bad requests to a real server on each database, with the web process under a memory cap."""

import io
import os
import re
import sys
import zipfile

import psutil
import pytest
import requests
import schemathesis
from hypothesis import HealthCheck, Phase, given, settings
from schemathesis import GenerationMode
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi import checks

from tests.harness.services import Redis
from tests.server.rigged import Rigged, finished_once
from tests.server.samples import TEXT

MEMORY_CAP = 2**30
EXAMPLES = int(os.environ.get("FUZZ_EXAMPLES", "8"))  # of each kind, for each operation
CHECKS = [
    not_a_server_error,
    checks.status_code_conformance,
    checks.content_type_conformance,
    checks.response_schema_conformance,
]


@pytest.fixture(scope="module", params=["embedded", "services"])
def capped(request, tmp_path_factory):
    environment = {}
    if request.param == "services":
        database = request.getfixturevalue("postgres").new_database()
        broker = Redis().start()
        request.addfinalizer(broker.stop)
        environment = {"DATABASE_URL": database, "REDIS_URL": broker.url}
    with Rigged(tmp_path_factory.mktemp("home"), INFOGRAPHIX_SUBMISSIONS_PER_MINUTE="9999", **environment) as server:
        web = next(process for process in server.processes() if "infographix.serving.web" in process.cmdline())
        if sys.platform == "linux":
            web.rlimit(psutil.RLIMIT_DATA, (MEMORY_CAP, MEMORY_CAP))
        yield server
        assert web.is_running() and "ERROR" not in server.log


@pytest.fixture
def browser_session(capped):
    session = requests.Session()
    session.trust_env = False
    session.get(capped.sign_in_url)
    session.headers["X-CSRFToken"] = session.cookies["csrftoken"]
    return session


def zip_bomb():
    """A small .docx whose document unpacks to more than the cap."""
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("[Content_Types].xml", "<Types/>")
        with archive.open("word/document.xml", "w") as document:
            for _ in range(MEMORY_CAP // 2**20 + 50):
                document.write(b" " * 2**20)
    return file.getvalue()


def message(response):
    return response.status_code, response.json()["error"]["message"]


def test_oversized_bodies_and_uploads_are_refused_with_the_reason(capped, browser_session):
    huge = b"x" * 50_000_000
    for response in (
        capped.api.post("/articles", data=b'{"text": "' + huge + b'"}'),
        capped.api.post("/articles", data=iter([huge[:5_000_000]] * 2)),  # chunked, so with no stated length
        browser_session.post(capped.url, data={"text": huge[:5_000_000]}),
        browser_session.post(capped.url, files={"text": (None, huge[:5_000_000])}),
        browser_session.post(capped.url, files={"file": ("story.txt", huge)}),
    ):
        status, reason = message(response)
        assert status == 413 and "too large" in reason
    status, reason = message(browser_session.post(f"{capped.url}/read-file", files={"file": ("a.docx", zip_bomb())}))
    assert status == 422 and re.search("unpack|too large", reason)


def test_a_nul_or_lone_surrogate_never_breaks_anything(capped, browser_session):
    odd = "a\0b\ud800c"
    article_id = capped.api.post("/articles", json={"text": f"{odd}\n{TEXT}", "title": odd}).json()["id"]
    assert finished_once(capped.api, article_id)
    path = f"/articles/{article_id}"
    responses = [
        capped.api.patch(path, json={name: value}) for name, value in (("title", odd), ("shared_with", [odd]), (odd, 1))
    ]
    for value in ("a\0b", "a\ud800b"):
        for ending, body in (
            ("figures/0", {"part": {"label": value}}),
            ("charts/c2", {"headline": value, "icon": None}),
        ):
            revision = capped.api.get(path).json()["revision"]
            responses.append(capped.api.patch(f"{path}/{ending}", json={"revision": revision, **body}))
    responses.append(capped.api.get(f"{path}/charts.zip"))
    for raw in ("%00", "%ED%A0%80", "%FF"):
        responses += [capped.api.get(f"/articles?q={raw}"), capped.api.get(f"{path}/charts/c0/svg?size={raw}")]
        for page in (
            "/{}",
            "/static/{}",
            "/fonts/{}",
            "/embed/{}",
            "/accounts/sign-in/{}/",
            "/library/?q={0}&stage={0}",
            "/admin/auth/user/?q={}",
        ):
            responses.append(browser_session.get(capped.url + page.format(raw)))
        form = {"Content-Type": "application/x-www-form-urlencoded"}
        for page, fields in (
            ("/", "text=a{0}&title={0}"),
            ("/accounts/", "name={}"),
            (f"{path}/sharing/", "people={}"),
            ("/accounts/sign-in/", "username={0}&password={0}"),
        ):
            responses.append(browser_session.post(capped.url + page, data=fields.format(raw), headers=form))
    assert [(response.url, response.status_code) for response in responses if response.status_code >= 500] == []


def test_schemathesis_finds_no_fault_in_the_api(capped):
    schema = schemathesis.openapi.from_dict(capped.api.get("/openapi.json").json())
    schema.validate()
    for operation in (result.ok() for result in schema.get_all_operations()):
        article_id = capped.api.submit(TEXT)
        capped.api.wait(article_id)
        for mode in GenerationMode:
            fuzz(capped.api, operation.as_strategy(generation_mode=mode), article_id)


def fuzz(api, cases, article_id):
    @given(cases)
    @settings(
        max_examples=EXAMPLES,
        derandomize=True,
        deadline=None,
        database=None,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )
    def run(case):
        # Left to chance, nearly every request would stop at "no such article" or "stale revision".
        real = {"article_id": article_id, "key": "c0", "index": 0, "number": 1}
        case.path_parameters.update({name: real[name] for name in real if name in case.path_parameters})
        if isinstance(case.body, dict) and type(case.body.get("revision")) is int:
            case.body["revision"] = api.get(f"/articles/{article_id}").json()["revision"]
        case.cookies = {}
        case.call_and_validate(api.url, headers={"Authorization": api.headers["Authorization"]}, checks=CHECKS)

    run()
