"""Trying a step of the rules on a copy of the league, to see what it would do."""

from collections.abc import Callable

import msgspec

from rules.core.events import Fact, Who
from rules.core.table import Question
from rules.season.office import Office
from rules.season.state import League


class _Pad:
    """A table that rolls the league's own dice, and keeps its facts to itself."""

    def __init__(self, office: Office) -> None:
        self._office = office
        self.facts: list[Fact] = []

    @property
    def last(self) -> int:
        return self._office.last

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
        return self._office.roll(
            purpose, sides=sides, who=who, at_most=at_most, above=above, rule=rule
        )

    def choose(self, question: Question) -> str:
        return question.default

    def note(self, fact: Fact) -> int:
        self.facts.append(fact)
        return self.last


def sketch(office: Office, step: Callable[[Office], None]) -> tuple[League, list[Fact]]:
    """Return the league as the step would leave it, and the facts that it would note."""
    copy = msgspec.json.decode(msgspec.json.encode(office.league), type=League)
    pad = _Pad(office)
    step(Office(copy, pad))
    return copy, pad.facts
