"""A real server, with or without Celery's workers, beat and a Redis of its own.

with site_on("postgresql", tmp_path) as site:
    site.commish("create", "saefl", "--slug", "harbour")
    site.start_everything()
    boss = site.caller("harbour", "commissioner")
    assert boss.finish(boss.post("advance/"))["status"] == "done"
"""

import json
import os
import shutil
import signal
import socket
import subprocess
import time
from contextlib import ExitStack, contextmanager, suppress
from http.client import HTTPConnection, HTTPMessage
from typing import NamedTuple

import pytest

from tests.journeys.installs import install_on

BRISK = {"COMMISH_SWEEP_SECONDS": "1", "COMMISH_LEASE_SECONDS": "8"}
PATIENCE_SECONDS = 120
"""Only a test that is going to fail waits this long."""

if signal.getsignal(signal.SIGINT) is signal.SIG_IGN:
    # A shell's background job ignores Ctrl+C, and so would every process that it starts.
    signal.signal(signal.SIGINT, lambda *_: None)


def until(look, what="It"):
    """Return the first true answer of `look()`."""
    give_up = time.monotonic() + PATIENCE_SECONDS
    while not (found := look()):
        assert time.monotonic() < give_up, f"{what} never happened."
        time.sleep(0.05)
    return found


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def listens(port):
    with socket.socket() as caller:
        return caller.connect_ex(("127.0.0.1", port)) == 0


class Process:
    """A program and its children, in a process group of their own."""

    def __init__(self, command, install, log):
        self._log = log
        with log.open("wb") as output:
            self.main = subprocess.Popen(
                [str(word) for word in command],
                cwd=install.folder,
                env=install.environment,
                stdout=output,
                stderr=output,
                start_new_session=True,
            )

    def output(self):
        return self._log.read_text()

    def wait_for(self, port):
        until(lambda: self.main.poll() is not None or listens(port), "Listening")
        assert self.main.poll() is None, self.output()
        return self

    def stop(self):
        """Send SIGTERM, as systemd does, and return the exit status."""
        self.main.terminate()
        return self.main.wait(PATIENCE_SECONDS)

    def press_ctrl_c(self):
        os.killpg(self.main.pid, signal.SIGINT)
        return self.main.wait(PATIENCE_SECONDS)

    def kill(self):
        """End it and its children with no warning, as a power cut would."""
        if self.members():
            with suppress(ProcessLookupError):
                os.killpg(self.main.pid, signal.SIGKILL)
        self.main.wait()

    def members(self):
        """Return the ids of the group's processes that still run."""
        listing = subprocess.check_output(["ps", "-A", "-o", "pgid=,pid=,stat="], text=True)
        rows = [line.split() for line in listing.splitlines()]
        group = str(self.main.pid)
        return [int(pid) for pgid, pid, state in rows if pgid == group and state[0] != "Z"]


class Reply(NamedTuple):
    status: int
    headers: HTTPMessage
    text: str

    def json(self):
        return json.loads(self.text)


class Caller:
    """A client over HTTP. A path that starts with a slash is the server's, not the league's."""

    def __init__(self, port, slug=None, token=None):
        self.port, self.slug, self.token = port, slug, token

    def send(self, method, path, body=None, *, content_type="application/json", **headers):
        """Headers are keyword arguments, such as `if_match`. No redirect is followed."""
        headers = {name.replace("_", "-"): value for name, value in headers.items()}
        if self.token:
            headers["Authorization"] = f"Bearer {self.token}"
        if body is not None:
            headers["Content-Type"] = content_type
            body = (body if isinstance(body, str) else json.dumps(body)).encode()
        url = path if path.startswith("/") else f"/api/v1/leagues/{self.slug}/{path}"
        connection = HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE_SECONDS)
        try:
            connection.request(method, url, body, headers)
            response = connection.getresponse()
            return Reply(response.status, response.headers, response.read().decode())
        finally:
            connection.close()

    def ok(self, method, path, body=None):
        """Return the reply to a request that must succeed."""
        reply = self.send(method, path, body)
        assert reply.status < 300, reply.text
        return reply

    def get(self, path):
        return self.ok("GET", path).json()

    def post(self, path, body=None):
        return self.ok("POST", path, body)

    def results(self, path):
        page = self.get(path)
        rest = page["next"] and "/" + page["next"].split("/", 3)[3]
        return page["results"] + (self.results(rest) if rest else [])

    def finish(self, accepted):
        """Poll the job of a 202, and return it once it is over."""
        location = accepted.headers["Location"]
        until(lambda: self.get(location)["finished_at"], "The end of the job")
        return self.get(location)


class Site:
    """One install, and the processes that run on it."""

    def __init__(self, install, ending):
        self.commish, self.port = install, free_port()
        self.address = f"http://127.0.0.1:{self.port}"
        self.processes, self.workers = [], []
        self._ending, self._redis_port = ending, free_port()

    def start(self, *arguments, program=None):
        log = self.commish.folder / f"process-{len(self.processes) + 1}.log"
        process = Process([program or self.commish.program, *arguments], self.commish, log)
        self.processes.append(process)
        self._ending.callback(process.kill)
        return process

    def start_redis(self):
        """Start an empty Redis, on the same port each time. Later processes will use Celery."""
        if not shutil.which("redis-server"):
            pytest.skip("redis-server is not installed.")
        self.commish.environment["REDIS_URL"] = f"redis://127.0.0.1:{self._redis_port}/0"
        options = ["--bind", "127.0.0.1", "--port", self._redis_port, "--save", ""]
        self.redis = self.start(*options, program="redis-server").wait_for(self._redis_port)
        return self.redis

    def start_server(self, *command):
        command = [*(command or ["serve"]), "--host", "127.0.0.1", "--port", self.port]
        self.server = self.start(*command).wait_for(self.port)
        return self.server

    def start_worker(self):
        self.workers.append(self.start("worker", "--processes", "2"))
        return self.workers[-1]

    def start_everything(self):
        """On SQLite, that is `serve`. On PostgreSQL, it is also Redis, beat and two workers."""
        if "DATABASE_URL" in self.commish.environment:
            self.start_redis()
            self.start("beat")
            self.start_worker()
            self.start_worker()
        self.start_server()
        until(lambda: self.health()["status"] == "ok", "A sweep")

    def tracebacks(self):
        """Return the logs that hold one."""
        return [log for process in self.processes if "Traceback" in (log := process.output())]

    def health(self):
        return Caller(self.port).get("/api/v1/health/")

    def caller(self, slug, role, club=None):
        options = ["--role", role, *(["--club", club] if club else [])]
        return Caller(self.port, slug, self.commish.json("token", slug, *options)["token"])


@contextmanager
def site_on(database, folder, **environment):
    """Give a site on an empty database. Its processes are killed after, and their logs printed."""
    with install_on(database, folder, **BRISK | environment) as install, ExitStack() as ending:
        site = Site(install, ending)
        try:
            yield site
        finally:
            for process in site.processes:
                print(process.main.args, process.output(), sep="\n")  # noqa: T201
