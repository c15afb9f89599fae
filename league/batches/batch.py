"""What a kind of batch is."""

from collections.abc import Iterator
from typing import Any, ClassVar

import msgspec
from msgspec import Struct

from league.access.viewer import Viewer
from league.batches import chunks
from league.batches.plan import Plan
from league.tasks.work import Task, Work


class Batch(Task, frozen=True):
    """A request for many games, whose fields are its arguments. Name each kind in `AnyTask`.

    Each method is given the viewer who asked, with the sight that he had then.
    """

    plan_type: ClassVar[type[Plan[Any]]]
    per_day: ClassVar[int] = 20
    """How many of this kind one member may start in a day."""
    is_private: ClassVar[bool] = True
    """Whether the result is for whoever asked alone. If not, any member may read it."""

    def check(self, viewer: Viewer) -> None:
        """Refuse a viewer who may not ask, or a bad request. It runs while he waits."""
        raise NotImplementedError

    def prepare(self, viewer: Viewer) -> Plan[Any]:
        """Read from the database, once, all that the chunks need."""
        raise NotImplementedError

    def merge(self, plan: Any, parts: Iterator[Any]) -> Struct:
        """Make the result from what the chunks returned, which comes in their order."""
        raise NotImplementedError

    def keep(self, viewer: Viewer, result: Any) -> None:
        """Store whatever should outlast the job. After a crash it may be called again."""

    def run(self, work: Work) -> Struct:
        """A job runs twice: to hand its chunks out, and to merge them once all are played."""
        stored = chunks.stored_plan(work.job)
        if stored is None:
            plan = self.prepare(work.viewer)
            raise chunks.hand_out(work, msgspec.json.encode(plan), plan.chunks)
        plan = self.decode_plan(stored)
        result = self.merge(plan, map(plan.decode_part, chunks.parts(work.job)))
        work.reach("")
        self.keep(work.viewer, result)
        return result

    def decode_plan(self, encoded: bytes) -> Plan[Any]:
        plan: Plan[Any] = msgspec.json.decode(encoded, type=self.plan_type)
        return plan
