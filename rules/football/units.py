"""Exact arithmetic on whole numbers: how decimals are checked, scaled and rounded."""

from decimal import Decimal

from msgspec import Struct

WHOLE = 10_000
"""100%. Percentages and factors are held in hundredths of a percent."""

PARTS = 720_720
"""A style splits EMP into this many parts, which every number up to 16 divides."""


class Span(Struct, frozen=True):
    """The decimals that a field may hold."""

    least: Decimal | int
    most: Decimal | int
    places: int

    def __contains__(self, value: Decimal) -> bool:
        in_range = value.is_finite() and self.least <= value <= self.most
        return in_range and value == round(value, self.places)

    def __str__(self) -> str:
        return (
            f"a number from {self.least} to {self.most}, with at most {self.places} decimal places"
        )

    def check(self, name: str, value: Decimal) -> None:
        if value not in self:
            raise ValueError(f"{name} must be {self}")


def half_up(amount: int, unit: int) -> int:
    """Return `amount / unit`, rounded half up to a whole number.

    >>> half_up(25, 10), half_up(24, 10)
    (3, 2)
    """
    return (2 * amount + unit) // (2 * unit)


def from_hundredths(hundredths: int) -> Decimal:
    """Return a count of hundredths as a decimal with two places.

    >>> from_hundredths(1180)
    Decimal('11.80')
    """
    return Decimal(hundredths).scaleb(-2)
