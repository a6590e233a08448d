"""Adds this version's database and backup to released/. Run it once for each release, and never change an older one.

python -m tests.server.make_released
"""

import gzip
import json
import sqlite3
import tempfile
from contextlib import closing
from importlib.metadata import version
from pathlib import Path

from tests.server.rigged import Rigged
from tests.server.samples import TEXT, words

RELEASED = Path(__file__).with_name("released")
TOKEN, PASSWORD = "the-fixtures-token", "the fixture's password"
STORY = f"😀 Café\r\n{TEXT}12% of nurses sing.\n14% of welders paint.\n130% of tailors swim.\n"
PEOPLE = f"""
from infographix.accounts import roles, tokens
from infographix.articles.services import house_style
from infographix.charts.house import HouseStyle
local = roles.user_named("local")
local.api_tokens.create(name="CMS", digest=tokens._digest({TOKEN!r}))
editor = roles.user_named("editor")
editor.set_password({PASSWORD!r})
editor.save()
editor.groups.add(roles.Group.objects.get(name=roles.EDITORS))
house_style.save(local, HouseStyle(colours=("#123abc",)))
"""
EDITS = [
    {"op": "correct", "figure": 2, "part": {"label": "sail"}, "when": words(STORY, "memo"), "value": 60},
    {"op": "chart", "chart": "c0", "headline": "On two wheels", "theme": "dark", "labels": {0: "By bike"}},
    {"op": "merge", "chart": "c4", "to": "c3"},
    {"op": "warning", "code": "impossible", "figures": [5]},
    {"op": "poster", "title": "A poster", "charts": ["c0"]},
    {"op": "date", "date": "2026-05-07"},
]


def facts(api, article_id):
    """What people put in, leaving out wording and looks, which a later version may improve."""
    article = api.get(f"/articles/{article_id}").json()
    charts = article.pop("charts")
    return {
        "article": article,
        "charts": sorted(
            [sorted(chart["figures"]), bool(chart["embed"]), bool(chart["out_of_date"])] for chart in charts
        ),
        "history": api.get(f"/articles/{article_id}/revisions").json()["items"],
    }


def fill(server):
    def call(method, ending, **body):
        response = server.api.request(method, f"/articles/{story}{ending}", json=body or None)
        assert response.ok, response.text
        return response

    server.run("manage", "shell", "-c", PEOPLE)
    story = server.api.wait(server.api.submit(STORY))["id"]
    call("GET", "/charts/c2/svg")
    call("PATCH", "", stage="approved", shared_with=["editor"])
    for revision, edit in enumerate(EDITS, 1):
        call("POST", "/edits", revision=revision, edits=[edit])
    call("POST", "/analyse", text=f"{STORY}9% of bakers dance.\n")
    server.api.wait(story)
    embed = call("PUT", "/charts/c0/embed").json()["url"].removeprefix(server.url)
    failed = server.api.wait(server.api.submit(f"CRASH {TEXT}"))["id"]
    articles = {article_id: facts(server.api, article_id) for article_id in (story, failed)}
    return {"story": story, "embed": embed, "articles": articles, "unfinished": server.hold()[0]}


def main():
    folder = RELEASED / version("infographix")
    folder.mkdir(parents=True)
    with tempfile.TemporaryDirectory() as home:
        with Rigged(home, INFOGRAPHIX_JOB_ATTEMPTS="1") as server:
            expected = fill(server)
        server.run("backup", folder / "backup.jsonl.gz")
        with closing(sqlite3.connect(f"{home}/infographix.sqlite3")) as database:
            database.execute("VACUUM INTO ?", [f"{home}/copy"])
        (folder / "database.sqlite3.gz").write_bytes(gzip.compress(Path(home, "copy").read_bytes()))
    (folder / "expected.json").write_text(json.dumps(expected, indent=1) + "\n")


if __name__ == "__main__":
    main()
