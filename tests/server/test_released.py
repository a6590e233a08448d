"""The database and the backup of every released version open whole."""

import gzip
import json

import pytest
import requests

from tests.harness.server import Api
from tests.server.make_released import PASSWORD, RELEASED, TOKEN, facts
from tests.server.rigged import Rigged, finished_once


def within(now, then):
    """`now` without the fields that were added since."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {name: within(now[name], then[name]) for name in now if name in then}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return list(map(within, now, then))
    return now


@pytest.mark.parametrize("release", sorted(RELEASED.iterdir()), ids=lambda folder: folder.name)
@pytest.mark.parametrize("source", ["database", "backup"])
def test_a_released_version_opens_whole(tmp_path, release, source):
    server, expected = Rigged(tmp_path), json.loads((release / "expected.json").read_text())
    if source == "database":
        (tmp_path / "infographix.sqlite3").write_bytes(gzip.decompress((release / "database.sqlite3.gz").read_bytes()))
    else:
        server.run("restore", release / "backup.jsonl.gz")
    with server, requests.Session() as editor:
        api, story = Api(server.url, TOKEN), f"/articles/{expected['story']}"
        for article_id, then in expected["articles"].items():
            assert within(facts(api, article_id), then) == then
        assert finished_once(api, expected["unfinished"])
        assert api.get("/articles?q=cafe+bakers").json()["count"] == 1
        assert "On two wheels" in api.get(server.url + expected["embed"]).text
        poster = api.get(f"{story}/poster/svg").text
        assert all(words in poster for words in ("A poster", "On two wheels", "By bike"))
        assert "#123abc" in api.get(f"{story}/charts/c2/svg?preview=true").text
        for row in expected["articles"][expected["story"]]["history"]:
            assert api.get(f"{story}/charts/c0/plotly?preview=true&revision={row['number']}").ok

        editor.trust_env = False
        token = editor.get(f"{server.url}/accounts/sign-in/").cookies["csrftoken"]
        form = {"username": "editor", "password": PASSWORD, "csrfmiddlewaretoken": token}
        editor.post(f"{server.url}/accounts/sign-in/", form)
        assert "61%" in editor.get(f"{server.url}/approved.jsonl").text
