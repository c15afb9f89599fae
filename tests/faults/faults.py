"""What can go wrong. Each fault strikes, lasts a moment, and is mended as an operator would.

Whatever takes time comes before `bout.wait_for_moment()`, so that the blow follows it at once.
"""

import json
import os
import signal
import time
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple
from uuid import uuid4

from tests.faults.bouts import COMMAND, TURN, WRITE
from tests.faults.stages import children_of
from tests.faults.waiting import until
from tests.journeys.processes import Caller

_CRASH_LOOP_SECONDS = 6
"""The web server gives up if a worker dies within 5.5 seconds of replacing another."""


class Fault(NamedTuple):
    name: str
    strike: Callable
    """Takes the stage and the `Bout`."""
    moments: tuple[str, ...]
    weights: dict[str, int]
    """How often it is drawn in each set-up. Those that cost a process's start are rarer."""


def kill_server(stage, bout):
    _kill_whole(stage.server, bout)
    until(lambda: not stage.server.members(), "The end of the server")
    stage.start_server()


def kill_web_worker(stage, bout):
    _kill_children(stage.server, bout, running="spawn_main")
    until(lambda: _answers(stage), "A new web worker")
    time.sleep(_CRASH_LOOP_SECONDS)


def kill_command(stage, bout):
    bout.wait_for_moment()
    if command := bout.leagues[0].command:
        command.main.kill()


def kill_worker_processes(stage, bout):
    _kill_children(stage.workers[-1], bout)


def kill_worker(stage, bout):
    _kill_whole(stage.workers[-1], bout)
    stage.start_worker()


def kill_beat(stage, bout):
    _kill_whole(stage.beat, bout)
    stage.beat = stage.start("beat")


def flush_redis(stage, bout):
    with stage.broker() as redis:
        redis.ping()
        bout.wait_for_moment()
        redis.flushall()


def stop_redis(stage, bout):
    _kill_whole(stage.redis, bout)
    bout.linger()
    stage.start_redis()


def drop_connections(stage, bout):
    bout.wait_for_moment()
    stage.ask(
        "SELECT pg_terminate_backend(pid) FROM pg_stat_activity "
        "WHERE backend_type = 'client backend' AND pid <> pg_backend_pid()"
    )


def stop_database(stage, bout):
    bout.wait_for_moment()
    stage.cluster.crash()
    bout.linger()
    stage.cluster.start()


def deliver_twice(stage, bout):
    """Until the turn is over, put back a copy of each message that a worker has taken."""
    seen = set()
    with stage.broker() as redis:

        def copy_messages():
            for tag, taken in redis.hgetall("unacked").items():
                if tag.decode() not in seen:
                    message, _, queue = json.loads(taken)
                    message["properties"]["delivery_tag"] = copy = str(uuid4())
                    seen.update((tag.decode(), copy))
                    redis.lpush(queue, json.dumps(message))
                    bout.repeats += 1
            return bout.is_over()

        bout.wait_for_moment()
        until(copy_messages, "The end of the turn", slowest=0.02)


def fill_disk(stage, bout):
    with stage.disk_nearly_full() as fill:
        bout.wait_for_moment()
        fill()
        bout.linger(until_felt=True)


FAULTS = (
    Fault("kill the server", kill_server, (WRITE, TURN), {"sqlite": 3, "postgresql": 1}),
    Fault("kill a web worker", kill_web_worker, (WRITE,), {"sqlite": 2, "postgresql": 1}),
    Fault("kill a command", kill_command, (COMMAND,), {"sqlite": 2, "postgresql": 1}),
    Fault("kill a worker's processes", kill_worker_processes, (TURN,), {"postgresql": 3}),
    Fault("kill a whole worker", kill_worker, (TURN,), {"postgresql": 1}),
    Fault("kill beat", kill_beat, (WRITE, TURN), {"postgresql": 1}),
    Fault("flush Redis", flush_redis, (TURN,), {"postgresql": 3}),
    Fault("stop Redis", stop_redis, (WRITE, TURN), {"postgresql": 3}),
    Fault("drop connections", drop_connections, (WRITE, TURN, COMMAND), {"postgresql": 4}),
    Fault("stop the database", stop_database, (WRITE, TURN, COMMAND), {"postgresql": 3}),
    Fault("deliver tasks twice", deliver_twice, (TURN,), {"postgresql": 3}),
    Fault("fill the disk", fill_disk, (WRITE, TURN), {"sqlite": 5, "postgresql": 3}),
)


def faults_for(setup, dice):
    """Yield faults for ever: first each kind once, and then by their weights."""
    kinds = [fault for fault in FAULTS if setup in fault.weights]
    yield from dice.sample(kinds, len(kinds))
    while True:
        yield from dice.choices(kinds, [fault.weights[setup] for fault in kinds])


def _kill_whole(process, bout):
    bout.wait_for_moment()
    os.killpg(process.main.pid, signal.SIGKILL)
    process.main.wait()


def _kill_children(process, bout, running=""):
    pids = until(lambda: children_of(process, running=running), "A child to kill")
    bout.wait_for_moment()
    for pid in pids:
        with suppress(ProcessLookupError):
            os.kill(pid, signal.SIGKILL)


def _answers(stage):
    stage.wait_for_server()
    with suppress(OSError):
        return Caller(stage.port).send("GET", "/api/v1/health/")
