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
        side = league.clubs.get(club) or league.club(club)
        raise NotFound("not_their_game", f"{side.name} does not play in {game}.")
    return fixture


def open_fixture(league: League, game: str, club: ClubId) -> Fixture:
    """Return the fixture, or refuse unless it takes this club's orders now."""
    fixture = fixture_of(league, game, club)
    if fixture.stage == "scheduled":
        raise Conflict("orders_not_open", f"{game} takes orders {_when(league, fixture)}.")
    if fixture.stage in ("awarded", "cancelled", "void"):
        raise Conflict("not_played", f"{game} was {fixture.stage}, and will not be played.")
    if fixture.stage != "open":
        raise Conflict("orders_locked", f"The deadline for {game} has passed.")
    return fixture


def _when(league: League, fixture: Fixture) -> str:
    if fixture.week == league.season.week:
        return "once the week's earlier games have been played"
    return f"in week {fixture.week}. This is week {league.season.week}"


def check_commitments(league: League, event: inputs.GamesCommitted) -> None:
    this_turn = {fixture.game for fixture in league.season.this_turn()}
    for game in event.commitments:
        if league.fixture(game).stage != "scheduled":
            raise Conflict("already_committed", f"The secret of {game} is already promised.")
        if game not in this_turn:
            raise Conflict("out_of_turn", f"It is not the time for {game} to take orders.")


def check_sealed(league: League, event: inputs.OrdersSealed) -> None:
    open_fixture(league, event.game, event.club)


def check_standing(league: League, event: inputs.StandingOrdersSealed) -> None:
    league.club(event.club)
    if league.season.locked:
        raise Conflict("orders_locked", "A week is being played. Send them again after it.")


def unrevealed(league: League, fixture: Fixture) -> dict[ClubId, str]:
    """Return the seals that must be opened before a game: its own, or else standing orders'."""
    return {
        club: promised
        for club in fixture.clubs
        if club not in fixture.orders
        and (promised := fixture.seals.get(club) or league.clubs[club].standing_seal)
    }


def check_revealed(league: League, event: inputs.OrdersRevealed) -> None:
    fixture = fixture_of(league, event.game, event.club)
    promised = unrevealed(league, fixture).get(event.club)
    wrong_kind = event.standing == (event.club in fixture.seals)
    if fixture.stage != "locked" or wrong_kind or promised != seal(event.salt, event.orders):
        raise Conflict(
            "broken_seal", f"These are not the orders that {event.club} sealed for {event.game}."
        )


def in_play(league: League) -> bool:
    """Whether a deadline has passed, and the league has not yet opened for business again."""
    return league.season.locked and not league.season.closed


def club_orders_due(league: League) -> bool:
    """Whether the week's last deadline has passed. Between seasons, they are due at any time."""
    season = league.season
    return season.closed or (season.locked and season.last_round is None)


def ballots_due(league: League) -> bool:
    """Whether the season's last deadline has passed, which closes the vote."""
    return league.season.week >= league.season.weeks and club_orders_due(league)


def all_revealed(league: League) -> bool:
    """Whether the club orders and ballots that are due have all been opened."""
    business = league.business
    return not (
        (business.seals and club_orders_due(league))
        or (business.ballot_seals and ballots_due(league))
    )
