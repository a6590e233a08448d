import gzip
import json
import sqlite3
import stat
from contextlib import closing

import pytest

from tests.harness.server import Api, Server
from tests.server.rigged import Rigged, finished_once
from tests.server.samples import TEXT


def rows_of(backup):
    return sorted(gzip.decompress(backup.read_bytes()).splitlines())


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    """A backup taken while the server ran, with what the API then said."""
    with Rigged(tmp_path_factory.mktemp("source")) as server:
        path = "/articles/" + server.api.wait(server.api.submit(f"😀 Café\r\n{TEXT}"))["id"]
        server.api.patch(f"{path}/figures/0", json={"revision": 1, "part": {"label": "ride"}})
        server.api.patch(path, json={"stage": "approved"})
        server.api.put(f"{path}/charts/c2/embed")
        server.run("backup", server.home / "copy.gz")
        server.refused = server.run("restore", server.home / "copy.gz", "--replace", check=False)
        server.corpus = server.run("corpus").stdout
        server.backup, server.path, server.seen = server.home / "copy.gz", path, server.api.get(path).text
    return server


def test_a_backup_is_private_and_cannot_be_restored_under_a_running_server(source):
    assert stat.S_IMODE(source.backup.stat().st_mode) == 0o600
    assert source.refused.returncode == 1 and "Stop it first" in source.refused.stderr


def test_the_corpus_command_prints_the_approved_articles(source):
    assert "61%" in [figure["text"] for line in source.corpus.splitlines() for figure in json.loads(line)["figures"]]


def test_a_backup_restores_whole_into_either_database(tmp_path, source, backend):
    target = Rigged(tmp_path, **backend)
    assert "Restored 1 article." in target.run("restore", source.backup).stdout
    target.run("backup", tmp_path / "again.gz")
    assert rows_of(tmp_path / "again.gz") == rows_of(source.backup)
    with target:
        api = Api(target.url, source.api.token)
        assert api.get(source.path).text.replace(target.url, source.url) == source.seen
        assert [api.get(f"/articles?q={words}").json()["count"] for words in ("CAFE+pilot", "cafe+cats")] == [1, 0]
        assert finished_once(api, api.submit(TEXT))
    refused = target.run("restore", source.backup, check=False)
    assert refused.returncode == 1 and "--replace" in refused.stderr


def test_a_restore_keeps_what_it_replaces(tmp_path, source):
    target = Server(tmp_path)
    target.run("token", "someone")
    target.run("restore", source.backup, "--replace")
    (kept,) = (tmp_path / "backups").glob("before-restore-*")
    assert b"someone" in b"".join(rows_of(kept))


def test_a_restore_mends_a_damaged_database(tmp_path, source):
    (tmp_path / "infographix.sqlite3").write_bytes(b"not a database" * 999)
    target = Server(tmp_path)
    assert "Cannot use the database" in target.run("token", "someone", check=False).stderr
    assert "Restored 1 article." in target.run("restore", source.backup).stdout
    assert len(list((tmp_path / "backups").glob("damaged-*.sqlite3"))) == 1


def test_a_bad_file_changes_nothing(tmp_path, source):
    whole, before = source.backup.read_bytes(), (source.home / "infographix.sqlite3").read_bytes()
    later = gzip.compress(gzip.decompress(whole).replace(b"0001_initial", b"0099_later"))
    for content, cause in ((whole[:-20], "damaged"), (b"words", "not an Infographix backup"), (later, "later version")):
        (tmp_path / "bad").write_bytes(content)
        result = source.run("restore", tmp_path / "bad", "--replace", check=False)
        assert result.returncode == 1 and cause in result.stderr
    assert "left alone" in source.run("backup", source.home / "infographix.sqlite3", check=False).stderr
    assert (source.home / "infographix.sqlite3").read_bytes() == before


def test_sqlite_is_copied_before_a_migration_and_a_later_database_is_refused(tmp_path):
    server = Server(tmp_path)
    server.run("token", "someone")
    assert not (tmp_path / "backups").exists()
    with closing(sqlite3.connect(tmp_path / "infographix.sqlite3", isolation_level=None)) as database:
        database.executescript("DROP TABLE django_session; DELETE FROM django_migrations WHERE app = 'sessions'")
        server.run("token", "someone")
        database.execute(
            "INSERT INTO django_migrations (app, name, applied) VALUES ('articles', '9999_later', '2030-01-01')"
        )
    (copy,) = (tmp_path / "backups").glob("before-migration-*")
    with closing(sqlite3.connect(copy)) as database:
        assert database.execute("SELECT count(*) FROM accounts_apitoken").fetchone() == (1,)
        assert not database.execute("SELECT name FROM sqlite_master WHERE name = 'django_session'").fetchall()
    assert "later version" in server.run("token", "someone", check=False).stderr
