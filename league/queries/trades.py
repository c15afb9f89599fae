"""Trades. One that is completed is public, and a commissioner sees any that was agreed."""

from collections.abc import Collection, Sequence
from typing import Literal, TypeAlias, cast

import msgspec
from msgspec import Struct

from league.access.viewer import Viewer
from league.projections.models import TradeRow
from league.projections.snapshots import load_league
from league.queries.clubs import known_club, player_names
from league.queries.leagues import club_names, league_row, season_of
from league.queries.paging import LAST_EVENT
from rules.core.errors import NotFound
from rules.core.visibility import Audience
from rules.season.business.state import Parcel, Trade
from rules.season.state import League

TradeStatus: TypeAlias = Literal[
    "offered", "accepted", "declined", "withdrawn", "vetoed", "failed", "completed"
]


class TradedPlayer(Struct, frozen=True):
    id: int
    name: str


class TradeSide(Struct, frozen=True, kw_only=True):
    """What one club hands over."""

    club: str
    club_name: str
    players: list[TradedPlayer]
    cash: int
    tokens: int

    def __str__(self) -> str:
        cash = [f"${self.cash:,}"] if self.cash else []
        tokens = [f"{self.tokens} immunity token{'s' * (self.tokens > 1)}"] if self.tokens else []
        return ", ".join([*(player.name for player in self.players), *cash, *tokens]) or "nothing"


class TradeView(Struct, frozen=True, kw_only=True):
    id: int
    """The event that made the offer."""
    status: TradeStatus
    gives: TradeSide
    """The side of the club that made the offer."""
    takes: TradeSide
    season: int | None
    """When it ended. Null while it is open."""
    week: int | None
    reason: str | None
    """Why it was vetoed, or failed."""

    def __str__(self) -> str:
        gives, takes = self.gives, self.takes
        return f"{gives} from {gives.club_name}, for {takes} from {takes.club_name}"


def trades(
    viewer: Viewer,
    *,
    season: int | None = None,
    club: str | None = None,
    status: str | None = None,
) -> list[TradeView]:
    """Return the trades that ended in a season, and in the current one those that are open."""
    league, season = load_league(viewer.league).league, season_of(league_row(viewer), season)
    club = club and known_club(viewer, club)
    rows = list(TradeRow.objects.filter(league=viewer.league, season=season))
    if season == league.season.number:
        rows = [*map(_as_row, league.business.trades.values()), *rows]
    wanted = [
        row
        for _, row in sorted({row.number: row for row in rows}.items())
        if _may_see(viewer, row)
        and (not club or club in (row.club, row.partner))
        and status in (None, row.status)
    ]
    return _views(viewer, wanted)


def trade(viewer: Viewer, number: int) -> TradeView:
    for found in numbered_trades(viewer, load_league(viewer.league).league, [number]):
        return found
    raise NotFound("no_such_trade", f"There is no trade {number} that you may see.")


def numbered_trades(viewer: Viewer, league: League, numbers: Collection[int]) -> list[TradeView]:
    """Return those of these trades that the viewer may see, as they stand in `league`."""
    waiting = league.business.trades
    ended = TradeRow.objects.filter(
        league=viewer.league,
        number__in=[n for n in numbers if n not in waiting and 0 < n <= LAST_EVENT],
    )
    rows = [*ended.order_by("number"), *(_as_row(waiting[n]) for n in numbers if n in waiting)]
    return _views(viewer, [row for row in rows if _may_see(viewer, row)])


def trade_as_offered(viewer: Viewer, offer: Trade) -> TradeView:
    """Describe an offer to one who knows its terms already."""
    return _views(viewer, [_as_row(offer)])[0]


def _may_see(viewer: Viewer, row: TradeRow) -> bool:
    return (
        row.status == "completed"
        or (viewer.commissioner and row.agreed)
        or viewer.sight.covers(Audience.CLUB, row.club, row.partner)
    )


def _as_row(offer: Trade) -> TradeRow:
    return TradeRow(
        number=offer.number,
        club=offer.club,
        partner=offer.partner,
        gives=msgspec.to_builtins(offer.gives),
        takes=msgspec.to_builtins(offer.takes),
        agreed=offer.accepted is not None,
        status="accepted" if offer.accepted else "offered",
    )


def _views(viewer: Viewer, rows: Sequence[TradeRow]) -> list[TradeView]:
    if not rows:
        return []
    parcels = [msgspec.convert((row.gives, row.takes), tuple[Parcel, Parcel]) for row in rows]
    clubs = club_names(viewer)
    names = player_names(viewer, (n for both in parcels for each in both for n in each.players))

    def side(club: str, parcel: Parcel) -> TradeSide:
        players = [TradedPlayer(player, names[player]) for player in parcel.players]
        return TradeSide(
            club=club,
            club_name=clubs[club],
            players=players,
            cash=parcel.cash,
            tokens=parcel.tokens,
        )

    return [
        TradeView(
            id=row.number,
            status=cast(TradeStatus, row.status),
            gives=side(row.club, gives),
            takes=side(row.partner, takes),
            season=row.season,
            week=row.week,
            reason=row.reason or None,
        )
        for row, (gives, takes) in zip(rows, parcels, strict=True)
    ]
