"""The two ways to run Commish, each on servers that the harness starts itself."""

import os
import re
import sqlite3
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

import psycopg
from redis import Redis

from tests.faults.cluster import Cluster
from tests.faults.disk import disk_at
from tests.faults.waiting import Broken, until
from tests.journeys.installs import Install
from tests.journeys.processes import Caller, Site, listens

_BRISK = {
    "COMMISH_SWEEP_SECONDS": "2",
    "COMMISH_LEASE_SECONDS": "4",
    "COMMISH_REQUESTS_A_MINUTE": "1000000",
    # A process that has to compile its source takes twice as long to start.
    "PYTHONDONTWRITEBYTECODE": "",
}
_OF_THE_MACHINE = re.compile("PG.*|EMAIL_.*|COMMISH_.*")


class OneMachine(Site):
    """`commish serve` alone, on SQLite."""

    name = "sqlite"

    def __init__(self, folder, disk, ending):
        install = Install(folder)
        kept = {k: v for k, v in install.environment.items() if not _OF_THE_MACHINE.fullmatch(k)}
        install.home = disk.folder / "home"
        install.environment = kept | _BRISK | {"COMMISH_HOME": str(install.home)}
        super().__init__(install, ending)
        install.environment["COMMISH_URL"] = self.address
        self.disk, self.token = disk, None
        self._read = {}

    def open(self):
        """Start everything, and sign in someone who may found leagues."""
        link = self.commish.json("account", "add", "--name", "Ada", "--founder")["link"]
        self.start_helpers()
        self.start_server()
        secret = link.rstrip("/").rpartition("/")[2]
        self.token = Caller(self.port).post(f"/api/v1/sign-in/{secret}/", {}).json()["token"]

    def start_helpers(self):
        pass

    @contextmanager
    def serving(self):
        """Run the server for a while. An idle one would only use the processor."""
        self.start_server() if self.token else self.open()
        yield
        self.server.stop()

    def start_server(self):
        self.server = self.start("serve", "--port", self.port)
        self.wait_for_server()

    def wait_for_server(self):
        until(lambda: self.server.main.poll() is not None or listens(self.port), "The server")
        if self.server.main.poll() is not None:
            raise Broken(f"The server stopped:\n{self.server.output()}")

    def ask(self, query):
        """Go to the database directly, which is quick enough to time a fault by."""
        file = self.commish.home / "commish.sqlite3"
        with closing(sqlite3.connect(file, timeout=60, isolation_level=None)) as connection:
            return connection.execute(query).fetchall()

    def disk_nearly_full(self):
        # Otherwise writes would go on for a while in the room that the WAL has already.
        self.ask("PRAGMA wal_checkpoint(TRUNCATE)")
        return self.disk.nearly_full(self.server.members)

    def lasting(self):
        """Return the processes that must not end unless they are killed."""
        return [self.server]

    def news(self):
        """Return what Commish's processes have logged since the last call."""
        said = []
        for process in self.processes:
            if process.main.args[0] != "redis-server":
                output = process.output()
                said.append(output[self._read.get(process, 0) :])
                self._read[process] = len(output)
        return "".join(said)


class WithWorkers(OneMachine):
    """The web server, a worker of two processes and beat, on PostgreSQL and Redis."""

    name = "postgresql"

    def __init__(self, folder, disk, ending):
        super().__init__(folder, disk, ending)
        self.commish.environment["COMMISH_HOME"] = str(folder / "home")
        self.cluster = Cluster(disk.folder / "data", folder / "sockets", folder / "postgres.log")
        ending.callback(self.cluster.crash)
        self.cluster.start()
        self.commish.environment["DATABASE_URL"] = self.cluster.url
        self._connection = self.cluster.connect()
        ending.callback(lambda: self._connection.close())

    def start_helpers(self):
        self.start_redis()
        self.beat = self.start("beat")
        self.start_worker()

    def start_worker(self):
        self.workers.append(self.start("worker", "--processes", "2", "--only", "leagues"))

    def broker(self):
        return Redis.from_url(self.commish.environment["REDIS_URL"])

    def ask(self, query):
        try:
            return self._connection.execute(query).fetchall()
        except psycopg.OperationalError:
            self.cluster.start()
            self._connection = self.cluster.connect()
            return self._connection.execute(query).fetchall()

    @contextmanager
    def disk_nearly_full(self):
        try:
            with self.disk.nearly_full(self.cluster.members) as fill:
                yield fill
        finally:
            # With no room for its WAL, PostgreSQL stops itself.
            self.cluster.start()

    def lasting(self):
        return [self.server, self.beat, self.workers[-1], self.redis]


STAGES = {stage.name: stage for stage in (OneMachine, WithWorkers)}


@contextmanager
def stage_of(name, folder, *, mount=True):
    """Give a set-up to open. `folder` is new, and everyone may pass through its parents."""
    folder.mkdir()
    with ExitStack() as ending:
        disk = ending.enter_context(disk_at(folder / "disk", mount=mount))
        yield STAGES[name](folder, disk, ending)


def children_of(process, *, running=""):
    """Return the ids of a process's children, or of those with that in their command line."""
    return [
        pid
        for pid in process.members()
        if pid != process.main.pid and os.fsencode(running) in _command_line(pid)
    ]


def _command_line(pid):
    try:
        return Path(f"/proc/{pid}/cmdline").read_bytes()
    except OSError:
        return b""
