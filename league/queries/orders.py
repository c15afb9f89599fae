"""A club's orders: as drafted for it, and as it sent them. With no game, its standing orders."""

import json
from typing import Literal, NamedTuple, TypeAlias

from msgspec import Struct

from games.rulebooks import rulebook
from games.vault import Vault
from league.access.viewer import Viewer
from league.projections.models import ClubRow, GameRow, NationRow, OrdersRow
from league.projections.snapshots import load_league
from league.queries.clubs import known_club
from league.queries.games import Game, game_row, games
from league.queries.games import game as shown_game
from league.queries.leagues import club_name, league_row, sport_of
from rules.core.errors import Conflict, NotFound
from rules.core.events import ClubId, Json
from rules.season.clerk import STANDING
from rules.season.seals import open_fixture, seal
from rules.season.state import Fixture

ArrivalStatus: TypeAlias = Literal["sent", "standing", "missing", "unmanaged"]


class SentOrders(NamedTuple):
    orders: Json
    seq: int
    """The event that sealed them."""
    by: str
    at: str
    standing: bool


class Arrival(Struct, frozen=True, kw_only=True):
    """Whether a club's orders for one of this turn's games are in. It says nothing of them."""

    game: str
    competition: str
    club: str
    name: str
    status: ArrivalStatus
    seq: int | None
    by: str | None
    at: str | None


def draft_orders(viewer: Viewer, game: str, club: ClubId) -> Json:
    """Return the side that the auto-manager would pick, as orders that can be sent unchanged."""
    viewer.as_manager(club)
    check_unplayed(viewer, game)
    league = load_league(viewer.league).league
    fixture = open_fixture(league, game, club)
    return rulebook(league.rulebook, league.revision).draft_orders(league, fixture, club)


def sent_orders(viewer: Viewer, game: str | None, club: ClubId) -> SentOrders:
    club = known_club(viewer, club)
    if game is None or game_row(viewer, game).stage in ("scheduled", "open"):
        viewer.check_sealed(club)
    viewer.check_club_business(club)
    row = opened_row(viewer, game, club)
    if row is None or not row.text:
        raise no_orders(viewer, game, club)
    return SentOrders(json.loads(row.text), row.sealed_by, row.by, row.at, row.standing)


def opened_row(viewer: Viewer, game: str | None, club: ClubId) -> OrdersRow | None:
    """Return the club's row. For its own manager, it has the salt and text even while sealed."""
    row = orders_row(viewer.league, game, club)
    while row and not row.text and viewer.runs(club):
        kept = Vault(viewer.league).kept_orders(row.game, club)
        if kept and seal(*kept) == row.seal:
            row.salt, row.text = kept
            break
        # They were replaced or revealed between the two reads, or else their game never took place.
        earlier, row = row, orders_row(viewer.league, game, club)
        if row and row.seal == earlier.seal:
            break
    return row


def orders_row(slug: str, game: str | None, club: ClubId) -> OrdersRow | None:
    return OrdersRow.objects.filter(league=slug, game=game or STANDING, club=club).first()


def as_sheet(viewer: Viewer, game: str | None, club: ClubId, orders: Json) -> str:
    """Return orders as the text that a manager would type."""
    league = load_league(viewer.league).league
    fixture = None if game is None else _as_fixture(shown_game(viewer, game))
    sport = rulebook(league.rulebook, league.revision)
    return sport.write_sheet(league, fixture, known_club(viewer, club), orders)


def arrivals(viewer: Viewer) -> list[Arrival]:
    viewer.as_commissioner()
    slug, league = viewer.league, league_row(viewer)
    if not sport_of(league).orders_type:
        return []
    week = GameRow.objects.filter(league=slug, season=league.season, week=league.week)
    waiting = list(week.filter(stage__in=("open", "locked", "frozen")).order_by("round", "number"))
    clubs = {club.slug: club for club in ClubRow.objects.filter(league=slug)}
    sent = OrdersRow.objects.filter(
        league=slug, game__in=[STANDING, *(row.game for row in waiting)]
    )
    rows = {(row.game, row.club): row for row in sent}
    managed = {
        *(club.slug for club in clubs.values() if club.managed),
        *NationRow.objects.filter(league=slug).exclude(run_by="").values_list("nation", flat=True),
    }
    hold = sport_of(league).orders_hold
    return [
        _arrival(
            game,
            clubs[club],
            rows.get((game.game, club)) or rows.get((STANDING, club)),
            managed=club in managed,
            hold=hold,
        )
        for game in waiting
        for club in game.clubs
    ]


def open_game_of(viewer: Viewer, club: ClubId, competition: str | None = None) -> str:
    """Return the one game for which the club can send orders now.

    Where orders hold for later games too, it is the first of the week's.
    """
    sport = sport_of(league_row(viewer))
    if not sport.orders_type:
        raise sport.lacks("orders")
    found = games(viewer, club=club, competition=competition, status="open")
    if not found:
        kind = f"{competition} game" if competition else "game"
        name = club_name(viewer, club)
        raise NotFound("no_open_game", f"{name} has no {kind} that takes orders now.")
    if found[1:] and not sport.orders_hold:
        choices = " or ".join(f"{game.id} ({game.competition})" for game in found)
        raise Conflict(
            "several_games", f"Say which game you mean, with --competition or --game: {choices}."
        )
    return min(found, key=lambda game: game.round).id


def check_unplayed(viewer: Viewer, game: str) -> None:
    """Refuse a game that is over, even one of a season that the league's state has let go."""
    if game_row(viewer, game).closed_by:
        raise Conflict("orders_locked", f"{game} has been played.")


def no_orders(viewer: Viewer, game: str | None, club: ClubId) -> NotFound:
    lacking = "standing orders" if game is None else f"orders for {game}"
    return NotFound("no_orders", f"{club_name(viewer, club)} has no {lacking}.")


def _as_fixture(game: Game) -> Fixture:
    return Fixture(
        game=game.id,
        competition=game.competition,
        division=game.division,
        week=game.week,
        round=game.round,
        home=game.home,
        away=game.away,
        phase=game.phase or "",
        neutral=game.neutral,
    )


def _arrival(
    game: GameRow, club: ClubRow, row: OrdersRow | None, *, managed: bool, hold: bool
) -> Arrival:
    status: ArrivalStatus = "unmanaged"
    if row:
        status = "standing" if row.standing else "sent"
    elif managed:
        status = "standing" if hold else "missing"
    return Arrival(
        game=game.game,
        competition=game.competition,
        club=club.slug,
        name=club.name,
        status=status,
        seq=row.sealed_by if row else None,
        by=row.by if row else None,
        at=row.at if row else None,
    )
