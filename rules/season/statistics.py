"""A sport's public statistics: those that games count, and those worked out from the counts."""

from collections.abc import Mapping
from decimal import ROUND_HALF_UP, Decimal
from typing import TypeAlias

from msgspec import Struct

Counts: TypeAlias = Mapping[str, int]

_THOUSANDTH = Decimal("0.001")


class SuccessRate(Struct, frozen=True, kw_only=True):
    """The share of one count that is not in another."""

    tries: str
    failures: str

    def of(self, counts: Counts) -> Decimal | None:
        if not (tries := counts.get(self.tries, 0)):
            return None
        share = Decimal(tries - counts.get(self.failures, 0)) / tries
        return share.quantize(_THOUSANDTH, ROUND_HALF_UP)


class Statistics(Struct, frozen=True, kw_only=True):
    names: tuple[str, ...]
    """In the order shown. Leaders rank by the first."""
    sums: Mapping[str, tuple[str, ...]] = {}
    """Those that add up other counts."""
    rates: Mapping[str, SuccessRate] = {}
    times: tuple[str, ...] = ()
    """Those that count seconds."""
    telling: tuple[str, ...] = ()
    """Those besides goals that say most about a league's games, for comparing house rules."""

    @property
    def totals(self) -> list[str]:
        """Those that can be added up over a career, which is all but the rates."""
        return [name for name in self.names if name not in self.rates]

    def total(self, name: str, counts: Counts) -> int:
        if parts := self.sums.get(name):
            return sum(counts.get(part, 0) for part in parts)
        return counts.get(name, 0)

    def figure(self, name: str, counts: Counts) -> int | Decimal | None:
        """A player who has had no tries has no rate."""
        return self.rates[name].of(counts) if name in self.rates else self.total(name, counts)
