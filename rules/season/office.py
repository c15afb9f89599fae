"""The league office: the table on which a league's own steps are taken."""

from collections.abc import Callable
from typing import TypeAlias

from rules.core.events import Event, Fact, Who, reference
from rules.core.table import Question, Table
from rules.season.fold import fold
from rules.season.history import NO_HISTORY, History
from rules.season.state import League

Watcher: TypeAlias = Callable[[int, Event], None]
"""Is shown each event, with its number, just after it was folded."""


def unwatched(seq: int, event: Event) -> None:
    """Ignore the event."""


class Office:
    """A table that folds each fact as it is noted, so `league` is always up to date."""

    def __init__(
        self,
        league: League,
        table: Table,
        watch: Watcher = unwatched,
        history: History = NO_HISTORY,
    ) -> None:
        self.league = league
        self.history = history
        self.opened: dict[str, list[Event]] = {}
        """The first events of the games that this decision started, by game."""
        self.cause = self.cite(table.last)
        """The input that this decision follows from, for an entry's `cause`."""
        self._table = table
        self._watch = watch

    @property
    def last(self) -> int:
        return self._table.last

    def roll(
        self,
        purpose: str,
        *,
        sides: int,
        who: Who = None,
        at_most: int | None = None,
        above: int | None = None,
        rule: str = "",
    ) -> int:
        return self._table.roll(
            purpose, sides=sides, who=who, at_most=at_most, above=above, rule=rule
        )

    def choose(self, question: Question) -> str:
        return self._table.choose(question)

    def note(self, fact: Fact) -> int:
        seq = self._table.note(fact)
        self.apply(seq, fact)
        return seq

    def apply(self, seq: int, event: Event) -> None:
        """Fold an event that the table already has."""
        fold(self.league, seq, event)
        self._watch(seq, event)

    def cite(self, seq: int) -> str:
        """Return the `cause` that points at an event of the league's own stream."""
        return reference(self.league.slug, seq)
