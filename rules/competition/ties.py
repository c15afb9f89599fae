"""Knock-out ties: one game, two legs or a series, and who goes through."""

from collections.abc import Collection, Iterator, Sequence
from typing import Literal, TypeAlias

from rules.competition.standings import Result
from rules.core.events import ClubId
from rules.core.visibility import Public, Record

Decider: TypeAlias = Literal[
    "goals", "away_goals", "shootout", "wins", "seeding", "bye", "walkover"
]


class TieFormat(Record, frozen=True, kw_only=True):
    hosts: Public[tuple[int, ...]]
    """Who is at home in each game: 0 for the club named first, and 1 for the other."""
    series: Public[bool] = False
    """Whether it goes to the club that wins most games, and not to the one with most goals."""
    neutral: Public[bool] = False


ONE_MATCH = TieFormat(hosts=(0,), neutral=True)
TWO_LEGS = TieFormat(hosts=(0, 1))


def best_of(games: int, *, at_home: Collection[int]) -> TieFormat:
    """Return a series in which the club named first hosts the games `at_home`, counted from 1."""
    hosts = tuple(int(game not in at_home) for game in range(1, games + 1))
    return TieFormat(hosts=hosts, series=True)


class Verdict(Record, frozen=True, kw_only=True):
    winner: Public[ClubId | None]
    """None if nobody was left to go through."""
    by: Public[Decider]
    totals: Public[tuple[int, ...]] = ()
    """Each club's goals, or its wins in a series."""


def grounds(tie_format: TieFormat, clubs: Sequence[ClubId]) -> list[tuple[ClubId, ClubId]]:
    """Return every game that the tie may need, as `(home, away)`."""
    return [(clubs[host], clubs[1 - host]) for host in tie_format.hosts]


def settle(
    tie_format: TieFormat,
    clubs: Sequence[ClubId],
    results: Sequence[Result],
    *,
    absent: Collection[ClubId] = (),
    left_out: int = 0,
) -> Verdict | None:
    """Say who goes through after these games, or None if the tie is still alive.

    A tie that its games leave level, which takes a ruling, goes to the club named first.

    >>> legs = [Result("ayr", "bray", 2, 1), Result("bray", "ayr", 1, 0)]
    >>> settle(TWO_LEGS, ["ayr", "bray"], legs)
    Verdict(winner='bray', by='away_goals', totals=(2, 2))
    """
    present = [club for club in clubs if club not in absent]
    if len(present) < 2:
        by: Decider = "bye" if len(clubs) < 2 else "walkover"
        return Verdict(winner=present[0] if present else None, by=by)
    measures = list(_measures(tie_format, clubs, results))
    totals = measures[0][1]
    left = len(tie_format.hosts) - len(results) - left_out
    if left and not (tie_format.series and abs(totals[0] - totals[1]) > left):
        return None
    for by, (first, second) in measures:
        if first != second:
            return Verdict(winner=clubs[second > first], by=by, totals=totals)
    return Verdict(winner=clubs[0], by="seeding", totals=totals)


def _measures(
    tie_format: TieFormat, clubs: Sequence[ClubId], results: Sequence[Result]
) -> Iterator[tuple[Decider, tuple[int, ...]]]:
    """Yield what may part the two clubs, in the order that it is tried."""
    if tie_format.series:
        yield "wins", tuple(sum(each.winner == club for each in results) for club in clubs)
        return
    yield "goals", tuple(sum(each.goals(club) for each in results) for club in clubs)
    if len(results) > 1:
        away = (sum(each.away_goals for each in results if each.away == club) for club in clubs)
        yield "away_goals", tuple(away)
    if results and (tries := results[-1].shootout):
        yield "shootout", tries if results[-1].home == clubs[0] else tries[::-1]
