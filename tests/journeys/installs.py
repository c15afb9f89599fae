"""Installs of Commish that run as real processes, each with data of its own."""

import json
import os
import socket
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path
from uuid import uuid4

import psycopg
import pytest

DATABASES = ("sqlite", "postgresql")

_NOT_INHERITED = ("DATABASE_URL", "REDIS_URL", "DJANGO_SETTINGS_MODULE", "PYTHONPATH")


class Install:
    """Runs `commish` in `folder`, with its data in `home`."""

    def __init__(self, folder, *, program=None, **environment):
        folder.mkdir(exist_ok=True)
        self.folder, self.home = folder, folder / "home"
        self.program = program or Path(sys.executable).with_name("commish")
        inherited = {name: text for name, text in os.environ.items() if name not in _NOT_INHERITED}
        self.environment = inherited | {"COMMISH_HOME": str(self.home)} | environment

    def __call__(self, *arguments):
        return self.run(self.program, *arguments)

    def json(self, *arguments):
        return json.loads(self(*arguments, "--json"))

    def run(self, *command):
        """Return the output of any program, which must succeed."""
        ran = subprocess.run(
            command, cwd=self.folder, env=self.environment, capture_output=True, encoding="utf-8"
        )
        assert ran.returncode == 0, ran.stdout + ran.stderr
        return ran.stdout

    @contextmanager
    def serving(self):
        """Give the address of `commish serve`, once it answers."""
        with socket.create_server(("127.0.0.1", 0)) as probe:
            port = probe.getsockname()[1]
        command = [self.program, "serve", "--port", str(port)]
        with subprocess.Popen(command, cwd=self.folder, env=self.environment) as server:
            try:
                _wait_for(server, port)
                yield f"http://127.0.0.1:{port}"
            finally:
                server.terminate()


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


def _wait_for(server, port):
    for _ in range(600):
        assert server.poll() is None, "The server stopped."
        with socket.socket() as caller:
            if caller.connect_ex(("127.0.0.1", port)) == 0:
                return
        time.sleep(0.1)
    pytest.fail("The server never listened.")
