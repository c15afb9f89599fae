"""Playing a plan on this machine's cores, with no database.

The calling process is one of the workers. So it never waits for the others to start, and it
plays whatever a lost one leaves.
"""

import heapq
import logging
from collections import deque
from collections.abc import Callable, Generator
from contextlib import suppress
from multiprocessing import Pipe
from multiprocessing.connection import Connection, wait
from typing import Any, TypeAlias

import msgspec

from league.batches import processes
from league.batches.plan import Part, Plan

Progress: TypeAlias = Callable[[int, int], None]

_IN_HAND = 3
"""A helper holds this many chunks, so that it is not idle while the caller plays one."""

logger = logging.getLogger(__name__)


def play_all(
    plan: Plan[Part], workers: int | None = None, progress: Progress = lambda *_: None
) -> Generator[Part, None, None]:
    """Yield each chunk's part, in order. By default there is a worker for each core."""
    pool = _Pool(plan)
    try:
        pool.hire(min(workers or processes.cores(), plan.chunks) - 1)
        for chunk in range(plan.chunks):
            while chunk not in pool.played:
                pool.work()
            progress(chunk + 1, plan.chunks)
            yield plan.decode_part(pool.played.pop(chunk))
    finally:
        pool.dismiss()


class _Helper:
    def __init__(self, plan_type: type[Plan[Any]]) -> None:
        self.line, far_end = Pipe()
        self.process = processes.start(_help, far_end, plan_type)
        far_end.close()
        self.has_plan = False
        self.in_hand: deque[int] = deque()


class _Pool:
    def __init__(self, plan: Plan[Any]) -> None:
        self.played: dict[int, bytes] = {}
        self._plan = plan
        self._free = list(range(plan.chunks))
        self._helpers: list[_Helper] = []

    def hire(self, count: int) -> None:
        self._encoded = msgspec.json.encode(self._plan) if count > 0 else b""
        for _ in range(count):
            self._helpers.append(_Helper(type(self._plan)))

    def work(self) -> None:
        """Play a chunk here or, with none left, wait for a helper. Then see to the helpers."""
        if self._free:
            chunk = heapq.heappop(self._free)
            self.played[chunk] = self._plan.play_encoded(chunk)
        else:
            wait([helper.line for helper in self._helpers])
        for helper in list(self._helpers):
            try:
                self._see_to(helper)
            except (EOFError, OSError):
                self._do_without(helper)

    def dismiss(self) -> None:
        processes.stop([helper.process for helper in self._helpers])
        for helper in self._helpers:
            helper.line.close()

    def _see_to(self, helper: _Helper) -> None:
        while helper.line.poll():
            said = helper.line.recv_bytes()
            if helper.has_plan:
                self.played[helper.in_hand.popleft()] = said
            else:
                helper.line.send_bytes(self._encoded)
                helper.has_plan = True
        # Towards the end it gets no more than its share, so that all finish together.
        while helper.has_plan and len(helper.in_hand) < min(_IN_HAND, self._share()):
            helper.in_hand.append(heapq.heappop(self._free))
            helper.line.send(helper.in_hand[-1])

    def _share(self) -> float:
        return len(self._free) / len(self._helpers)

    def _do_without(self, helper: _Helper) -> None:
        logger.warning("A worker was lost. The others play its chunks.")
        self._helpers.remove(helper)
        processes.stop([helper.process])
        helper.line.close()
        for chunk in helper.in_hand:
            heapq.heappush(self._free, chunk)


def _help(line: Connection, plan_type: type[Plan[Any]]) -> None:
    # A chunk that raises goes back to the caller, who meets the same error and reports it.
    with suppress(Exception):
        line.send_bytes(b"ready")
        plan = msgspec.json.decode(line.recv_bytes(), type=plan_type)
        while True:
            line.send_bytes(plan.play_encoded(line.recv()))
