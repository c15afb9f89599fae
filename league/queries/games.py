"""Fixtures and results."""

import datetime
from collections.abc import Mapping, Sequence
from typing import Literal, TypeAlias, cast

from django.db.models import Q
from msgspec import Struct

from league.access.viewer import Viewer
from league.projections.models import GameRow
from league.projections.models.games import NOT_A_BOARD
from league.queries.leagues import club_names, league_row, season_of
from league.queries.paging import EVERYTHING, Window
from league.queries.seasons import known_competition
from rules.core.errors import NotFound
from rules.core.events import ClubId
from rules.season.club_names import match_club
from rules.season.names import name_problem
from rules.season.state import FRIENDLY

TO_COME = ("scheduled", "open", "locked")

Status: TypeAlias = Literal["scheduled", "open", "locked", "played", "awarded", "cancelled", "void"]
"""An open game takes orders. A locked one is past its deadline and has no result yet.

One that is awarded has a score but was never played. One that is cancelled has neither.
One that is void has no score, but can still be audited.
"""


class Game(Struct, frozen=True, kw_only=True):
    id: str
    season: int
    number: int
    week: int
    round: int
    """A week's games are played in the order of their rounds."""
    competition: str
    phase: str | None
    """Such as `groups` or `final`. A round robin has none."""
    board: str | None
    """The board that it was played at, if any. Its events are a part of that board's stream."""
    neutral: bool
    division: int | None
    home: str
    away: str
    home_name: str
    away_name: str
    status: Status
    score: tuple[int, int] | None
    overtime: bool
    shootout: tuple[int, int] | None
    reported: bool
    """Played elsewhere, and taken on trust."""
    date: datetime.date | None
    commitment: str | None
    """The hash of the game's secret, published before its orders close."""
    corrected: bool
    """Whether a ruling gave it another result than the one that was played."""
    replays: str | None
    replaced_by: str | None
    """The game that it is a replay of, and the one that counts in its stead."""


class GameTitle(Struct, frozen=True):
    id: str
    title: str
    week: int
    status: Status


def games(
    viewer: Viewer,
    *,
    season: int | None = None,
    week: int | None = None,
    club: str | None = None,
    competition: str | None = None,
    status: Status | None = None,
    mine: bool = False,
    window: Window = EVERYTHING,
) -> list[Game]:
    """With `mine`, only the games of the viewer's club and of any nation that he runs."""
    names, season = club_names(viewer), season_of(league_row(viewer), season)
    rows = GameRow.objects.filter(NOT_A_BOARD, league=viewer.league, season=season)
    if competition == FRIENDLY:
        rows = rows.filter(competition=FRIENDLY)
    elif competition is not None:
        rows = rows.filter(competition=known_competition(viewer, season, competition))
    if mine:
        viewer.own_number()
        rows = rows.filter(Q(home__in=viewer.sides) | Q(away__in=viewer.sides))
    if week is not None:
        rows = rows.filter(week=week)
    if club is not None:
        club = match_club(names, club)
        rows = rows.filter(Q(home=club) | Q(away=club))
    if status is not None:
        rows = rows.filter(stage__in=("locked", "frozen") if status == "locked" else (status,))
    return [shown_game(row, names) for row in window.of(rows, "number")]


def game(viewer: Viewer, game: str) -> Game:
    row = game_row(viewer, game)
    if row.seats:
        raise NotFound("no_such_game", f"{game} is a board, with many games. Look under boards.")
    return shown_game(row, club_names(viewer))


def game_title(viewer: Viewer, game: str) -> GameTitle:
    """Name a game or a board."""
    row = game_row(viewer, game)
    return GameTitle(row.game, title_of(row.clubs, club_names(viewer)), row.week, status_of(row))


def title_of(clubs: Sequence[ClubId], names: Mapping[ClubId, str]) -> str:
    return (", " if clubs[2:] else " v ").join(names[club] for club in clubs)


def game_row(viewer: Viewer, game: str) -> GameRow:
    rows = GameRow.objects.filter(league=viewer.league)
    if name_problem(game, longest=200) or not (row := rows.filter(game=game).first()):
        raise NotFound("no_such_game", f'The league has no game "{game}".')
    return row


def status_of(row: GameRow) -> Status:
    return "locked" if row.stage == "frozen" else cast(Status, row.stage)


def shown_game(row: GameRow, names: Mapping[ClubId, str]) -> Game:
    return Game(
        id=row.game,
        season=row.season,
        number=row.number,
        week=row.week,
        round=row.round,
        competition=row.competition,
        phase=row.phase or None,
        board=row.board or None,
        neutral=row.neutral,
        division=row.division,
        home=row.home,
        away=row.away,
        home_name=names[row.home],
        away_name=names[row.away],
        status=status_of(row),
        score=None if row.stage == "void" else row.score,
        overtime=row.overtime,
        shootout=row.shootout,
        reported=row.reported,
        date=row.date,
        commitment=row.commitment or None,
        corrected=row.corrected,
        replays=row.replays or None,
        replaced_by=row.replaced_by or None,
    )
