"""Parts that a game's write-up may use in any sport."""

from msgspec import Struct


class Figure(Struct, frozen=True):
    value: str
    seq: int | None = None
    """The event that explains it."""


class Comparison(Struct, frozen=True):
    """One statistic of both sides."""

    name: str
    home: Figure
    away: Figure
