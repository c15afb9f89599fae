"""Running jobs. The same functions serve Celery's workers, `commish serve` and `commish tick`."""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from threading import Event, Thread
from uuid import uuid4

import msgspec
from django.conf import settings
from django.db import DatabaseError, InterfaceError, OperationalError, connection
from django.db.models import F, Q
from django.utils import timezone

from games import frozen
from league.commands.playing import play_frozen
from league.projections.snapshots import load_league
from league.tasks.kinds import AnyTask
from league.tasks.models import UNFINISHED, Job, State
from league.tasks.work import LetGo, Work, lease_end, problem
from rules.core.errors import Refused

_QUEUED = Q(state=State.QUEUED, is_batch=False)
_HANDED_OUT = Q(state=State.RUNNING, holder=None)

logger = logging.getLogger(__name__)


def run_queued(which: Q = _QUEUED, stopping: Event | None = None) -> list[int]:
    """Run the queued jobs that are no batches, the oldest first. Return their ids."""
    ran = []
    queued = Job.objects.filter(_QUEUED, which).order_by("id").values_list("id", flat=True)
    while not (stopping and stopping.is_set()) and (job := queued.first()):
        if claim_and_run(job, _QUEUED, stopping):
            ran.append(job)
    return ran


def run_job(job: int) -> None:
    """Run a job if it is queued. Otherwise this is a stale or repeated message."""
    claim_and_run(job, _QUEUED)


def play_game(job: int, game: str) -> None:
    """Play one of the games that a job handed out, and run the job on if that was the last."""
    if not (row := Job.objects.filter(pk=job, state=State.RUNNING).first()):
        return
    with ending_on_error(job):
        league = load_league(row.league_id).league
        games = [fixture.game for fixture in league.season.frozen()]
        if game in games:
            play_frozen(league, [game])
        Job.objects.filter(_HANDED_OUT, pk=job).update(lease_until=lease_end())
        # Each worker stores its game before it looks, so the last sees them all.
        if not frozen.unstarted(games):
            claim_and_run(job, _HANDED_OUT)


def claim_and_run(job: int, claimable: Q, stopping: Event | None = None) -> bool:
    """Of any number of workers who try to claim a job at once, the update lets one through."""
    holder = uuid4()
    Job.objects.filter(claimable, pk=job).update(
        state=State.RUNNING, holder=holder, lease_until=lease_end()
    )
    if not (row := Job.objects.filter(pk=job, holder=holder).first()):
        return False
    work = Work(row, stopping)
    with ending_on_error(job), renewing(work.renew), suppress(LetGo):
        task: AnyTask = msgspec.convert(row.task, AnyTask)
        result = msgspec.to_builtins(task.run(work))
        _end(job, State.DONE, result=result, done=F("total"), step="")
    return True


@contextmanager
def ending_on_error(job: int) -> Iterator[None]:
    try:
        yield
    except Refused as refusal:
        _end(job, State.FAILED, problem=problem(refusal.code, str(refusal)))
    except (OperationalError, InterfaceError):
        logger.exception("Job %s lost the database, and is run again when its lease ends.", job)
    except Exception:
        logger.exception("Job %s failed.", job)
        detail = "Something went wrong. The server's log says what."
        _end(job, State.FAILED, problem=problem("server_error", detail))


def _end(job: int, state: State, **fields: object) -> None:
    Job.objects.filter(pk=job, state__in=UNFINISHED).update(
        state=state, holder=None, finished_at=timezone.now(), **fields
    )


@contextmanager
def renewing(renew: Callable[[], None]) -> Iterator[None]:
    """Renew a lease from a thread, so that a step may be long and a death is still soon seen."""
    over = Event()

    def keep() -> None:
        while not over.wait(settings.COMMISH_LEASE_SECONDS / 4):
            with suppress(DatabaseError):
                renew()
            connection.close()

    Thread(target=keep, daemon=True).start()
    try:
        yield
    finally:
        over.set()
