"""What a kind of job is, and what it is given to work with."""

from datetime import datetime, timedelta
from threading import Event
from time import monotonic

import msgspec
from django.conf import settings
from django.utils import timezone
from msgspec import Struct

from games import frozen
from league.access.viewer import Viewer
from league.commands.playing import play_frozen
from league.config.celery import PLAY_GAME, send
from league.tasks.models import Job, State
from rules.season.state import League

_PROGRESS_EVERY_SECONDS = 0.5


class Task(Struct, frozen=True, tag_field="kind"):
    """A kind of job, whose fields are its arguments. Its tag is its name."""

    @classmethod
    def kind(cls) -> str:
        return str(cls.__struct_config__.tag)

    def run(self, work: "Work") -> Struct:
        """Return the result, or raise `Refused`. After a crash, it is run again from the top."""
        raise NotImplementedError


class LetGo(Exception):
    """The job is no longer this run's: it was cancelled, put back, or left with other workers."""


class Work:
    """One run of a job, for as long as it holds the lease."""

    def __init__(self, job: Job, stopping: Event | None = None) -> None:
        self.job = job.pk
        self._held = Job.objects.filter(pk=job.pk, state=State.RUNNING, holder=job.holder)
        self._stopping = stopping or Event()
        self._next_report = 0.0
        self.viewer = asker_of(job)

    def progress(self, done: int, total: int) -> None:
        """Tell how far the job has come. It may end here, so call it between transactions."""
        if monotonic() >= self._next_report:
            self._next_report = monotonic() + _PROGRESS_EVERY_SECONDS
            self._write(done=done, total=total)

    def checkpoint(self, task: Task, done: int, total: int) -> None:
        """Like `progress`, and any later run starts from `task`."""
        self._write(task=msgspec.to_builtins(task), done=done, total=total, step="")

    def reach(self, step: str, **progress: int) -> None:
        """Name the step that comes next, perhaps with `done` and `total`. The job may end here."""
        self._write(step=step, **progress)

    def wait(self) -> LetGo:
        """Put the job aside until the next sweep. Raise what this returns."""
        self._held.update(state=State.WAITING, holder=None)
        return LetGo()

    def play_round(self, league: League, games: list[str]) -> None:
        """Play the games here, or else hand them out: the last worker to finish runs the job on."""
        if not settings.REDIS_URL:
            play_frozen(league, games)
        elif unplayed := frozen.unstarted(games):
            self._write(holder=None, lease_until=lease_end())
            send(PLAY_GAME, *({"job": self.job, "game": game} for game in unplayed))
            raise LetGo

    def leave(self, *, total: int) -> None:
        """Give the job up to other workers, who hold leases on its parts."""
        self._write(holder=None, lease_until=None, total=total)

    def renew(self) -> None:
        self._held.update(lease_until=lease_end())

    def _write(self, **fields: object) -> None:
        if self._stopping.is_set():
            self._held.update(state=State.QUEUED, holder=None)
        if not self._held.update(**fields):
            raise LetGo


def asker_of(job: Job) -> Viewer:
    """The right to do a job was checked when it was asked for. Only a batch has hidden sight."""
    if job.asker:
        return msgspec.convert(job.asker, Viewer)
    return Viewer(league=job.league_id, by=job.by, commissioner=True)


def lease_end() -> datetime:
    return timezone.now() + timedelta(seconds=settings.COMMISH_LEASE_SECONDS)


def problem(code: str, detail: str) -> dict[str, str]:
    return {"code": code, "detail": detail}
