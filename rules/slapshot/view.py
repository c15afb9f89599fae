"""What one manager may see of a board. The bot is given this and nothing else."""

from msgspec import Struct

from rules.core.events import ClubId
from rules.slapshot.cards import Card, Position


class Standing(Struct, frozen=True, kw_only=True):
    """All that is public of one manager."""

    club: ClubId
    seat: int
    wins: int
    trades_left: int
    goals_for: int = 0
    goals_against: int = 0
    place: int | None = None
    """Set once he has reached the play-offs and left."""
    last_shown: tuple[Card, ...] = ()
    """The cards that he turned up in his latest game."""
    last_turns: tuple[str, ...] = ()
    """The kinds of his last two actions."""


class View(Struct, frozen=True, kw_only=True):
    club: ClubId
    team: tuple[Card, ...]
    taken: Card | None = None
    """The card that he has just taken in a trade, for which he must give one back."""
    round: int
    quota: int
    piles: dict[Position, int]
    seats: tuple[Standing, ...]

    @property
    def own(self) -> Standing:
        return next(each for each in self.seats if each.club == self.club)

    @property
    def rivals(self) -> list[Standing]:
        """The others who are still at the board, in the order of their next turns."""
        seat = self.own.seat
        others = (*self.seats[seat:], *self.seats[: seat - 1])
        return [each for each in others if each.place is None]

    @property
    def returnable(self) -> list[Card]:
        """The cards that he may give back for the one taken."""
        return [card for card in self.team if self.taken and card.position == self.taken.position]
