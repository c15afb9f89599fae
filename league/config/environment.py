"""Where an install keeps its data, as the environment says."""

import os
import secrets
from contextlib import suppress
from functools import cache
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import Any

import dj_database_url
from platformdirs import user_data_path

POOL_SIZE = 8
"""PostgreSQL connections for each process. The server runs no more threads than this."""

SERVING = "COMMISH_SERVING"
"""The variable that the web server sets for itself."""


def home() -> Path:
    """Return the data folder, which may not exist yet."""
    chosen = os.environ.get("COMMISH_HOME")
    return Path(chosen).expanduser().absolute() if chosen else user_data_path("commish")


def database() -> dict[str, Any]:
    """Return Django's settings for `DATABASE_URL`, or for SQLite in the data folder."""
    url = os.environ.get("DATABASE_URL")
    settings: dict[str, Any] = (
        dict(dj_database_url.parse(url))
        if url
        else {"ENGINE": "django.db.backends.sqlite3", "NAME": home() / "commish.sqlite3"}
    )
    options: dict[str, Any] = {"connect_timeout": 10}
    if os.environ.get(SERVING):
        # A command makes one connection, and without a pool it learns at once why that failed.
        options["pool"] = {"min_size": 1, "max_size": POOL_SIZE}
    if settings["ENGINE"].endswith("sqlite3"):
        options = {
            # SQLite has no row locks, so every transaction takes the write lock at its start.
            "transaction_mode": "IMMEDIATE",
            "timeout": 60,
            # Without recursive triggers, INSERT OR REPLACE would rewrite the log unnoticed.
            "init_command": (
                "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA recursive_triggers=ON"
            ),
        }
    return settings | {"OPTIONS": options | settings.get("OPTIONS", {})}


@cache
def secret_key() -> str:
    """Return `COMMISH_SECRET_KEY`, or else a key that is made once and kept in the data folder."""
    if key := os.environ.get("COMMISH_SECRET_KEY"):
        return key
    path = home() / "secret-key"
    if not path.exists():
        home().mkdir(mode=0o700, parents=True, exist_ok=True)
        # Linking a finished file means that two first runs agree on one whole key.
        with NamedTemporaryFile("w", dir=home()) as draft:
            draft.write(secrets.token_urlsafe(50))
            draft.flush()
            with suppress(FileExistsError):
                os.link(draft.name, path)
    return path.read_text().strip()


def listed(name: str) -> list[str]:
    """Return the comma-separated items of an environment variable."""
    return [item.strip() for item in os.environ.get(name, "").split(",") if item.strip()]
