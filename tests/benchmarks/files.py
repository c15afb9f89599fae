"""Importing ten times as much: the cost for each row, over that at the usual size."""

import tracemalloc
from itertools import permutations, product

from league.cli.operator import operator_of
from league.commands import importing
from league.importers.results import read_results
from league.importers.upload import Upload
from tests.benchmarks.figures import figure
from tests.benchmarks.measuring import cpu_seconds, interleaved

NAMES = ["".join(each).title() for each in product("bdfgklmnprst", "aeiou", "lnrst", "aeiou", "nx")]


def results(scale):
    """Each 20 clubs play each other at home and away."""
    clubs = [f"{name} Town" for name in NAMES[::7]]
    leagues = (clubs[20 * number : 20 * number + 20] for number in range(scale))
    games = (f"{home},{away},2-1" for each in leagues for home, away in permutations(each, 2))
    upload = Upload("results.csv", "\n".join(["Home,Away,Score", *games]).encode())
    return lambda: importing.import_results(
        operator_of("big", new=True), read_results(upload), importing.NewLeague(), dry_run=True
    )


def peak_bytes(work):
    tracemalloc.start()
    try:
        work()
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


def per_row(cost, job, tiny, rounds):
    scale = 2 if tiny else 10
    large, usual = job(scale), job(1)
    usual()
    rounds = 1 if tiny else rounds
    return interleaved(lambda: cost(large) / scale, lambda: cost(usual), rounds, warm_up=False)


@figure("Time for each of 3,800 imported results, against 380", at_most=1.2, database=True)
def import_time(tiny):
    return per_row(cpu_seconds, results, tiny, rounds=3)


@figure("Memory for each of them, against the same", at_most=1.2, database=True)
def import_memory(tiny):
    return per_row(peak_bytes, results, tiny, rounds=1)
