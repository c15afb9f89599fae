"""The processes that work on batch jobs beside `commish serve`, `tick` and `worker`.

A new process imports this module before Django is set up, so it imports none of the app itself.
"""

import signal
from collections.abc import Callable
from multiprocessing.process import BaseProcess
from threading import Event, Lock
from time import monotonic, sleep

import django

from league.batches import processes

_POLL_SECONDS = 0.25
_STOP_SECONDS = 8


class Crew:
    """Processes that all do the same. One that ends, or is killed, makes room for another."""

    def __init__(self, most: int, target: Callable[..., None], *arguments: object) -> None:
        self._most, self._target, self._arguments = most, target, arguments
        self._members: list[BaseProcess] = []
        self._lock = Lock()

    def muster(self, wanted: int) -> None:
        """Start processes until so many run, or as many as may."""
        with self._lock:
            self._members = [each for each in self._members if each.is_alive()]
            while len(self._members) < min(wanted, self._most):
                self._members.append(processes.start(self._target, *self._arguments))

    def is_working(self) -> bool:
        return any(each.is_alive() for each in self._members)

    def dismiss(self) -> None:
        """Give each a few seconds to finish its chunk."""
        with self._lock:
            self._most = 0
            processes.stop(self._members, grace_seconds=_STOP_SECONDS)


def work_locally(idle_seconds: float) -> None:
    """Take batches from the database, until there have been none for so long."""
    stopping = Event()
    signal.signal(signal.SIGTERM, lambda *_: stopping.set())
    processes.give_way()
    django.setup()
    from league.batches.chunks import workers_wanted
    from league.batches.worker import run_batches

    busy_at = monotonic()
    while not stopping.is_set():
        if workers_wanted():
            run_batches(stopping.is_set)
            busy_at = monotonic()
        if monotonic() - busy_at >= idle_seconds:
            return
        sleep(_POLL_SECONDS)


def work_for_celery(count: int, verbose: bool) -> None:
    """Be a Celery worker that serves the queue of batches, and no other."""
    processes.give_way()
    from league.config.celery import BATCH_QUEUE, start_worker

    django.setup()
    start_worker(BATCH_QUEUE, count, verbose=verbose)
