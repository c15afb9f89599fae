"""The league office: the table on which a league's own steps are taken."""

from rules.core.events import Fact, Who, reference
from rules.core.game import GameOpened
from rules.core.table import Question, Table
from rules.season.fold import fold
from rules.season.state import League


class Office:
    """A table that folds each fact as it is noted, so `league` is always up to date."""

    def __init__(self, league: League, table: Table) -> None:
        self.league = league
        self.opened: list[GameOpened] = []
        """The first events of the games that this decision started."""
        self._table = table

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
        fold(self.league, seq, fact)
        return seq

    def cite(self, seq: int) -> str:
        """Return the `cause` that points at an event of the league's own stream."""
        return reference(self.league.slug, seq)
