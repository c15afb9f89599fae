"""Playing a plan on this machine's cores, with no database."""

import os
from collections.abc import Callable, Iterator
from typing import TypeAlias

from league.batches.plan import Part, Plan

Progress: TypeAlias = Callable[[int, int], None]


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def play_all(
    plan: Plan[Part], workers: int | None = None, progress: Progress = lambda *_: None
) -> Iterator[Part]:
    """Yield each chunk's part, in order."""
    for chunk in range(plan.chunks):
        yield plan.decode_part(plan.play_encoded(chunk))
        progress(chunk + 1, plan.chunks)
