"""The scripted table, for testing a rule with dice of your choosing."""

from collections import deque
from collections.abc import Iterable, Mapping
from typing import TypeVar

from rules.core.events import Event, Who
from rules.core.live import LiveTable
from rules.core.table import Answers, by_default

E = TypeVar("E", bound=Event)


class ScriptError(AssertionError):
    """The rules did not ask for the rolls that the script expected."""


class _NextFace:
    """A die that shows whatever it was last set to."""

    face = 0

    def roll(self, sides: int, /) -> int:
        if not 1 <= self.face <= sides:
            raise ScriptError(f"A d{sides} cannot show {self.face}.")
        return self.face


class ScriptedTable(LiveTable):
    """Gives the listed rolls, in order, and records what the rules made of them.

    A step is `(purpose, value)`, or `(purpose, who, value)` to wait for one player's roll.
    A roll that is not the next step takes its value from `otherwise`, by purpose.

    >>> table = ScriptedTable([("booking", 7, 3)], otherwise={"booking": 100})
    >>> [table.roll("booking", sides=100, who=player) for player in (6, 7, 8)]
    [100, 3, 100]
    """

    def __init__(
        self,
        script: Iterable[tuple[str, int] | tuple[str, Who, int]] = (),
        *,
        otherwise: Mapping[str, int] | None = None,
        answers: Answers = by_default,
    ) -> None:
        self._die = _NextFace()
        super().__init__(self._die, answers=answers)
        self.unused = deque(script)
        self._otherwise = otherwise or {}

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
        if self.unused and self.unused[0][:-1] in ((purpose,), (purpose, who)):
            self._die.face = self.unused.popleft()[-1]
        elif purpose in self._otherwise:
            self._die.face = self._otherwise[purpose]
        else:
            upcoming = self.unused[0] if self.unused else "nothing"
            raise ScriptError(f"The rules rolled {purpose} for {who}; the script has {upcoming}.")
        return super().roll(purpose, sides=sides, who=who, at_most=at_most, above=above, rule=rule)

    def noted(self, kind: type[E]) -> list[E]:
        """Return the recorded events of one type."""
        return [event for event in self.events if isinstance(event, kind)]
