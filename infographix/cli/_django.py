"""What the commands that use the database share."""

import fcntl
import os
from collections.abc import Iterator
from contextlib import contextmanager

import click


@contextmanager
def project(*, migrate: bool = True, alone: bool = False) -> Iterator[None]:
    """Sets Django up. With `alone`, refuses to run beside any other command on the same home."""
    import django
    from django.conf import settings
    from django.core.exceptions import ImproperlyConfigured
    from django.db import DatabaseError, connection

    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "infographix.settings")
    try:
        django.setup()
        with (settings.HOME / "in-use.lock").open("w") as lock:
            try:
                fcntl.flock(lock, (fcntl.LOCK_EX if alone else fcntl.LOCK_SH) | fcntl.LOCK_NB)
            except BlockingIOError:
                busy = "Infographix is running. Stop it first." if alone else "A restore is under way. Wait for it."
                raise click.ClickException(busy) from None
            if migrate:
                from infographix import database

                database.migrate()
            yield
    except ImproperlyConfigured as error:
        raise click.ClickException(str(error)) from error
    except DatabaseError as error:
        where = connection.settings_dict["NAME"] if connection.vendor == "sqlite" else "that DATABASE_URL names"
        raise click.ClickException(f"Cannot use the database {where}: {error}") from error
