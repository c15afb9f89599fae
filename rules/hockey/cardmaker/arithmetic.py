"""The card maker's sums. They use decimals, so that every platform makes the same cards."""

from collections.abc import Iterable, Sequence
from decimal import ROUND_FLOOR, ROUND_HALF_EVEN, Context, Decimal
from itertools import groupby

CONTEXT = Context(prec=20, rounding=ROUND_HALF_EVEN)

ZERO, ONE = Decimal(0), Decimal(1)

_NOISE = Decimal("1e-12")
"""Figures that are equal on paper may differ in their last digits."""


def ratio(part: Decimal | int, whole: Decimal | int, otherwise: Decimal = ZERO) -> Decimal:
    return Decimal(part) / whole if whole else otherwise


def power(base: Decimal, exponent: Decimal) -> Decimal:
    return (base.ln() * exponent).exp() if base > 0 else ZERO


def rounded(value: Decimal, least: int, most: int) -> int:
    """Round half up, and keep within a rating's range."""
    whole = (value + Decimal("0.5") + _NOISE).to_integral_value(ROUND_FLOOR)
    return max(least, min(int(whole), most))


def reached(value: Decimal, cuts: Iterable[Decimal], most: int) -> int:
    """Count the cuts that a value reaches."""
    return min(sum(value + _NOISE >= cut for cut in cuts), most)


def ranks(values: Sequence[Decimal], minutes: Sequence[Decimal]) -> list[Decimal]:
    """Return the percent of the minutes played below each value, with half of those level."""
    levelled = [value.quantize(_NOISE) for value in values]
    total, below, found = sum(minutes), ZERO, {}
    for value, level in groupby(sorted(zip(levelled, minutes, strict=True)), lambda pair: pair[0]):
        played = sum(each for _, each in level)
        found[value] = 100 * (below + Decimal(played) / 2) / total
        below += played
    return [found[value] for value in levelled]


def standard_scores(
    values: Sequence[Decimal | int | None], minutes: Sequence[Decimal]
) -> list[Decimal]:
    """Weighted by minutes. A score is 0 for an unknown value, and when all are level."""
    known = [
        (value, each) for value, each in zip(values, minutes, strict=True) if value is not None
    ]
    total = sum(each for _, each in known)
    mean = ratio(sum(value * each for value, each in known), total)
    spread = ratio(sum((value - mean) ** 2 * each for value, each in known), total).sqrt()
    return [
        ZERO if value is None or spread < _NOISE else (value - mean) / spread for value in values
    ]
