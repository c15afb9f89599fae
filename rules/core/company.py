"""The people at a game, and the moves that they make while it waits."""

from collections import deque
from collections.abc import Callable, Collection
from typing import TypeAlias, TypeVar

from msgspec import Struct, field

from rules.core.events import ClubId
from rules.core.table import Question


class Answer(Struct, frozen=True, kw_only=True):
    by: str
    answer: str | None = None
    """None takes the default."""
    missed: bool = False


class Throw(Struct, frozen=True, kw_only=True):
    by: str
    text: str
    """What was typed, as `rules.core.real_dice` reads it."""


class TakeBack(Struct, frozen=True, kw_only=True):
    by: str
    roll: int | None = None
    """By default, the last that a person typed."""


class Confirm(Struct, frozen=True, kw_only=True):
    by: str


Move: TypeAlias = Answer | Throw | TakeBack | Confirm

M = TypeVar("M", Answer, Throw, TakeBack, Confirm)


class Company(Struct, kw_only=True):
    """Who is there as a game goes on. By default, nobody: the bot takes every seat."""

    people: Collection[ClubId] = ()
    """The seats whose questions wait for a person."""
    deadline: Callable[[Question, int], str | None] = lambda question, missed: None
    """Is also told how many questions the club has just missed in a row."""
    moves: deque[Move] = field(default_factory=deque)
    """Those that the game has yet to use, in order."""
    stand_in: str | None = None
    """Someone who has the game played out: with every default, and with the server's dice."""

    def next_move(self, kind: type[M]) -> M | None:
        """Take the next move, if it is of this kind."""
        if self.moves and isinstance(move := self.moves[0], kind):
            self.moves.popleft()
            return move
        return None
