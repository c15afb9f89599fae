"""Commitments and sealed orders: what is promised before a deadline and shown after it."""

from rules.core.codec import digest
from rules.core.errors import Conflict, NotFound
from rules.core.events import ClubId
from rules.season import inputs
from rules.season.state import Fixture, League


def seal(salt: str, orders: str) -> str:
    """Return the hash that stands in the log for orders that are not revealed yet."""
    return digest(salt.encode(), orders.encode()).hex()


def fixture_of(league: League, game: str, club: ClubId) -> Fixture:
    """Return the fixture, or refuse if the club does not play in it."""
    fixture = league.fixture(game)
    if club not in fixture.clubs:
        raise NotFound("not_their_game", f"{league.club(club).name} does not play in {game}.")
    return fixture


def open_fixture(league: League, game: str, club: ClubId) -> Fixture:
    """Return the fixture, or refuse unless it takes this club's orders now."""
    fixture = fixture_of(league, game, club)
    if fixture.stage == "scheduled":
        raise Conflict(
            "orders_not_open",
            f"{game} takes orders in week {fixture.week}. This is week {league.season.week}.",
        )
    if fixture.stage != "open":
        raise Conflict("orders_locked", f"The deadline for {game} has passed.")
    return fixture


def check_commitments(league: League, event: inputs.GamesCommitted) -> None:
    for game in event.commitments:
        if league.fixture(game).stage != "scheduled":
            raise Conflict("already_committed", f"The secret of {game} is already promised.")


def check_sealed(league: League, event: inputs.OrdersSealed) -> None:
    open_fixture(league, event.game, event.club)


def check_revealed(league: League, event: inputs.OrdersRevealed) -> None:
    fixture = fixture_of(league, event.game, event.club)
    if fixture.stage != "locked" or fixture.seals.get(event.club) != seal(event.salt, event.orders):
        raise Conflict(
            "broken_seal", f"These are not the orders that {event.club} sealed for {event.game}."
        )
