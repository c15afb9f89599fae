"""A game or a board as one viewer may read of it, with all that came of it."""

from collections.abc import Mapping
from operator import attrgetter
from typing import Literal

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from games.steps import Retelling
from league.access.viewer import Viewer
from league.projections.models import AbsenceRow, GameRow, LinkRow, PostingRow
from league.projections.rows import FINES, club_account
from league.queries.boards import Board, board
from league.queries.clubs import player_names
from league.queries.disputes import Dispute, disputes_about
from league.queries.games import Game, game_row, shown_game
from league.queries.leagues import club_names
from league.queries.rulings import Ruling, rulings_on
from league.queries.steps import Highlight, highlights, retelling, retelling_so_far
from league.queries.why.names import LeagueNames
from league.queries.z_chart import ZEvent, z_events_of
from rules.core.events import ClubId, Json, reference
from rules.core.game import DiceSource, GameEnded, ResultReported


class PlayerFigures(Struct, frozen=True, kw_only=True):
    club: str
    player: str
    player_id: int | None
    """Null for a piece of the game, such as a card."""
    stats: dict[str, int]


class Account(Struct, frozen=True, kw_only=True):
    """What the game's own log tells."""

    sport: str
    dice: DiceSource
    finished: bool
    score: tuple[int, ...] | None
    """As it was played, whatever was ruled since. Null for a part of a board."""
    highlights: list[Highlight]
    players: list[PlayerFigures]
    write_up: Json | None
    """In the sport's own shape. Null if the sport has none, or the game was played elsewhere."""


class Consequence(Struct, frozen=True, kw_only=True):
    seq: int
    kind: Literal["suspension", "injury", "fine"]
    club_name: str
    player: str | None = None
    player_id: int | None = None
    games: int | None = None
    amount: int | None = None
    reason: str
    cancelled: bool


class GameAtBoard(Struct, frozen=True):
    game: Game
    last: int | None
    """The event of the board's stream that decided it."""


class GameReport(Struct, frozen=True, kw_only=True):
    id: str
    stream: str
    """A `seq` in the account is an event of this stream."""
    competition: str
    game: Game | None
    board: Board | None
    """Exactly one of these two is set."""
    games: list[GameAtBoard]
    """Those that were played at a board, once it is finished."""
    result: str | None
    """The event that entered its result, as `STREAM#SEQ`."""
    account: Account | None
    """Null until a game has been played, or a board has begun."""
    z_events: list[ZEvent]
    consequences: list[Consequence]
    rulings: list[Ruling]
    disputes: list[Dispute]


def game_report(viewer: Viewer, game: str) -> GameReport:
    row, names = game_row(viewer, game), club_names(viewer)
    at_board = GameRow.objects.filter(league=viewer.league, season=row.season, board=row.game)
    return GameReport(
        id=row.game,
        stream=row.stream,
        competition=LeagueNames(viewer).occasion(row),
        game=None if row.seats else shown_game(row, names),
        board=board(viewer, row.game) if row.seats else None,
        games=[
            GameAtBoard(shown_game(each, names), each.last) for each in at_board.order_by("first")
        ],
        result=_result(viewer, row),
        account=_account(viewer, row),
        z_events=z_events_of(viewer, row),
        consequences=_consequences(viewer, row, names),
        rulings=rulings_on(viewer, row.stream),
        disputes=disputes_about(viewer, row),
    )


def _result(viewer: Viewer, row: GameRow) -> str | None:
    if row.board:
        return reference(row.board, row.last or 0)
    entries = LinkRow.objects.filter(league=viewer.league, subject=row.game)
    first = min(entries.values_list("seq", flat=True), default=None)
    return reference(viewer.league, first) if first and (row.score or row.closed_by) else None


def _account(viewer: Viewer, row: GameRow) -> Account | None:
    if row.closed_by:
        told = retelling(viewer, row)
    elif row.seats and row.stage == "frozen":
        told = retelling_so_far(row)
    else:
        return None
    events = told.counting()
    ends = (each for each in events.values() if isinstance(each, GameEnded | ResultReported))
    end = next(ends, None)
    return Account(
        sport=told.opening.rulebook,
        dice=told.opening.dice,
        finished=row.closed_by is not None,
        score=end.outcome.score if end else None,
        highlights=highlights(told, told.steps()),
        players=_players(viewer, end) if end else [],
        write_up=_write_up(told),
    )


def _write_up(told: Retelling) -> Json | None:
    if told.opening.dice == "reported":
        return None
    written: Json | None = msgspec.to_builtins(told.sport.write_up(told.opening, told.counting()))
    return written


def _players(viewer: Viewer, end: GameEnded | ResultReported) -> list[PlayerFigures]:
    names = player_names(viewer, (line.player for line in end.outcome.lines))
    return [
        PlayerFigures(
            club=line.club,
            player_id=line.player if line.player in names and not line.name else None,
            player=line.name or names.get(line.player, "A stand-in"),
            stats=line.stats,
        )
        for line in end.outcome.lines
    ]


def _consequences(viewer: Viewer, row: GameRow, names: Mapping[ClubId, str]) -> list[Consequence]:
    caused = {"league": viewer.league, "season": row.season, "cause__startswith": f"{row.game}#"}
    accounts = {club_account(club): names[club] for club in row.clubs}
    fines = PostingRow.objects.filter(**caused, kind=FINES, account__in=accounts, corrects=None)
    found = [
        replace(
            _consequence(
                each, names[each.club], "injury" if each.kind == "injury" else "suspension"
            ),
            player=each.name,
            player_id=each.player,
            games=each.games,
        )
        for each in AbsenceRow.objects.filter(**caused)
    ]
    found += (
        replace(_consequence(each, accounts[each.account], "fine"), amount=-each.amount)
        for each in fines
    )
    return sorted(found, key=attrgetter("seq"))


def _consequence(
    row: AbsenceRow | PostingRow, club: str, kind: Literal["suspension", "injury", "fine"]
) -> Consequence:
    cancelled = row.cancelled_by is not None
    return Consequence(
        seq=row.entry, kind=kind, club_name=club, reason=row.reason, cancelled=cancelled
    )
