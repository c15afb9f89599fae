"""Reading the environment variables that `docs/hosting/running.md` lists."""

import os
import secrets
import ssl
from contextlib import suppress
from functools import cache
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import Any
from urllib.parse import unquote, urlsplit

import dj_database_url
from platformdirs import user_data_path

from rules.core.errors import Refused

POOL_SIZE = 8
"""PostgreSQL connections for each process. The server runs no more threads than this."""

SERVING = "COMMISH_SERVING"
"""The variable that the web server sets for itself."""

LOOPBACK = ("127.0.0.1", "localhost", "::1")

_PRAGMAS = (
    "journal_mode=WAL",
    "synchronous=FULL",
    # On macOS, a plain fsync leaves a commit in the drive's cache.
    "fullfsync=ON",
    # Otherwise the WAL file stays as large as the largest transaction made it.
    f"journal_size_limit={16 << 20}",
    # Without this, INSERT OR REPLACE would rewrite the log unnoticed.
    "recursive_triggers=ON",
)
# By default, a server that vanishes with no word is waited for until TCP gives up, in two hours.
_PATIENCE_WITH_POSTGRESQL = {
    "connect_timeout": 10,
    "keepalives_idle": 30,
    "keepalives_interval": 10,
    "keepalives_count": 3,
}
# The pool doubles its wait after each try to reconnect. Past `reconnect_timeout` it stops, and the
# next request starts afresh. At the default, it could sleep for two minutes after an outage.
_POOL = {"min_size": 1, "max_size": POOL_SIZE, "timeout": 10, "reconnect_timeout": 10}

_MAIL_PORTS = {"smtp": 25, "smtp+tls": 587, "smtps": 465}
_YES, _NO = ("1", "yes", "true", "on"), ("", "0", "no", "false", "off")


def home() -> Path:
    """Return the data folder, which may not exist yet."""
    return folder("COMMISH_HOME", user_data_path("commish"))


def folder(name: str, default: Path) -> Path:
    chosen = os.environ.get(name)
    return Path(chosen).expanduser().absolute() if chosen else default


def database() -> dict[str, Any]:
    """Return Django's settings for `DATABASE_URL`, or for SQLite in the data folder."""
    url = address("DATABASE_URL", "postgres", "postgresql", "sqlite", hosted=False)
    settings: dict[str, Any] = (
        dict(dj_database_url.parse(url))
        if url
        else {"ENGINE": "django.db.backends.sqlite3", "NAME": home() / "commish.sqlite3"}
    )
    options: dict[str, Any] = dict(_PATIENCE_WITH_POSTGRESQL)
    if os.environ.get(SERVING):
        # A command makes one connection, and without a pool it learns at once why that failed.
        options["pool"] = _POOL
    if settings["ENGINE"].endswith("sqlite3"):
        # Opening the file and reading its schema would cost more than most requests.
        settings["CONN_MAX_AGE"] = None
        options = {
            # SQLite has no row locks, so every transaction takes the write lock at its start.
            "transaction_mode": "IMMEDIATE",
            "timeout": 60,
            "init_command": "; ".join(f"PRAGMA {pragma}" for pragma in _PRAGMAS),
        }
    else:
        settings["ENGINE"] = "league.config.postgresql"
    return settings | {"OPTIONS": options | settings.get("OPTIONS", {})}


def secret_key_file() -> Path:
    return home() / "secret-key"


@cache
def secret_key() -> str:
    """Return `COMMISH_SECRET_KEY`, or else a key that is made once and kept in the data folder."""
    if key := os.environ.get("COMMISH_SECRET_KEY"):
        return key
    path = secret_key_file()
    if not path.exists():
        home().mkdir(mode=0o700, parents=True, exist_ok=True)
        # Linking a finished file means that two first runs agree on one whole key.
        with NamedTemporaryFile("w", dir=home()) as draft:
            draft.write(secrets.token_urlsafe(50))
            draft.flush()
            os.fsync(draft.fileno())
            with suppress(FileExistsError):
                os.link(draft.name, path)
    return path.read_text().strip()


def listed(name: str) -> list[str]:
    """Return the comma-separated items of an environment variable."""
    return [item.strip() for item in os.environ.get(name, "").split(",") if item.strip()]


def flag(name: str) -> bool:
    value = os.environ.get(name, "").strip().lower()
    if value not in (*_YES, *_NO):
        raise Refused("bad_setting", f'{name} must be yes or no, not "{value}".')
    return value in _YES


def number(name: str, default: int, *, least: int) -> int:
    value = os.environ.get(name, "").strip() or str(default)
    if not value.isdecimal() or int(value) < least:
        raise Refused("bad_setting", f'{name} must be a whole number from {least}, not "{value}".')
    return int(value)


def address(name: str, *schemes: str, hosted: bool = True) -> str:
    """Return the URL in a variable, or "". A refusal does not repeat it: it may hold a password."""
    url = os.environ.get(name, "").strip()
    if url and (url.partition("://")[0] not in schemes or (hosted and not _has_host(url))):
        starts = " or ".join(f"{scheme}://" for scheme in schemes)
        raise Refused("bad_setting", f"{name} must be an address that starts with {starts}")
    return url


def tls_options(redis_url: str) -> dict[str, Any] | None:
    """Return what makes Celery check a `rediss://` server as the cache does."""
    checked = {"ssl_cert_reqs": ssl.CERT_REQUIRED, "ssl_check_hostname": True}
    return checked if redis_url.startswith("rediss:") else None


def _has_host(url: str) -> bool:
    try:
        parts = urlsplit(url)
        return bool(parts.hostname) and parts.port != 0
    except ValueError:
        return False


class MailServer:
    """What `EMAIL_URL` says, as in `smtp+tls://user:password@mail.example.org:587`."""

    def __init__(self) -> None:
        parts = urlsplit(address("EMAIL_URL", *_MAIL_PORTS))
        self.scheme = parts.scheme
        self.host = parts.hostname or ""
        self.port = parts.port or _MAIL_PORTS.get(parts.scheme)
        self.user = unquote(parts.username or "")
        self.password = unquote(parts.password or "")
