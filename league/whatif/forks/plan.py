"""Where a fork leaves the real history, and what it does otherwise."""

from msgspec import Struct

from rules.core.events import ClubId, Input


class OtherOrders(Struct, frozen=True, kw_only=True):
    game: str
    club: ClubId
    text: str | None
    """As they would be stored. With none, the club sends none for the game."""


class Plan(Struct, frozen=True, kw_only=True):
    league: str
    after: int
    """The last event that the two histories share. It ends a decision."""
    until: int
    """The last real event that the fork runs beside."""
    changes: tuple[str, ...] = ()
    """Each in a sentence."""
    added: dict[int, list[Input]] = {}
    """Inputs that nobody made, by the real event that they follow."""
    replaced: dict[int, Input | None] = {}
    """What takes the place of a real input. None leaves it out."""
    orders: tuple[OtherOrders, ...] = ()
    answers: dict[str, str] = {}
    """Other answers in games, by the real answer's `STREAM#SEQ`."""
    seed: str = ""
    """For the rolls that the real history never made."""
