"""What a commissioner's forms offer him by name, and what his desk says the league waits for."""

from collections.abc import Collection, Mapping

from django.db.models import QuerySet
from msgspec import Struct

from league.access.viewer import Viewer
from league.projections.models import GameRow, PlayerRow
from league.projections.snapshots import load_league
from league.queries.boards import board_name
from league.queries.games import Status, game_row, status_of
from league.queries.leagues import club_names, league_row
from rules.core.events import ClubId
from rules.core.words import words
from rules.season.reported.waiting import is_awaited
from rules.season.state import LEAGUE
from rules.season.state.fixtures import FRIENDLY


class NamedFixture(Struct, frozen=True, kw_only=True):
    """A game, or a board."""

    id: str
    name: str
    season: int
    week: int
    status: Status
    sides: dict[ClubId, str]
    """Their names, by seat."""
    score: list[int] | None
    is_board: bool


class NamedPlayer(Struct, frozen=True, kw_only=True):
    id: int
    name: str
    position: str
    club: ClubId
    club_name: str


def season_fixtures(viewer: Viewer, season: int | None = None) -> list[NamedFixture]:
    season = season or league_row(viewer).season
    rows = GameRow.objects.filter(league=viewer.league, season=season, board="")
    return _fixtures(viewer, rows)


def coming_friendlies(viewer: Viewer) -> list[NamedFixture]:
    rows = GameRow.objects.filter(league=viewer.league, season=league_row(viewer).season)
    return _fixtures(viewer, rows.filter(competition=FRIENDLY, stage__in=("scheduled", "open")))


def named_fixtures(viewer: Viewer, games: Collection[str]) -> dict[str, NamedFixture]:
    rows = GameRow.objects.filter(league=viewer.league, game__in=games)
    return {each.id: each for each in _fixtures(viewer, rows)}


def named_fixture(viewer: Viewer, game: str) -> NamedFixture:
    """A game at a board stands for its board, which is what a ruling is made on."""
    row = game_row(viewer, game)
    return _named(game_row(viewer, row.board) if row.board else row, club_names(viewer))


def awaiting_reports(viewer: Viewer) -> list[NamedFixture]:
    """Return this turn's games that are played elsewhere, and have no confirmed report yet."""
    league = load_league(viewer.league).league
    awaited = [each.game for each in league.season.this_turn() if is_awaited(league, each)]
    return list(named_fixtures(viewer, awaited).values())


def season_has_begun(viewer: Viewer) -> bool:
    return load_league(viewer.league).league.season.has_begun


def has_players(viewer: Viewer) -> bool:
    return PlayerRow.objects.filter(league=viewer.league).exists()


def signed_players(viewer: Viewer) -> list[NamedPlayer]:
    names = club_names(viewer)
    rows = PlayerRow.objects.filter(league=viewer.league).exclude(club="")
    found = [
        NamedPlayer(id=number, name=name, position=position, club=club, club_name=names[club])
        for number, name, position, club in rows.values_list("number", "name", "position", "club")
    ]
    return sorted(found, key=lambda each: (each.club_name, each.name))


def _fixtures(viewer: Viewer, rows: QuerySet[GameRow]) -> list[NamedFixture]:
    names = club_names(viewer)
    return [_named(row, names) for row in rows.order_by("season", "week", "round", "number")]


def _named(row: GameRow, names: Mapping[ClubId, str]) -> NamedFixture:
    sides = {club: names[club] for club in row.clubs}
    name = board_name(row) if row.seats else " v ".join(sides.values())
    if row.competition != LEAGUE and not row.seats:
        name += f" ({words(row.competition)})"
    return NamedFixture(
        id=row.game,
        name=name,
        season=row.season,
        week=row.week,
        status=status_of(row),
        sides=sides,
        score=None if row.stage == "void" else row.score,
        is_board=bool(row.seats),
    )
