"""Clocks, the unit of time, and rounds in which two costs are taken by turns."""

import gc
import random
import time

from django.db import connection

_UNIT_LOOPS = 5_000


def cpu_seconds(work, *arguments):
    """The processor time that this process spends on a call."""
    return _timed(time.process_time, work, arguments)


def wall_seconds(work, *arguments):
    return _timed(time.perf_counter, work, arguments)


def storage_seconds(work, *arguments):
    """PostgreSQL does its share in another process, which only the wall clock counts."""
    return (cpu_seconds if connection.vendor == "sqlite" else wall_seconds)(work, *arguments)


def _timed(clock, work, arguments):
    # The work pays for collecting its own garbage, and not for that of the turn before.
    gc.collect()
    start = clock()
    work(*arguments)
    return clock() - start


def unit_seconds():
    """The processor time of one `random.randint(1, 6)`, ten to a loop so that the loop is cheap."""
    randint = random.randint
    start = time.process_time()
    for _ in range(_UNIT_LOOPS):
        randint(1, 6), randint(1, 6), randint(1, 6), randint(1, 6), randint(1, 6)
        randint(1, 6), randint(1, 6), randint(1, 6), randint(1, 6), randint(1, 6)
    return (time.process_time() - start) / (10 * _UNIT_LOOPS)


def interleaved(over, under, rounds, *, warm_up=True):
    """Return `over() / under()` for each round. Each gives a cost, and they take turns to go first.

    A slow spell of the machine then falls on both. The warm-up round is thrown away.
    """
    if warm_up:
        over(), under()
    ratios = []
    for number in range(rounds):
        if number % 2:
            bottom, top = under(), over()
        else:
            top, bottom = over(), under()
        ratios.append(top / bottom)
    return ratios
