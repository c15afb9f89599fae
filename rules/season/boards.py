"""Boards: fixtures at which any number of clubs sit, and play many games among themselves."""

from collections.abc import Sequence

from msgspec import Struct

from rules.core.events import ClubId, Json
from rules.season.competitions.fixtures import cancel_fixtures
from rules.season.facts import FixturesSet, Pairing, SeatVacated
from rules.season.office import Office
from rules.season.state import LEAGUE, Fixture, game_id

FEWEST_SEATS = 2


class SeatPosition(Struct, frozen=True, kw_only=True):
    wins: int
    place: int | None
    """None while it is still at the board."""
    counters: dict[str, int]
    """The sport's other public figures."""
    team: Sequence[Json]
    """What only its own manager may see."""


class BoardPosition(Struct, frozen=True, kw_only=True):
    """How a board stands after the events so far."""

    round: int
    seats: Sequence[SeatPosition]


def set_boards(
    office: Office,
    boards: Sequence[Sequence[ClubId]],
    *,
    phase: str,
    week: int,
    weeks: int,
    rule: str,
) -> None:
    """Add boards to the league of the top division. The season then lasts `weeks`."""
    league, season = office.league, office.league.season
    fixtures = tuple(
        Pairing(
            game=game_id(league.slug, season.number, number),
            competition=LEAGUE,
            division=1,
            week=week,
            home=seats[0],
            away=seats[1],
            seats=tuple(seats),
            phase=phase,
        )
        for number, seats in enumerate(boards, start=len(season.fixtures) + 1)
    )
    office.note(FixturesSet(fixtures=fixtures, weeks=weeks, rule=rule))


def vacate_seats(office: Office, board: Fixture, *, rule: str) -> None:
    """Unseat the clubs that have withdrawn. A board with nobody left to play is cancelled."""
    if board.is_over:
        return
    absent = [club for club in board.seats if office.league.clubs[club].withdrawn]
    if len(board.seats) - len(absent) < FEWEST_SEATS:
        cancel_fixtures(office, [board.game], reason="A club has withdrawn", rule=rule)
        return
    for club in absent:
        office.note(SeatVacated(game=board.game, club=club, rule=rule))
