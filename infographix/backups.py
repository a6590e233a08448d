"""One file that holds everything, and that restores into SQLite or PostgreSQL alike.

It is gzipped JSON lines: a header, then a line for each row. The header names the migrations that the rows fit, so a
later version restores an old file by building those tables, filling them and migrating on.
"""

import gzip
import json
import os
import tempfile
import zlib
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import groupby, islice
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.exceptions import ValidationError
from django.core.management.color import no_style
from django.db import connection, transaction
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder

from extractor.errors import InputError
from infographix import database

FORMAT = 1
SUFFIX = ".jsonl.gz"
TRANSIENT = {"sessions.session", "accounts.ratewindow", "articles.worker"}
ARTICLES = "articles.article"
BATCH = 100
UNREADABLE = (OSError, EOFError, zlib.error, StopIteration, ValueError, LookupError, TypeError, ValidationError)

Migrations = list[tuple[str, str]]


def write(path: Path) -> int:
    """Safe while the app runs. The file appears whole or not at all, with mode 0600. Returns the count of articles."""
    migrations = sorted(MigrationLoader(connection).applied_migrations)
    counts: Counter[str] = Counter()
    with tempfile.NamedTemporaryFile(dir=path.parent, prefix=".backup-", delete=False) as draft:
        try:
            with gzip.open(draft, "wt", compresslevel=6, encoding="utf-8") as file, _one_moment():
                print(json.dumps({"infographix_backup": FORMAT, "migrations": migrations}), file=file)
                for label, model in _models(migrations).items():
                    for row in [] if label in TRANSIENT else model._base_manager.values().iterator(BATCH):
                        print(json.dumps([label, row], default=str), file=file)
                        counts[label] += 1
            draft.flush()
            os.fsync(draft)
            Path(draft.name).replace(path)
        finally:
            Path(draft.name).unlink(missing_ok=True)
    return counts[ARTICLES]


def is_backup(path: Path) -> bool:
    """An empty file counts, since nothing is lost by writing over it."""
    try:
        return not path.stat().st_size or "infographix_backup" in next(_lines(path))
    except UNREADABLE:
        return False


def check(path: Path) -> int:
    """Reads the whole file and raises `InputError` if it cannot be restored. Returns the count of articles."""
    try:
        lines = _lines(path)
        models = _models(_migrations_in(next(lines)))
        return sum(_instance(models[label], row)._meta.label_lower == ARTICLES for label, row in lines)
    except InputError:
        raise
    except UNREADABLE as error:
        raise InputError(f"{path} is not an Infographix backup, or is damaged. Nothing was changed.") from error


def restore(path: Path) -> None:
    """Replaces everything in the database with a file that has passed `check`."""
    lines = _lines(path)
    migrations = _migrations_in(next(lines))
    _drop_everything()
    executor = MigrationExecutor(connection)
    graph = executor.loader.graph
    earlier = {step for migration in migrations for step in graph.forwards_plan(migration)[:-1]}
    executor.migrate([migration for migration in migrations if migration not in earlier])
    models = _models(migrations)
    tables = [model._meta.db_table for model in models.values()]
    connection.ops.execute_sql_flush(connection.ops.sql_flush(no_style(), tables))  # a migration may have added rows
    with transaction.atomic(), connection.cursor() as cursor:
        for label, rows in groupby(lines, key=lambda line: line[0]):
            while batch := [_instance(models[label], row) for _, row in islice(rows, BATCH)]:
                models[label]._base_manager.bulk_create(batch)
        for statement in connection.ops.sequence_reset_sql(no_style(), list(models.values())):
            cursor.execute(statement)
    database.migrate()


def _lines(path: Path) -> Iterator[Any]:
    with gzip.open(path, "rt", encoding="utf-8") as file:
        yield from map(json.loads, file)


def _migrations_in(header: Any) -> Migrations:
    known = MigrationLoader(None).disk_migrations
    migrations = [(app, name) for app, name in header["migrations"]]
    if header["infographix_backup"] != FORMAT or not all(migration in known for migration in migrations):
        raise InputError("A later version of Infographix made this backup. Upgrade to restore it.")
    return migrations


def _models(migrations: Migrations) -> dict[str, Any]:
    """The tables as they were after these migrations."""
    apps = MigrationLoader(None).project_state(migrations).apps
    return {model._meta.label_lower: model for model in apps.get_models(include_auto_created=True)}


def _instance(model: Any, row: dict[str, Any]) -> Any:
    return model(**{field.attname: field.to_python(row[field.attname]) for field in model._meta.concrete_fields})


def _drop_everything() -> None:
    if connection.vendor == "sqlite":
        with tempfile.TemporaryDirectory(dir=settings.HOME) as scrap:
            database.move_sqlite(Path(scrap, "old"))
        return
    ours = [MigrationRecorder.Migration, *_models(sorted(MigrationLoader(connection).applied_migrations)).values()]
    tables = ", ".join(connection.ops.quote_name(model._meta.db_table) for model in ours)
    with connection.cursor() as cursor:
        cursor.execute(f"DROP TABLE {tables} CASCADE")


@contextmanager
def _one_moment() -> Iterator[None]:
    """Reads see one moment's data. Not `atomic`, which on SQLite would shut every writer out."""
    with connection.cursor() as cursor:
        cursor.execute("BEGIN" if connection.vendor == "sqlite" else "BEGIN ISOLATION LEVEL REPEATABLE READ")
        try:
            yield
        finally:
            cursor.execute("ROLLBACK")
