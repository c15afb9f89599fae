"""Limits on how many starters play where, and how a broken one is put in words."""

from collections.abc import Iterable, Sequence
from typing import Self

from msgspec import Struct

from rules.core.visibility import Public, Record
from rules.football.chart_rows import CONDITION, LimitRow
from rules.football.positions import GROUPS, POSITIONS, Position


class Tally(Record, frozen=True, kw_only=True):
    """Bounds on the number of starters in some positions, counted together."""

    positions: Public[tuple[Position, ...]]
    least: Public[int] = 0
    most: Public[int | None] = None

    def count(self, plays: Sequence[Position]) -> int:
        return sum(map(plays.count, self.positions))

    def holds(self, plays: Sequence[Position]) -> bool:
        count = self.count(plays)
        return self.least <= count and (self.most is None or count <= self.most)

    def __str__(self) -> str:
        if self.most is None:
            number = f"at least {self.least}"
        elif self.least == self.most:
            number = f"exactly {self.most}" if self.most else "nobody"
        else:
            number = f"{self.least} to {self.most}" if self.least else f"at most {self.most}"
        *others, last = self.positions
        return f"{number} at {', '.join(others)} or {last}" if others else f"{number} at {last}"


class Breach(Record, frozen=True, kw_only=True):
    """A limit that a side broke. The log keeps its figures, so that its wording can change."""

    limit: Public[Tally]
    when: Public[Tally | None] = None
    count: Public[int]

    def __str__(self) -> str:
        side = f"A side with {self.when}" if self.when else "The side"
        return f"{side} must have {self.limit}, but has {self.count}."


class Limit(Struct, frozen=True):
    tally: Tally
    when: Tally | None = None
    """If set, the limit binds only a side of which this is true."""

    @classmethod
    def from_row(cls, row: LimitRow) -> Self:
        tally = Tally(positions=_named(row.positions), least=row.min, most=row.max)
        condition = CONDITION.fullmatch(row.when)
        if condition is None:
            return cls(tally)
        name, sign, number = condition.groups()
        positions = GROUPS.get(name) or _named(name)
        if sign == "<=":
            return cls(tally, Tally(positions=positions, most=int(number)))
        return cls(tally, Tally(positions=positions, least=int(number)))

    def bars(self, position: Position) -> bool:
        return self.when is None and self.tally.most == 0 and position in self.tally.positions


def breaches(limits: Iterable[Limit], plays: Sequence[Position]) -> tuple[Breach, ...]:
    """Return the limits that starters in these slots break."""
    return tuple(
        Breach(limit=limit.tally, when=limit.when, count=limit.tally.count(plays))
        for limit in limits
        if not limit.tally.holds(plays) and (limit.when is None or limit.when.holds(plays))
    )


def _named(codes: str) -> tuple[Position, ...]:
    return tuple(position for position in POSITIONS if position in codes.split())
