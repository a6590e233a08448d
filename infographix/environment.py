"""Typed readers for the environment, and the files that a first start creates."""

import os
import secrets
import tempfile
import zoneinfo
from pathlib import Path
from typing import Any
from urllib.parse import SplitResult, urlsplit

import dj_database_url
import tzlocal
from django.core.exceptions import ImproperlyConfigured


def text(name: str, default: str = "") -> str:
    return os.environ.get(name, "").strip() or default


def number(name: str, default: int) -> int:
    value = text(name, str(default))
    if not value.isdecimal() or int(value) < 1:
        raise ImproperlyConfigured(f"{name} must be a whole number above zero, not {value!r}.")
    return int(value)


def flag(name: str) -> bool:
    value = text(name, "false").lower()
    if value not in ("true", "false", "1", "0"):
        raise ImproperlyConfigured(f"{name} must be true or false, not {value!r}.")
    return value in ("true", "1")


def url(name: str, *schemes: str) -> SplitResult | None:
    if not text(name):
        return None
    try:
        parts = urlsplit(text(name))
        parts.port  # noqa: B018 (raises if the port is not a number)
    except ValueError:
        raise ImproperlyConfigured(f"{name} is not a well-formed URL.") from None
    if parts.scheme not in schemes:
        raise ImproperlyConfigured(f"{name} must start with {' or '.join(f'{scheme}://' for scheme in schemes)}.")
    return parts


def home() -> Path:
    default = Path(text("XDG_DATA_HOME", "~/.local/share")) / "infographix"
    path = Path(text("INFOGRAPHIX_HOME", str(default))).expanduser().resolve()
    try:
        path.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise ImproperlyConfigured(f"Cannot create {path} ({error.strerror}). Set INFOGRAPHIX_HOME.") from None
    if not os.access(path, os.W_OK):
        raise ImproperlyConfigured(f"Cannot write to {path}. Set INFOGRAPHIX_HOME.")
    return path


def stored_secret(path: Path) -> str:
    """The secret in `path`, made with mode 0600 by whichever process asks first."""
    if not path.exists():
        with tempfile.NamedTemporaryFile("w", dir=path.parent) as draft:
            draft.write(secrets.token_urlsafe(50))
            draft.flush()
            try:
                os.link(draft.name, path)
            except FileExistsError:
                pass
            except OSError:  # a file system without hard links
                path.touch(mode=0o600)
                path.write_text(Path(draft.name).read_text())
    return path.read_text().strip()


def database(sqlite_file: Path) -> dict[str, Any]:
    if url("DATABASE_URL", "postgres", "postgresql"):
        config = dict(dj_database_url.parse(text("DATABASE_URL"), conn_max_age=60, conn_health_checks=True))
        return {**config, "OPTIONS": {"connect_timeout": 5, **config.get("OPTIONS", {})}}  # type: ignore[dict-item]
    if not sqlite_file.exists():
        sqlite_file.touch(mode=0o600)
    return {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": sqlite_file,
        "CONN_MAX_AGE": 60,
        "OPTIONS": {"transaction_mode": "IMMEDIATE", "timeout": 30, "init_command": "PRAGMA journal_mode=WAL"},
    }


def time_zone(name: str) -> str:
    """Defaults to the machine's own."""
    try:
        return zoneinfo.ZoneInfo(text(name) or tzlocal.get_localzone_name() or "UTC").key
    except (LookupError, ValueError, OSError):
        if text(name):
            raise ImproperlyConfigured(f"{name} must name a time zone, such as Europe/London.") from None
        return "UTC"


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
