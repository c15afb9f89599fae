"""What `commish serve` does besides serving. It runs in the process that watches the web workers.

Each chore has a thread, so that neither a long job nor a slow mail server holds up a deadline.
Batches have processes of their own.
"""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import timedelta
from threading import Event, Thread
from time import monotonic, sleep

from django.conf import settings
from django.db import connection
from django.db.models import Q
from django.utils import timezone

from league.backups.taking import back_up_if_due
from league.batches.chunks import workers_needed
from league.batches.crew import Crew, work_for_celery, work_locally
from league.deadlines import outages
from league.deadlines.sweep import sweep
from league.deadlines.turns import CALENDAR
from league.forecasts.weekly import order_odds
from league.notices.sweep import send_notices
from league.tasks.runner import run_queued

_POLL_SECONDS = 0.25
_CREW_IDLE_SECONDS = 60
_RESTART_SECONDS = 2
_STOP_SECONDS = 10
"""A chore that takes longer to stop is cut off, which it survives as it would a crash."""

logger = logging.getLogger(__name__)


@contextmanager
def chores() -> Iterator[None]:
    """Keep the web server's pulse and, unless Celery does, run the sweep, jobs and notices."""
    stopping = Event()
    seconds = settings.COMMISH_SWEEP_SECONDS
    every = timedelta(seconds=seconds)
    crew = Crew(settings.COMMISH_BATCH_WORKERS, work_locally, _CREW_IDLE_SECONDS)
    threads = [_start(lambda: outages.web_is_up(timezone.now(), every), seconds, stopping)]
    if not settings.REDIS_URL:
        threads += [
            _start(lambda: sweep(timezone.now(), every), seconds, stopping),
            _start(lambda: send_notices(timezone.now()), seconds, stopping),
            _start(lambda: back_up_if_due(timezone.now()), seconds, stopping),
            _start(lambda: run_queued(Q(by=CALENDAR), stopping), _POLL_SECONDS, stopping),
            _start(lambda: crew.muster(workers_needed()), _POLL_SECONDS, stopping),
            _start(lambda: run_queued(~Q(by=CALENDAR), stopping), _POLL_SECONDS, stopping),
        ]
    if (pause := settings.COMMISH_ODDS_SECONDS) and not settings.REDIS_URL:
        threads += [_start(lambda: stopping.wait(pause) or order_odds(timezone.now()), 0, stopping)]
    try:
        yield
    finally:
        stopping.set()
        give_up = monotonic() + _STOP_SECONDS
        crew.dismiss()
        for thread in threads:
            thread.join(max(0, give_up - monotonic()))


def work_on_batches(longest: timedelta) -> None:
    """Work on the waiting batches, on every core, until they are done or the time is up."""
    crew = Crew(settings.COMMISH_BATCH_WORKERS, work_locally, 0)
    give_up = monotonic() + longest.total_seconds()
    try:
        crew.muster(workers_needed() and settings.COMMISH_BATCH_WORKERS)
        while crew.is_working() and monotonic() < give_up:
            sleep(_POLL_SECONDS)
    finally:
        crew.dismiss()


@contextmanager
def batch_worker_beside(*, verbose: bool) -> Iterator[None]:
    """Keep a Celery worker for batches running, with processes of its own."""
    stopping, crew = Event(), Crew(1, work_for_celery, settings.COMMISH_BATCH_WORKERS, verbose)
    crew.muster(1)
    _start(lambda: crew.muster(1), _RESTART_SECONDS, stopping)
    try:
        yield
    finally:
        stopping.set()
        crew.dismiss()


def _start(chore: Callable[[], object], seconds: float, stopping: Event) -> Thread:
    def repeat() -> None:
        while not stopping.is_set():
            try:
                chore()
            except Exception:
                logger.exception("A chore failed, and will be tried again.")
                connection.close()
                stopping.wait(settings.COMMISH_SWEEP_SECONDS)
            stopping.wait(seconds)
        connection.close()

    thread = Thread(target=repeat, daemon=True)
    thread.start()
    return thread
