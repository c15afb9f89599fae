"""A fixture, from its draw to its result."""

import re
from typing import Literal, TypeAlias

from msgspec import Struct

from rules.competition.standings import Result
from rules.core.events import ClubId
from rules.core.game import BoardGame

LEAGUE = "league"
"""The competition that the divisions' tables count."""
FRIENDLY = "friendly"


Stage: TypeAlias = Literal[
    "scheduled", "open", "locked", "frozen", "played", "awarded", "cancelled", "void"
]
"""A fixture's life. It is open from its commitment until its turn's orders lock.

One that ends as awarded or cancelled never has a game. One that is void counts for nothing,
but keeps the log of as much as was played.
"""


class Fixture(Struct, kw_only=True):
    game: str
    """The id of the game that counts for it."""
    competition: str
    division: int | None
    week: int
    round: int
    """Its place in the week. A round's games are played together, after the round before."""
    home: ClubId
    away: ClubId
    seats: tuple[ClubId, ...] = ()
    """Everyone at a board, in order. `home` and `away` are then only the first two."""
    phase: str = ""
    """The part of a cup or play-off that it belongs to, such as its groups or its final."""
    neutral: bool = False
    date: str | None = None
    """The day on which a reported game was played."""
    stage: Stage = "scheduled"
    dice: Literal["seed", "typed"] | None = None
    """Set if the commissioner has chosen for this game."""
    commitment: str | None = None
    seals: dict[ClubId, str] = {}
    """The salted hash of each club's latest orders, until they are revealed."""
    orders: dict[ClubId, str] = {}
    """Each club's orders, from when they are revealed until the game is played."""
    dispensations: list[ClubId] = []
    """The clubs that are excused from fielding a competitive side."""
    missed: list[ClubId] = []
    """The clubs whose managers sent no orders for it."""
    chart_rolled: bool = False
    """Whether a chart of rare events has been rolled for it."""
    forfeited: tuple[ClubId, ...] = ()
    score: tuple[int, ...] | None = None
    places: tuple[int, ...] = ()
    """The place that each seat of a board took."""
    games: tuple[BoardGame, ...] = ()
    """Those that were played at a board."""
    overtime: bool = False
    shootout: tuple[int, ...] | None = None
    reported: bool = False
    confirmed: bool = False
    """Whether its result came from a confirmed report, and not from a file of results."""
    closed_by: int | None = None
    """The event of the league's stream that holds the game's head hash."""
    corrected: bool = False
    """Whether a ruling gave it another result than the one that was played."""
    replays: str | None = None
    replaced_by: str | None = None
    """The game that it is a replay of, and the one that now counts in its stead."""
    dice_of: str | None = None
    """The game whose dice it rolls again."""

    @property
    def is_board(self) -> bool:
        """Whether its seats play many games among themselves, all in one stream."""
        return bool(self.seats)

    @property
    def is_friendly(self) -> bool:
        return self.competition == FRIENDLY

    @property
    def clubs(self) -> tuple[ClubId, ...]:
        return self.seats or (self.home, self.away)

    @property
    def is_over(self) -> bool:
        return self.stage in ("played", "awarded", "cancelled", "void")

    @property
    def is_to_come(self) -> bool:
        """Whether it is still to be played, and its orders have not closed."""
        return self.stage in ("scheduled", "open")

    @property
    def was_rolled(self) -> bool:
        """Whether it has been played here."""
        return self.stage == "played" and not self.reported

    @property
    def was_imported(self) -> bool:
        """Whether it has a bare score, from which nothing has followed."""
        return self.reported and not self.confirmed

    @property
    def was_played(self) -> bool:
        """Whether players took the field, here or elsewhere."""
        return self.stage == "played" and not self.was_imported

    @property
    def result(self) -> Result | None:
        if not self.score or self.is_board:
            return None
        home, away = self.score
        nobody_came = len(self.forfeited) == 2
        return Result(self.home, self.away, home, away, self.overtime, self.shootout, nobody_came)

    @property
    def results(self) -> list[Result]:
        """What it adds to a table: its own result, or those of the games at a board."""
        if result := self.result:
            return [result]
        games = self.games if self.stage == "played" else ()
        return [Result(game.home, game.away, *game.score) for game in games]

    def close(self, stage: Stage) -> None:
        self.stage, self.seals, self.orders = stage, {}, {}

    def opponent(self, club: ClubId) -> ClubId:
        return self.away if club == self.home else self.home


def game_id(league: str, season: int, number: int) -> str:
    """A slug has no dots, so no game can share its id with a league or another league's game."""
    return f"{league}.{season}.{number}"


def board_game_id(board: str, number: int) -> str:
    return f"{board}-{number}"


def stream_of(game: str) -> str:
    """Return the stream that holds a game. It is the game's own, unless it was played at a board.

    >>> stream_of("north-1.2.3"), stream_of("north-1.2.3-17"), stream_of("north-1")
    ('north-1.2.3', 'north-1.2.3', 'north-1')
    """
    return re.sub(r"(\.\d+\.\d+)-\d+$", r"\1", game)


def game_number(game: str) -> int:
    """Return a game's place among its season's fixtures."""
    return int(game.rpartition(".")[2])
