"""What a sport provides so that its games can be played, replayed and told."""

from collections.abc import Callable, Sequence
from typing import Protocol, TypeAlias, runtime_checkable

from msgspec import Struct

from rules.core.charts import Charts
from rules.core.events import Event, Json, Who
from rules.core.game import GameOpened, Outcome, Seat
from rules.core.table import Question, Table, Wording

Game: TypeAlias = Callable[[Table], Outcome]
"""A game that is ready to start. Each call plays it afresh."""

Narrator: TypeAlias = Callable[[Event], str]
"""Tells one of a game's rolls or facts in a sentence, hidden values included."""


class TeamFile(Struct, frozen=True):
    name: str
    """What to call the file in a message."""
    text: str


class Rulebook(Protocol):
    """One revision of one sport's game. `rules.season.sport.Sport` adds its league.

    A change that alters play is a new revision, and the old one stays to replay its games.
    """

    @property
    def name(self) -> str: ...

    @property
    def revision(self) -> int: ...

    @property
    def game_events(self) -> Sequence[type[Event]]:
        """The facts that its games note."""

    @property
    def game_options(self) -> type[Struct]:
        """The options that alter a game. See `rules.core.options`."""

    def charts(self) -> Charts:
        """Return the charts that a new league or an exhibition starts with."""

    def seat_teams(self, files: Sequence[TeamFile]) -> tuple[Seat, ...]:
        """Read the sides of an exhibition, or raise `Refused` with every fault."""

    def prepare(self, opening: GameOpened, charts: Charts) -> Game:
        """Do the work that needs no dice, or raise `Refused` if the opening makes no sense."""

    def narrator(self, opening: GameOpened, charts: Charts) -> Narrator:
        """Tell a game that `prepare` has accepted, with the charts that it was played by."""


@runtime_checkable
class HasWorksheet(Protocol):
    """A rulebook whose games have a part that can be worked out without dice."""

    def worksheet(self, opening: GameOpened, charts: Charts) -> tuple[Json, ...]:
        """Return each seat's totals by name, with one such row for each of its `players`."""


@runtime_checkable
class WordsQuestions(Protocol):
    """A rulebook that can put its questions, in games or outside them, into words."""

    def word_question(self, question: Question) -> Wording:
        """Go by the question alone, so that the words give away no more than `shown` does."""


@runtime_checkable
class NamesPlayers(Protocol):
    """A rulebook that can say whom a roll is for, to the person who must make it."""

    def name_of(self, opening: GameOpened, who: Who) -> str: ...
