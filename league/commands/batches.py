"""Asking for a batch: as a job, or here and now."""

from contextlib import closing
from datetime import datetime

import msgspec
from django.conf import settings
from django.db import transaction
from msgspec import Struct

from league.access.viewer import Viewer
from league.batches import allowance
from league.batches.batch import Batch
from league.batches.pool import Progress, play_all
from league.hosting import lock
from league.queries.jobs import JobView, view_of
from league.tasks import queue
from league.tasks.models import UNFINISHED, Job
from rules.core.errors import Conflict

MOST_UNFINISHED = 3


def start_batch(viewer: Viewer, batch: Batch, *, now: datetime) -> JobView:
    """Queue a member's batch. If his very same one is unfinished, return that at no cost."""
    by = viewer.as_role_holder()
    batch.check(viewer)
    with transaction.atomic():
        lock(viewer.league)
        if job := queue.same_unfinished(viewer.league, by, batch, viewer):
            return view_of(job)
        own = Job.objects.filter(league=viewer.league, by=by, is_batch=True, state__in=UNFINISHED)
        if own.count() >= MOST_UNFINISHED:
            problem = f"You have {MOST_UNFINISHED} batches unfinished."
            raise Conflict("too_many_jobs", f"{problem} Wait for one to end, or cancel one.")
        allowance.spend(viewer.league, by, batch.kind(), batch.per_day, now)
        return view_of(queue.add_batch(viewer, by, batch, is_private=batch.is_private))


def run_batch(
    viewer: Viewer,
    batch: Batch,
    *,
    workers: int | None = None,
    progress: Progress = lambda *_: None,
) -> Struct:
    """Play a batch on this machine, by default on every core, to the answer that a job gives."""
    batch.check(viewer)
    plan = batch.decode_plan(msgspec.json.encode(batch.prepare(viewer)))
    with closing(play_all(plan, workers or settings.COMMISH_BATCH_WORKERS, progress)) as parts:
        result = batch.merge(plan, parts)
    batch.keep(viewer, result)
    return result
