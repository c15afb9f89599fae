"""A report of a game that was played elsewhere, while it waits to be confirmed."""

from msgspec import Struct

from rules.core.events import ClubId, PlayerId
from rules.core.visibility import Public, Record

PLAYED = "played"
GOAL = "goal"
ASSIST = "assist"
SUSPENSION = "suspension"
INJURY = "injury"


class Mention(Record, frozen=True, kw_only=True):
    """One thing that a report says of a player, or of his whole side."""

    place: Public[str]
    """The field that it came from, such as `home.goals[0]`."""
    kind: Public[str]
    """One of the kinds above, or one of the sport's offences."""
    club: Public[ClubId]
    player: Public[PlayerId | None] = None
    games: Public[int] = 0
    """Those that an injury or a suspension makes him miss."""
    stamina: Public[int] = 0
    retires: Public[bool] = False


class GameReport(Record, frozen=True, kw_only=True):
    score: Public[tuple[int, int]]
    overtime: Public[bool] = False
    shootout: Public[tuple[int, int] | None] = None
    mentions: Public[tuple[Mention, ...]] = ()


class PendingReport(Struct, frozen=True, kw_only=True):
    number: int
    """The event that sent it."""
    game: str
    by: str
    side: ClubId | None
    """The side that its sender runs, if he runs either."""
    report: GameReport

    def is_own(self, by: str, side: ClubId | None) -> bool:
        """Whether it came from this person, or from the side that he runs."""
        return by == self.by or (side is not None and side == self.side)
