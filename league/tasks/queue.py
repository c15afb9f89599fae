"""Putting jobs in the queue, and seeing that none is forgotten there."""

from datetime import datetime, timedelta

import msgspec
from django.db import transaction
from django.db.models import F

from league.access.viewer import Viewer
from league.config.celery import RUN_JOB, call_batch_workers, send
from league.tasks.models import UNFINISHED, Job, State
from league.tasks.work import Task, problem

MOST_ATTEMPTS = 5
KEPT_FOR = timedelta(days=30)


def add(slug: str, by: str, task: Task) -> Job:
    """Queue a task, unless the same person's very same task is unfinished."""
    if job := same_unfinished(slug, by, task):
        return job
    job = Job.objects.create(league_id=slug, kind=task.kind(), task=_as_stored(task), by=by)
    transaction.on_commit(lambda: send(RUN_JOB, {"job": job.pk}), robust=True)
    return job


def add_batch(asker: Viewer, by: str, task: Task, *, is_private: bool) -> Job:
    job = Job.objects.create(
        league_id=asker.league,
        kind=task.kind(),
        task=_as_stored(task),
        by=by,
        is_batch=True,
        asker=_as_stored(asker),
        is_private=is_private,
    )
    transaction.on_commit(lambda: call_batch_workers(1), robust=True)
    return job


def same_unfinished(slug: str, by: str, task: Task, asker: Viewer | None = None) -> Job | None:
    wanted = (_as_stored(task), _as_stored(asker))
    unfinished = Job.objects.filter(league=slug, by=by, state__in=UNFINISHED).order_by("id")
    return next((job for job in unfinished if (job.task, job.asker) == wanted), None)


def tend(now: datetime) -> None:
    """Take back the jobs whose workers were lost, wake those that wait, and forget old ones."""
    lost = Job.objects.filter(state=State.RUNNING, lease_until__lt=now)
    gave_up = problem("job_lost", f"Its worker was lost {MOST_ATTEMPTS} times. Tell the operator.")
    lost.filter(attempts__gte=MOST_ATTEMPTS).update(
        state=State.FAILED, problem=gave_up, holder=None, finished_at=now
    )
    lost.update(state=State.QUEUED, holder=None, attempts=F("attempts") + 1)
    Job.objects.filter(state=State.WAITING).update(state=State.QUEUED)
    Job.objects.filter(finished_at__lt=now - KEPT_FOR).delete()
    # Redis may have lost any message. A job that is sent twice is claimed once.
    queued = Job.objects.filter(state=State.QUEUED, is_batch=False).order_by("id")
    send(RUN_JOB, *({"job": job} for job in queued.values_list("id", flat=True)))


def _as_stored(value: object) -> object:
    """Return a value as a JSON column gives it back, with lists for its tuples."""
    return msgspec.json.decode(msgspec.json.encode(value))
