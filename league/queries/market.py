"""The transfer list, and what became of earlier lots."""

from django.db.models import Q
from msgspec import Struct

from league.access.viewer import Viewer
from league.projections.models import SaleRow
from league.projections.snapshots import load_league
from league.queries.clubs import known_club, player_names
from league.queries.leagues import league_row, season_of, sport_of
from league.queries.paging import EVERYTHING, Window
from rules.core.errors import NotFound
from rules.core.events import Json
from rules.season.business.market import player_for_sale
from rules.season.state import Player


class ForSale(Struct, frozen=True, kw_only=True):
    lot: int | None
    """The number to bid for. Null for a player who waits for the next list."""
    player_id: int
    player: str
    position: str
    card: Json
    seller: str | None
    """Null for a player who has no club."""
    reserve: int


class TransferList(Struct, frozen=True, kw_only=True):
    lots: list[ForSale]
    listings: list[ForSale]
    """The players that clubs have put up for the next list."""


class Sale(Struct, frozen=True, kw_only=True):
    seq: int
    season: int
    week: int
    lot: int
    player_id: int
    player: str
    seller: str | None
    reserve: int
    buyer: str | None
    """Null if he was not sold."""
    price: int | None
    reason: str | None
    """Why he was not sold. It never tells whether anyone bid."""


def transfer_list(viewer: Viewer) -> TransferList:
    _check_market(viewer)
    league = load_league(viewer.league).league
    return TransferList(
        lots=[
            _for_sale(player, lot.reserve, lot.lot)
            for lot in league.business.lots.values()
            if (player := player_for_sale(league, lot))
        ],
        listings=[
            _for_sale(league.players[number], reserve)
            for number, reserve in league.business.listings.items()
            if number in league.players
        ],
    )


def sales(
    viewer: Viewer,
    *,
    season: int | None = None,
    club: str | None = None,
    unsold: bool = False,
    window: Window = EVERYTHING,
) -> list[Sale]:
    """Return a season's sales, and with `unsold` also the lots that found no buyer."""
    _check_market(viewer)
    rows = SaleRow.objects.filter(
        league=viewer.league, season=season_of(league_row(viewer), season)
    )
    if club is not None:
        club = known_club(viewer, club)
        rows = rows.filter(Q(buyer=club) | Q(seller=club))
    page = list(window.of(rows if unsold else rows.exclude(buyer=""), "entry"))
    names = player_names(viewer, (row.player for row in page))
    return [
        Sale(
            seq=row.entry,
            season=row.season,
            week=row.week,
            lot=row.lot,
            player_id=row.player,
            player=names[row.player],
            seller=row.seller or None,
            reserve=row.reserve,
            buyer=row.buyer or None,
            price=row.price,
            reason=row.reason or None,
        )
        for row in page
    ]


def _for_sale(player: Player, reserve: int, lot: int | None = None) -> ForSale:
    return ForSale(
        lot=lot,
        player_id=player.id,
        player=player.name,
        position=player.position,
        card=dict(sorted(player.card.items())),
        seller=player.club or None,
        reserve=reserve,
    )


def _check_market(viewer: Viewer) -> None:
    sport = sport_of(league_row(viewer))
    if not sport.has_market:
        hint = " Its clubs can trade players." if sport.ratings else ""
        raise NotFound("no_market", sport.lacks("transfer_list").message + hint)
