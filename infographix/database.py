"""Bringing the database up to date, safely and once."""

import fcntl
import logging
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management import call_command
from django.db import DatabaseError, connection
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder
from django.utils import timezone

logger = logging.getLogger(__name__)

ADVISORY_LOCK = 0x1F06


def migrate() -> None:
    with _one_at_a_time():
        refuse_if_newer()
        executor = MigrationExecutor(connection)
        if executor.migration_plan(executor.loader.graph.leaf_nodes()):
            call_command("migrate", verbosity=0, interactive=False, skip_checks=True)


def is_set_up() -> bool:
    return bool(MigrationRecorder(connection).applied_migrations())


def refuse_if_newer() -> None:
    loader = MigrationLoader(connection)
    if any(key not in loader.disk_migrations for key in loader.applied_migrations):
        raise ImproperlyConfigured("A later version of Infographix has changed this database. Upgrade to open it.")


def set_aside_if_corrupt() -> Path | None:
    """Moves a damaged SQLite file out of the way of a restore, and says where to."""
    if connection.vendor != "sqlite":
        return None
    with suppress(DatabaseError), connection.cursor() as cursor:
        if cursor.execute("PRAGMA quick_check").fetchone() == ("ok",):
            return None
    move_sqlite(aside := backup_path("damaged", ".sqlite3"))
    return aside


def move_sqlite(target: Path) -> None:
    """Leaves an empty database in its place."""
    connection.close()
    for ending in ("", "-wal", "-shm"):
        with suppress(FileNotFoundError):
            Path(f"{connection.settings_dict['NAME']}{ending}").rename(f"{target}{ending}")
    Path(connection.settings_dict["NAME"]).touch(mode=0o600)


def copy_before_migrating(plan: list[Any], **kwargs: Any) -> None:
    """Receives `pre_migrate`, so that `manage.py migrate` makes the copy too."""
    if plan and connection.vendor == "sqlite" and is_set_up():
        target = backup_path("before-migration", ".sqlite3")
        copy_sqlite(target)
        logger.info("The database is about to be migrated. A copy is in %s", target)


def backup_path(name: str, suffix: str) -> Path:
    folder: Path = settings.HOME / "backups"
    folder.mkdir(mode=0o700, exist_ok=True)
    return folder / f"{name}-{timezone.localtime():%Y%m%d-%H%M%S-%f}{suffix}"


def copy_sqlite(target: Path) -> None:
    """A consistent copy, even while others write."""
    target.touch(mode=0o600)
    connection.ensure_connection()
    with closing(sqlite3.connect(target)) as copy:
        connection.connection.backup(copy)
        copy.execute("PRAGMA journal_mode=DELETE")  # one file, with nothing beside it


@contextmanager
def _one_at_a_time() -> Iterator[None]:
    if connection.vendor == "sqlite":
        with (settings.HOME / "migrate.lock").open("w") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            yield
        return
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_lock(%s)", [ADVISORY_LOCK])
    try:
        yield
    finally:
        connection.close()  # which releases the lock
