"""Putting jobs in the queue, and seeing that none is forgotten there."""

from datetime import datetime, timedelta

import msgspec
from django.db import transaction
from django.db.models import F

from league.config.celery import RUN_JOB, send
from league.tasks.models import UNFINISHED, Job, State
from league.tasks.work import Task, problem

MOST_ATTEMPTS = 5
KEPT_FOR = timedelta(days=30)


def add(slug: str, by: str, task: Task) -> Job:
    """Queue a task, unless the same person's very same task is unfinished."""
    encoded = msgspec.to_builtins(task)
    for job in Job.objects.filter(league=slug, by=by, state__in=UNFINISHED).order_by("id"):
        if job.task == encoded:
            return job
    job = Job.objects.create(league_id=slug, kind=task.kind(), task=encoded, by=by)
    transaction.on_commit(lambda: send(RUN_JOB, {"job": job.pk}), robust=True)
    return job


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
    queued = Job.objects.filter(state=State.QUEUED).order_by("id")
    send(RUN_JOB, *({"job": job} for job in queued.values_list("id", flat=True)))
