"""How a league's jobs are getting on."""

from datetime import datetime
from typing import Literal, TypeAlias, cast

from django.db.models import Q, QuerySet
from msgspec import Struct
from msgspec.structs import replace

from league.access.viewer import Forbidden, Viewer
from league.queries.paging import EVERYTHING, Window
from league.tasks.models import UNFINISHED, Job
from league.tasks.work import asker_of
from rules.core.errors import NotFound
from rules.core.events import Json

JobStatus: TypeAlias = Literal["queued", "running", "waiting", "done", "failed", "cancelled"]


class JobProblem(Struct, frozen=True):
    code: str
    detail: str


class JobView(Struct, frozen=True, kw_only=True):
    id: int
    kind: str
    by: str
    status: JobStatus
    """Poll until it is `done`, `failed` or `cancelled`. A `waiting` job needs the beacon."""
    done: int
    total: int
    step: str | None
    """The step of a season's closing that it has come to."""
    result: Json | None
    """What the command of the same name prints with `--json`."""
    problem: JobProblem | None
    withheld: bool = False
    """Whether the result and the problem are left out, as they are for another's eyes."""
    attempts: int
    created_at: datetime
    finished_at: datetime | None


def jobs(
    viewer: Viewer, *, status: str | None = None, window: Window = EVERYTHING
) -> list[JobView]:
    rows = _visible(viewer)
    found = window.of(rows.filter(state=status) if status else rows, "id")
    return [_as_seen(viewer, job) for job in found]


def unfinished_jobs(viewer: Viewer) -> list[JobView]:
    """Return those that play or rebuild the league itself."""
    rows = _visible(viewer).filter(is_batch=False, state__in=UNFINISHED)
    return [view_of(job) for job in rows.order_by("id")]


def one_job(viewer: Viewer, number: int) -> JobView:
    return _as_seen(viewer, find_job(viewer, number))


def one_batch(viewer: Viewer, number: int, kind: str) -> JobView:
    """Return a batch of this kind whose result is for the viewer to read."""
    job = one_job(viewer, number)
    if job.kind != kind:
        raise NotFound("no_such_job", f"Job {number} is of another kind.")
    if job.withheld:
        raise Forbidden("forbidden", f"Job {number} is for whoever asked, in the role that he had.")
    return job


def latest_batch(viewer: Viewer, kind: str, **asked: str) -> int | None:
    """Return the number of the viewer's last batch of this kind whose request has these fields."""
    fields = {f"task__{name}": value for name, value in asked.items()}
    own = _visible(viewer).filter(kind=kind, by=viewer.by, **fields)
    return own.order_by("id").values_list("id", flat=True).last()


def find_job(viewer: Viewer, number: int) -> Job:
    if job := _visible(viewer).filter(pk=number).first():
        return job
    raise NotFound("no_such_job", f"The league has no job {number}. Old jobs are forgotten.")


def view_of(job: Job) -> JobView:
    return JobView(
        id=job.pk,
        kind=job.kind,
        by=job.by,
        status=cast(JobStatus, job.state),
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
    """A commissioner sees that each job is there. Others see their own batches, and open ones."""
    by = viewer.as_role_holder()
    rows = Job.objects.filter(league=viewer.league)
    if viewer.commissioner:
        return rows
    return rows.filter(Q(by=by) | Q(is_private=False), is_batch=True)


def _as_seen(viewer: Viewer, job: Job) -> JobView:
    """Whoever asked for a private batch reads it only while he still sees all that he did."""
    if not job.is_private or (job.by == viewer.by and viewer.sees_all_that(asker_of(job))):
        return view_of(job)
    return replace(view_of(job), result=None, problem=None, withheld=True)
