"""Means with their margins of error, from whole numbers that add up the same in any order."""

from collections.abc import Iterable

from msgspec import Struct

from league.batches.error_bars import Figure, of_mean, of_runs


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
        count = self.count
        variance = (count * self.squares - self.total**2) / (count * (count - 1))
        return of_mean(self.total / count, variance, count, among=among)

    def share(self) -> Figure:
        """For noughts and ones. The margin is the longer arm of the error bar."""
        found = of_runs(self.total, self.count)
        return Figure(round(found.chance, 4), round(found.margin, 4))
