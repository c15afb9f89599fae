"""The tournament: who sits where, who goes on, and the final order."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import TypeAlias

from msgspec import Struct

from rules.core.errors import Refused
from rules.core.events import ClubId
from rules.core.game import Outcome
from rules.core.table import Table, shuffle
from rules.slapshot.view import Standing

FEWEST_ENTRANTS = 2
MOST_ENTRANTS = 40

Seating: TypeAlias = tuple[ClubId, ...]


class Band(Struct, frozen=True):
    """The preliminary round. With no `boards`, everyone goes straight to the final."""

    boards: int
    quota: int


class Finisher(Struct, frozen=True, kw_only=True):
    """How one manager did at one board."""

    club: ClubId
    seat: int
    place: int
    wins: int
    goals_for: int
    goals_against: int


_BANDS = {9: Band(0, 0), 16: Band(2, 4), 24: Band(3, 3), MOST_ENTRANTS: Band(4, 2)}


def band(entrants: int) -> Band:
    if not FEWEST_ENTRANTS <= entrants <= MOST_ENTRANTS:
        raise Refused(
            "bad_entrant_count",
            f"A tournament takes {FEWEST_ENTRANTS} to {MOST_ENTRANTS} entrants, not {entrants}.",
        )
    return next(each for most, each in _BANDS.items() if entrants <= most)


def seat_entrants(table: Table, clubs: Sequence[ClubId]) -> list[Seating]:
    """Draw the first boards to be played: the preliminaries, or else the final alone."""
    boards = band(len(clubs)).boards or 1
    drawn = shuffle(table, clubs, "seating", rule="tournament")
    return [tuple(drawn[board::boards]) for board in range(boards)]


def seat_finalists(table: Table, clubs: Iterable[ClubId]) -> Seating:
    return tuple(shuffle(table, clubs, "seating", rule="tournament"))


def finishers(clubs: Sequence[ClubId], outcome: Outcome) -> list[Finisher]:
    """Return a board's managers, who are given in seat order, best first."""
    scored: Counter[ClubId] = Counter()
    conceded: Counter[ClubId] = Counter()
    for game in outcome.games:
        home, away = game.score
        scored.update({game.home: home, game.away: away})
        conceded.update({game.home: away, game.away: home})
    rows = (
        Finisher(
            club=club,
            seat=index + 1,
            place=outcome.places[index],
            wins=outcome.score[index],
            goals_for=scored[club],
            goals_against=conceded[club],
        )
        for index, club in enumerate(clubs)
    )
    return sorted(rows, key=lambda row: row.place)


def finalists(preliminaries: Sequence[Sequence[Finisher]]) -> list[ClubId]:
    """Return those who go on from each board's `finishers`."""
    quota = band(sum(map(len, preliminaries))).quota
    return [each.club for board in preliminaries for each in board[:quota]]


def final_order(
    preliminaries: Sequence[Sequence[Finisher]], final: Sequence[Finisher]
) -> list[ClubId]:
    """Return every entrant, champion first, from each board's `finishers`."""
    order = [each.club for each in final]
    rest = {
        each.club: (merit(each), -number, each.seat)
        for number, board in enumerate(preliminaries)
        for each in board
        if each.club not in order
    }
    return order + sorted(rest, key=rest.__getitem__, reverse=True)


def merit(record: Finisher | Standing) -> tuple[int, int, int]:
    """Rank those who did not reach the play-offs. More is better."""
    return record.wins, record.goals_for - record.goals_against, record.goals_for
