"""Importing ten times as much: the cost for each row, over that at the usual size."""

import tracemalloc
from itertools import combinations, cycle, permutations, product

from league.cli.operator import operator_of
from league.commands import importing, moving
from league.importers.results import read_results
from league.importers.upload import Upload
from league.workbook.reading import read_book
from tests.benchmarks.figures import figure
from tests.benchmarks.measuring import cpu_seconds, interleaved
from tests.league.importers.files import workbook

NAMES = ["".join(each).title() for each in product("bdfgklmnprst", "aeiou", "lnrst", "aeiou", "nx")]
POSITIONS = ["GK", "CB", "FB", "CM", "MF", "W", "CF"] * 3


def results(scale):
    """Each 20 clubs play each other at home and away."""
    clubs = [f"{name} Town" for name in NAMES[::7]]
    leagues = (clubs[20 * number : 20 * number + 20] for number in range(scale))
    games = (f"{home},{away},2-1" for each in leagues for home, away in permutations(each, 2))
    upload = Upload("results.csv", "\n".join(["Home,Away,Score", *games]).encode())
    return lambda: importing.import_results(
        operator_of("big", new=True), read_results(upload), importing.NewLeague(), dry_run=True
    )


def clubs_of(scale):
    """Divisions of 12."""
    return [(f"{name} Town", 1 + n // 12) for n, name in enumerate(NAMES[::7][: 12 * scale])]


def person(number):
    """A name of his own. As in life, many have the same initials."""
    return f"{NAMES[number * 1237 % len(NAMES)]} {NAMES[number * 2711 % 2999]}son"


def players_of(scale):
    places = product(clubs_of(scale), POSITIONS)
    rows = [[person(n), *club, position, 7] for n, (club, position) in enumerate(places)]
    return [["Player", "Club", "Division", "Position", "NSL"], *rows]


def squads(scale):
    lines = (",".join(map(str, row)) for row in players_of(scale))
    upload = Upload("squads.csv", "\n".join(lines).encode())
    return lambda: importing.import_players(
        operator_of("big", new=True), [upload], importing.NewLeague(), dry_run=True
    )


def league_workbook(scale):
    """Each division has played one game of each pair, and has as many past players as present.

    Careers names each of those by an alias.
    """
    clubs, players = clubs_of(scale), players_of(scale)
    past = [person(len(players) + n) for n in range(len(players))]
    games = [[a, b, 2, 1] for (a, one), (b, other) in combinations(clubs, 2) if one == other]
    aliases = {f"{name} Snr": name for name in past}
    careers = ([name, club, 1, 30] for name, (club, _) in zip(aliases, cycle(clubs)))
    upload = workbook(
        Clubs=[["Club", "Division"], *clubs],
        Players=players,
        Games=[["Home", "Away", "Home goals", "Away goals"], *games],
        Careers=[["Player", "Club", "Season", "Games"], *careers],
        Aliases=[["Also written", "Means"], *map(list, aliases.items())],
        **{"Past players": [["Player"], *([name] for name in past)]},
    )
    return lambda: moving.move_in(
        operator_of("big", new=True), read_book([upload]), moving.Move(dry_run=True)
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


@figure("Time for each of 2,520 imported players, against 252", at_most=1.2, database=True)
def squads_time(tiny):
    return per_row(cpu_seconds, squads, tiny, rounds=3)


@figure("Memory for each of them, against the same", at_most=1.2, database=True)
def squads_memory(tiny):
    return per_row(peak_bytes, squads, tiny, rounds=1)


@figure("Time for each row of a workbook of 120 clubs, against 12", at_most=1.2, database=True)
def workbook_time(tiny):
    return per_row(cpu_seconds, league_workbook, tiny, rounds=3)


@figure("Memory for each of them, against the same", at_most=1.2, database=True)
def workbook_memory(tiny):
    return per_row(peak_bytes, league_workbook, tiny, rounds=1)
