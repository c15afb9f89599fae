"""Boards: who sits at each, and how it stands, finished or not."""

from collections.abc import Iterator, Mapping, Sequence

from msgspec import Struct

from games import log
from games.play import OPENING_CODEC, game_codec
from games.rulebooks import rulebook
from games.telling import still_counting
from league.access.viewer import Viewer
from league.projections.models import GameRow
from league.projections.models.games import NOT_A_BOARD
from league.queries.games import Status, game_row, status_of
from league.queries.leagues import club_names, league_row, season_of
from league.queries.paging import EVERYTHING, Window
from rules.core.errors import NotFound
from rules.core.events import ClubId, Json
from rules.core.game import GameOpened
from rules.season.boards import BoardPosition, SeatPosition


class BoardSeat(Struct, frozen=True, kw_only=True):
    seat: int
    club: str
    name: str
    wins: int | None = None
    """Null until the board begins."""
    place: int | None = None
    """Null while it is still at the board."""
    counters: dict[str, int] = {}
    """The sport's other figures, such as `trades_left`."""
    team: list[Json] | None = None
    """Null for everyone but the club's own manager."""


class Board(Struct, frozen=True, kw_only=True):
    id: str
    name: str
    season: int
    number: int
    week: int
    phase: str
    status: Status
    """A board that is being played is `locked`."""
    round: int | None
    """The round of turns that it has reached. Null until it begins."""
    seats: list[BoardSeat]
    commitment: str | None


def boards(
    viewer: Viewer, *, season: int | None = None, window: Window = EVERYTHING
) -> list[Board]:
    season = season_of(league_row(viewer), season)
    rows = GameRow.objects.filter(~NOT_A_BOARD, league=viewer.league, season=season)
    return _boards(viewer, list(window.of(rows, "number")))


def board(viewer: Viewer, board: str) -> Board:
    row = game_row(viewer, board)
    if not row.seats:
        hint = f" It was played at {row.board}." if row.board else ""
        raise NotFound("no_such_board", f"{board} is a game, and not a board.{hint}")
    return _boards(viewer, [row])[0]


def board_name(row: GameRow) -> str:
    return f"Board {row.number} ({row.phase})" if row.phase else f"Board {row.number}"


def _boards(viewer: Viewer, rows: Sequence[GameRow]) -> list[Board]:
    names, positions = club_names(viewer), dict(_positions(rows))
    return [_board(viewer, row, names, positions.get(row.game)) for row in rows]


def _positions(rows: Sequence[GameRow]) -> Iterator[tuple[str, BoardPosition]]:
    for game, stream in log.whole_streams([row.game for row in rows]).items():
        first, *rest = stream.lines
        opening = OPENING_CODEC.decode(first)
        assert isinstance(opening, GameOpened)
        if rest:
            sport = rulebook(opening.rulebook, opening.revision)
            events = map(game_codec(opening.rulebook, opening.revision).decode, rest)
            standing = still_counting(dict(enumerate(events, start=2)), stream.events)
            yield game, sport.board_position(opening, standing)


def _board(
    viewer: Viewer, row: GameRow, names: Mapping[ClubId, str], position: BoardPosition | None
) -> Board:
    return Board(
        id=row.game,
        name=board_name(row),
        season=row.season,
        number=row.number,
        week=row.week,
        phase=row.phase,
        status=status_of(row),
        round=position.round if position else None,
        seats=[
            _seat(viewer, index + 1, club, names[club], position.seats[index] if position else None)
            for index, club in enumerate(row.clubs)
        ],
        commitment=row.commitment or None,
    )


def _seat(
    viewer: Viewer, seat: int, club: ClubId, name: str, position: SeatPosition | None
) -> BoardSeat:
    if position is None:
        return BoardSeat(seat=seat, club=club, name=name)
    return BoardSeat(
        seat=seat,
        club=club,
        name=name,
        wins=position.wins,
        place=position.place,
        counters=position.counters,
        team=list(position.team) if viewer.runs(club) else None,
    )
