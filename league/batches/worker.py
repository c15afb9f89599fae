"""Working on batch jobs. Celery's workers and the processes of `commish serve` both do this."""

from collections.abc import Callable
from functools import partial
from typing import Any

import msgspec

from league.batches import chunks
from league.batches.batch import Batch
from league.batches.models import Chunk
from league.batches.plan import Plan
from league.tasks.kinds import AnyTask
from league.tasks.models import Job
from league.tasks.runner import claim_and_run, ending_on_error, renewing

_PLANS_KEPT = 4


def run_batches(should_stop: Callable[[], bool] = lambda: False) -> bool:
    """Prepare, play and merge until nothing is left to take. Return whether it stopped sooner."""
    plans: dict[int, Plan[Any]] = {}
    to_run = Job.objects.filter(chunks.TO_RUN).order_by("id").values_list("id", flat=True)
    while not should_stop():
        if job := to_run.first():
            claim_and_run(job, chunks.TO_RUN)
        elif chunk := chunks.take():
            with ending_on_error(chunk.job_id), renewing(partial(chunks.renew, chunk)):
                _play(chunk, plans)
        else:
            return False
    return True


def _play(chunk: Chunk, plans: dict[int, Plan[Any]]) -> None:
    if plan := plans.pop(chunk.job_id, None) or _load_plan(chunk.job_id):
        plans[chunk.job_id] = plan
        if len(plans) > _PLANS_KEPT:
            del plans[next(iter(plans))]
        chunks.store(chunk, plan.play_encoded(chunk.number))


def _load_plan(job: int) -> Plan[Any] | None:
    """Return None if the job has been cancelled and cleared away since its chunk was taken."""
    row, stored = Job.objects.filter(pk=job).first(), chunks.stored_plan(job)
    if row is None or stored is None:
        return None
    batch: object = msgspec.convert(row.task, AnyTask)
    assert isinstance(batch, Batch)
    return batch.decode_plan(stored)
