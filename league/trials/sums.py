"""Means with their margins of error, from whole numbers that add up the same in any order."""

from collections.abc import Iterable
from math import sqrt
from statistics import NormalDist

from msgspec import Struct

_RISK = 0.05


class Figure(Struct, frozen=True):
    """The true value is within `margin` of `value`, 19 times in 20."""

    value: float
    margin: float


class Sums(Struct, frozen=True, array_like=True):
    count: int
    total: int
    squares: int

    @classmethod
    def of(cls, values: Iterable[int]) -> "Sums":
        listed = list(values)
        return cls(len(listed), sum(listed), sum(each * each for each in listed))

    def __add__(self, other: "Sums") -> "Sums":
        return Sums(
            self.count + other.count, self.total + other.total, self.squares + other.squares
        )

    def mean(self, *, among: int = 1) -> Figure:
        """The margin is widened so that it holds for so many means at once (Bonferroni)."""
        count = self.count
        variance = (count * self.squares - self.total**2) / (count * (count - 1))
        return _figure(self.total / count, _spread(among) * sqrt(variance / count))

    def share(self) -> Figure:
        """For noughts and ones. What never happened still has a margin (Agresti and Coull)."""
        padded = (self.total + 2) / (self.count + 4)
        error = sqrt(padded * (1 - padded) / (self.count + 4))
        return _figure(self.total / self.count, _spread(1) * error)


def _spread(among: int) -> float:
    return NormalDist().inv_cdf(1 - _RISK / (2 * among))


def _figure(value: float, margin: float) -> Figure:
    return Figure(round(value, 4), round(margin, 4))
