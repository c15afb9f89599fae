"""A job's chunks, as rows that workers lease one at a time."""

import zlib
from collections.abc import Iterator
from datetime import datetime

from django.db import transaction
from django.db.models import F, Q, QuerySet

from league.batches.models import Chunk, StoredPlan
from league.config.celery import call_batch_workers
from league.tasks.models import UNFINISHED, Job, State
from league.tasks.work import LetGo, Work, lease_end, problem

MOST_ATTEMPTS = 3

HANDED_OUT = Q(is_batch=True, state=State.RUNNING, holder=None)
TO_RUN = Q(is_batch=True, state=State.QUEUED) | HANDED_OUT & Q(done=F("total"))
"""The batches that wait to be prepared, or to be merged."""

_FREE = Q(part=None, lease_until=None)
_PARTS_AT_ONCE = 50


def hand_out(work: Work, plan: bytes, count: int) -> LetGo:
    """Store a plan, and leave its chunks to the workers. Raise what this returns."""
    compressed = zlib.compress(plan, 1)
    with transaction.atomic():
        work.leave(total=count)
        StoredPlan.objects.create(job_id=work.job, compressed=compressed)
        Chunk.objects.bulk_create(Chunk(job_id=work.job, number=each) for each in range(count))
    call_batch_workers(count)
    return LetGo()


def stored_plan(job: int) -> bytes | None:
    row = StoredPlan.objects.filter(job=job).first()
    return zlib.decompress(row.compressed) if row else None


def parts(job: int) -> Iterator[bytes]:
    """Yield what the chunks gave, in order, holding only a few at a time."""
    total = Job.objects.values_list("total", flat=True).get(pk=job)
    for first in range(0, total, _PARTS_AT_ONCE):
        numbers = range(total)[first : first + _PARTS_AT_ONCE]
        rows = Chunk.objects.filter(job=job, number__in=numbers).order_by("number")
        found = list(rows.values_list("part", flat=True))
        if len(found) < len(numbers):
            raise LetGo  # It was cancelled, and has been cleared away.
        yield from (bytes(part or b"") for part in found)


def take() -> Chunk | None:
    """Lease a chunk of the batch that has had the least done, so a short one is soon answered."""
    waiting = Job.objects.filter(HANDED_OUT, done__lt=F("total")).order_by("done", "id")
    for job in waiting.values_list("id", flat=True):
        free = Chunk.objects.filter(_FREE, job=job).order_by("number")
        while chunk := free.first():
            if free.filter(pk=chunk.pk, attempts=chunk.attempts).update(
                lease_until=lease_end(), attempts=chunk.attempts + 1
            ):
                chunk.attempts += 1
                return chunk
    return None


def renew(chunk: Chunk) -> None:
    _held(chunk).update(lease_until=lease_end())


@transaction.atomic
def store(chunk: Chunk, part: bytes) -> None:
    """Keep a chunk's part, unless another worker has: both would be the same."""
    if Chunk.objects.filter(pk=chunk.pk, part=None).update(part=part, lease_until=None):
        Job.objects.filter(HANDED_OUT, pk=chunk.job_id).update(done=F("done") + 1)


def tend(now: datetime) -> None:
    """Free the chunks whose workers were lost, and clear away what finished batches have left."""
    lost = Chunk.objects.filter(lease_until__lt=now)
    for chunk in lost.filter(attempts__gte=MOST_ATTEMPTS):
        detail = f"Chunk {chunk.number} lost its worker {MOST_ATTEMPTS} times. Tell the operator."
        Job.objects.filter(HANDED_OUT, pk=chunk.job_id).update(
            state=State.FAILED, problem=problem("job_lost", detail), finished_at=now
        )
    lost.update(lease_until=None)
    for model in (Chunk, StoredPlan):
        model.objects.exclude(job__state__in=UNFINISHED).delete()
    call_batch_workers(workers_wanted())


def workers_wanted() -> int:
    """Return how many more workers would find something to do."""
    jobs = list(Job.objects.filter(TO_RUN | HANDED_OUT).values_list("id", "done", "total"))
    in_play = [job for job, done, total in jobs if done < total]
    return len(jobs) - len(in_play) + Chunk.objects.filter(_FREE, job__in=in_play).count()


def workers_needed() -> int:
    """Return how many could be at work, with those that are."""
    jobs = Job.objects.filter(is_batch=True, state__in=UNFINISHED).values_list("done", "total")
    return sum(max(1, total - done) for done, total in jobs)


def _held(chunk: Chunk) -> QuerySet[Chunk]:
    return Chunk.objects.filter(pk=chunk.pk, attempts=chunk.attempts, lease_until__isnull=False)
