"""How a league's jobs are getting on."""

from datetime import datetime
from typing import Literal, TypeAlias, cast

from django.db.models import QuerySet
from msgspec import Struct

from league.access.viewer import Viewer
from league.queries.paging import EVERYTHING, Window
from league.tasks.models import UNFINISHED, Job
from rules.core.errors import NotFound
from rules.core.events import Json

JobState: TypeAlias = Literal["queued", "running", "waiting", "done", "failed", "cancelled"]


class JobProblem(Struct, frozen=True):
    code: str
    detail: str


class JobView(Struct, frozen=True, kw_only=True):
    id: int
    kind: str
    by: str
    state: JobState
    """Poll until it is `done`, `failed` or `cancelled`. A `waiting` job needs the beacon."""
    done: int
    total: int
    step: str | None
    """The step of a season's closing that it has come to."""
    result: Json | None
    """What the command of the same name prints with `--json`."""
    problem: JobProblem | None
    attempts: int
    created_at: datetime
    finished_at: datetime | None


def jobs(viewer: Viewer, *, state: str | None = None, window: Window = EVERYTHING) -> list[JobView]:
    rows = _visible(viewer)
    return [view_of(job) for job in window.of(rows.filter(state=state) if state else rows, "id")]


def unfinished_jobs(viewer: Viewer) -> list[JobView]:
    return [view_of(job) for job in _visible(viewer).filter(state__in=UNFINISHED).order_by("id")]


def find_job(viewer: Viewer, number: int) -> Job:
    if job := _visible(viewer).filter(pk=number).first():
        return job
    raise NotFound("no_such_job", f"The league has no job {number}. Old jobs are forgotten.")


def view_of(job: Job) -> JobView:
    return JobView(
        id=job.pk,
        kind=job.kind,
        by=job.by,
        state=cast(JobState, job.state),
        done=job.done,
        total=job.total,
        step=job.step or None,
        result=job.result,
        problem=JobProblem(**job.problem) if job.problem else None,
        attempts=job.attempts,
        created_at=job.created_at,
        finished_at=job.finished_at,
    )


def _visible(viewer: Viewer) -> QuerySet[Job]:
    viewer.as_commissioner()
    return Job.objects.filter(league=viewer.league)
