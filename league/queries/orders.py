"""A club's orders for a game: as drafted for it, and as it sent them."""

import json
from typing import NamedTuple

from games.rulebooks import rulebook
from games.vault import Vault
from league.access.viewer import Viewer
from league.projections.models import OrdersRow
from league.projections.snapshots import load_league
from league.queries.clubs import known_club
from league.queries.games import game_row
from rules.core.errors import Conflict, NotFound
from rules.core.events import ClubId, Json
from rules.season.seals import open_fixture


class SentOrders(NamedTuple):
    orders: Json
    seq: int
    """The event that sealed them."""


def draft_orders(viewer: Viewer, game: str, club: ClubId) -> Json:
    """Return the side that the auto-manager would pick, as orders that can be sent unchanged."""
    viewer.as_manager(club)
    check_unplayed(viewer, game)
    league = load_league(viewer.league).league
    fixture = open_fixture(league, game, club)
    return rulebook(league.rulebook, league.revision).draft_orders(league, fixture, club)


def sent_orders(viewer: Viewer, game: str, club: ClubId) -> SentOrders:
    club = known_club(viewer, club)
    viewer.check_club_business(club)
    if game_row(viewer, game).stage in ("scheduled", "open"):
        viewer.check_sealed(club)
    # The vault is read first: orders move from there to their row, and never back.
    sealed = Vault(viewer.league).orders(game, club)
    row = OrdersRow.objects.filter(league=viewer.league, game=game, club=club).first()
    if row is None or not (text := row.text or sealed):
        raise NotFound("no_orders", f"{club} has no orders for {game}.")
    return SentOrders(json.loads(text), row.sealed_by)


def check_unplayed(viewer: Viewer, game: str) -> None:
    """Refuse a game that is over, even one of a season that the league's state has let go."""
    if game_row(viewer, game).stage == "played":
        raise Conflict("orders_locked", f"{game} has been played.")
