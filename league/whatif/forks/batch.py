"""A request for a what-if."""

from collections.abc import Callable

from league.access.viewer import Viewer
from league.batches.batch import Batch
from league.tasks.work import Work
from league.whatif.forks.comparison import TwoHistories, compare
from league.whatif.forks.fork import Fork
from league.whatif.forks.planning import plan_fork
from league.whatif.supposing import Supposition


class WhatIf(Batch, tag="what_if", frozen=True, kw_only=True):
    """It waits in the batches' queue. But each week needs the last, so it has no chunks."""

    supposed: Supposition

    per_day = 30

    def check(self, viewer: Viewer) -> None:
        plan_fork(viewer, self.supposed)

    def run(self, work: Work) -> TwoHistories:
        return what_if(work.viewer, self.supposed, work.progress)


def what_if(
    viewer: Viewer,
    supposed: Supposition,
    progress: Callable[[int, int], object] = lambda done, total: None,
) -> TwoHistories:
    """Fork the league, and return the two histories side by side. It writes nothing."""
    fork = Fork(plan_fork(viewer, supposed))
    fork.run(progress)
    return compare(fork)
