"""Installs of Commish that run as real processes, each with data of its own."""

import json
import os
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from uuid import uuid4

import psycopg
import pytest

from tests.league.samples import CHECKOUT
from tests.rules.season.paper_league import LEAGUE_ALONE

DATABASES = ("sqlite", "postgresql")

_NOT_INHERITED = (
    "DATABASE_URL",
    "REDIS_URL",
    "DJANGO_SETTINGS_MODULE",
    "PYTHONPATH",
    "PYTHONDONTWRITEBYTECODE",  # Each process would compile all the source again.
)


class Install:
    """Runs `commish` in `folder`, with its data in `home`. By default, it runs this checkout."""

    def __init__(self, folder, *, program=None, **environment):
        folder.mkdir(exist_ok=True)
        self.folder, self.home = folder, folder / "home"
        self.program = program or Path(sys.executable).with_name("commish")
        inherited = {name: text for name, text in os.environ.items() if name not in _NOT_INHERITED}
        source = {} if program else {"PYTHONPATH": str(CHECKOUT)}
        own = {"COMMISH_HOME": str(self.home), "COMMISH_ODDS_SECONDS": "0"}
        self.environment = inherited | source | own | environment

    def __call__(self, *arguments):
        return self.run(self.program, *arguments)

    def json(self, *arguments):
        return json.loads(self(*arguments, "--json"))

    def found(self, name, clubs, **options):
        """Found a seeded football league that plays no other competition."""
        plan = f'name = "{name}"\nsport = "football"\nclubs = {clubs}'
        (self.folder / "league.toml").write_text(plan)
        settings = (f"--set={key}={value}" for key, value in (LEAGUE_ALONE | options).items())
        self("create", "league.toml", "--seed", name, *settings)

    def run(self, *command):
        """Return the output of any program, which must succeed."""
        ran = subprocess.run(
            command, cwd=self.folder, env=self.environment, capture_output=True, encoding="utf-8"
        )
        assert ran.returncode == 0, ran.stdout + ran.stderr
        return ran.stdout


@contextmanager
def install_on(database, folder, **environment):
    """Give an install on an empty database. Without DATABASE_URL, PostgreSQL skips the test."""
    if database == "sqlite":
        yield Install(folder, **environment)
        return
    url = os.environ.get("DATABASE_URL", "")
    if not url.startswith("postgres"):
        pytest.skip("DATABASE_URL names no PostgreSQL server.")
    name, (address, mark, query) = f"test_commish_{uuid4().hex}", url.partition("?")
    with psycopg.connect(url, autocommit=True) as server:
        server.execute(f"CREATE DATABASE {name}")
        try:
            own = f"{address.rpartition('/')[0]}/{name}{mark}{query}"
            yield Install(folder, DATABASE_URL=own, **environment)
        finally:
            server.execute(f"DROP DATABASE {name} WITH (FORCE)")
