"""The clerk of a fork: it has secrets of its own, borrows real rolls, and can take a refusal."""

from collections.abc import Iterator

import msgspec

from games.rulebooks import revisions
from league.projections.snapshots import load_checkpoint
from league.whatif.forks.dice import Rolls
from league.whatif.forks.matching import Occasion, occasion_of
from league.whatif.forks.real import RealStretch
from rules.core.dice import Dice
from rules.core.errors import Refused
from rules.core.events import Event, Input, Roll, Who
from rules.core.live import LiveTable
from rules.season.clerk import LiveClerk
from rules.season.decisions import DECISIONS
from rules.season.simulation import SeededVault
from rules.season.state import League


class _StepTable(LiveTable):
    def __init__(self, spare: Dice, *, last: int) -> None:
        super().__init__(spare, last=last)
        self.rolls = Rolls()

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
        value = self.rolls.lend(purpose, who, sides, self.dice.roll(sides))
        self.note(Roll(purpose, sides, value, who, at_most, above, rule))
        return value


class ForkClerk(LiveClerk):
    """`table.events` is the fork's own history, from where it leaves the real one."""

    table: _StepTable

    def __init__(self, real: RealStretch, seed: str) -> None:
        league = real.league_at_fork()
        super().__init__(
            league,
            revisions(league.rulebook),
            SeededVault(seed),
            last=real.after,
            stored=self._shared_events,
            checkpoints=lambda until: load_checkpoint(real.slug, min(until, real.after)),
        )
        self.table = _StepTable(self, last=real.after)
        self._real = real
        self._rolls: dict[Occasion, Rolls] = {}

    def attempt(self, event: Input) -> int:
        """Enter an input. If it raises `Refused`, the fork is as it was and can go on."""
        table = self.table
        last, kept = table.last, len(table.events)
        saved = msgspec.msgpack.encode(self.league) if DECISIONS[type(event)].follow else None
        try:
            return self.enter(event)
        except Refused:
            table.last = last
            del table.events[kept:]
            if saved:
                self.league = msgspec.msgpack.decode(saved, type=League)
            raise

    def _decide(self, event: Input) -> dict[str, list[Event]]:
        occasion = occasion_of(self.league, event)
        if occasion not in self._rolls:
            self._rolls[occasion] = Rolls(self._real.rolls.get(occasion, ()))
        self.table.rolls = self._rolls[occasion]
        return super()._decide(event)

    def _shared_events(self, seq: int) -> Iterator[Event]:
        return (event for _, event in self._real.events(seq, self._real.after))
