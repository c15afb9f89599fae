"""A PostgreSQL server of the harness's own. It listens only on a socket in its folder."""

import os
import pwd
import shutil
import signal
import subprocess
from pathlib import Path
from urllib.parse import quote

import psycopg

from tests.faults.waiting import PATIENCE_SECONDS, until

_SETTINGS = {
    "listen_addresses": "",
    "shared_buffers": "16MB",
    # With little spare WAL, a full disk soon stops a commit.
    "min_wal_size": "2MB",
    "max_wal_size": "16MB",
    "wal_recycle": "off",
}


def programs():
    """Return the folder of PostgreSQL's server programs, if they are installed."""
    on_path = shutil.which("initdb")
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
    return Path(on_path).resolve().parent if on_path else debian[-1].parent if debian else None


class Cluster:
    def __init__(self, data, sockets, log):
        self._data, self._sockets, self._log = data, sockets, log
        self.url = f"postgres://commish@{quote(str(sockets), safe='')}/postgres"
        self._owner, self._server = {}, None
        for folder in (data, sockets):
            folder.mkdir(mode=0o700)
            if os.geteuid() == 0:
                # PostgreSQL refuses to run as root.
                nobody = pwd.getpwnam("nobody")
                self._owner = {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []}
                os.chown(folder, nobody.pw_uid, nobody.pw_gid)
        options = ["--username=commish", "--auth=trust", "--encoding=UTF8", "--locale=C"]
        made = self._run("initdb", *options, "--wal-segsize=1", "--no-sync")
        assert made.wait() == 0, log.read_text()

    def start(self):
        """Start it unless it runs, and wait until it has recovered."""
        settings = _SETTINGS | {"unix_socket_directories": self._sockets}

        def is_ready():
            if self._server is None or self._server.poll() is not None:
                self._server = self._run("postgres", *(f"--{k}={v}" for k, v in settings.items()))
            try:
                self.connect().close()
            except psycopg.OperationalError:
                return False
            return True

        until(is_ready, "PostgreSQL's start")

    def crash(self):
        """End every process with no checkpoint, so that the next start must replay the WAL."""
        if self._server:
            self._server.send_signal(signal.SIGQUIT)
            self._server.wait(PATIENCE_SECONDS)

    def connect(self):
        return psycopg.connect(self.url, autocommit=True)

    def members(self):
        if self._server.poll() is not None:
            return []
        children = subprocess.run(["pgrep", "-P", str(self._server.pid)], capture_output=True)
        return [self._server.pid, *map(int, children.stdout.split())]

    def _run(self, program, *options):
        with self._log.open("ab") as log:
            command = [programs() / program, "-D", self._data, *options]
            return subprocess.Popen(
                command, cwd=self._data, stdout=log, stderr=log, process_group=0, **self._owner
            )
