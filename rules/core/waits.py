"""The events of a game that waits for people: for their answers, or for their dice."""

from collections.abc import Iterable

from msgspec import field

from rules.core.events import ClubId, Event, Input, Json, Who
from rules.core.table import Question
from rules.core.visibility import Audience, ForClub, Public

SERVER = "server"
"""What a game with typed dice calls the program, when it is left to make a roll."""


class Asked(Input, tag="choice_wanted", frozen=True, kw_only=True):
    """A question was put to a person. While it is open, it is the last event of its game."""

    audience = Audience.PUBLIC

    purpose: Public[str] = field(name="for")
    club: Public[ClubId]
    options: ForClub[tuple[str, ...]]
    default: ForClub[str]
    shown: ForClub[Json] = {}
    hours: Public[int | None] = None
    deadline: Public[str | None] = None
    """In ISO 8601."""

    @property
    def question(self) -> Question:
        return Question.held_by(self)


class RollWanted(Input, tag="roll_wanted", frozen=True, kw_only=True):
    """The game stopped for a roll to be typed in. It is as hidden as the roll will be."""

    purpose: str = field(name="for")
    sides: int
    who: Who = None
    at_most: int | None = None
    above: int | None = None
    rule: str = ""


class TakenBack(Input, tag="roll_taken_back", frozen=True, kw_only=True):
    """A roll was mistyped. It no longer counts, and nor does anything between it and this."""

    audience = Audience.PUBLIC

    by: Public[str]
    roll: Public[int]


class GameConfirmed(Input, tag="game_confirmed", frozen=True, kw_only=True):
    """The last event of a game with typed dice. No roll can now be taken back."""

    audience = Audience.PUBLIC

    by: Public[str]


class DiceReplaced(Input, tag="dice_replaced", frozen=True, kw_only=True):
    """The game goes on with a new secret: an archive lacks its own, and a backup's may be known.

    The rolls before this can never be checked.
    """

    audience = Audience.PUBLIC

    by: Public[str]
    commitment: Public[str]


WAIT_EVENTS = (Asked, RollWanted, TakenBack, GameConfirmed, DiceReplaced)


def abandoned(events: Iterable[Event]) -> set[int]:
    """Return the numbers of the events that were taken back. `events` starts at number 1."""
    return {
        gone
        for seq, event in enumerate(events, start=1)
        if isinstance(event, TakenBack)
        for gone in range(event.roll, seq)
    }
