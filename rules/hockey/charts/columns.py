"""One column of a chart, laid out so that a roll is an index."""

from typing import Any, Literal, TypeAlias

from msgspec import Struct

Source: TypeAlias = Literal["printed", "inferred", "house"]
Throw: TypeAlias = Literal["one", "sum", "doubles"]
"""One die, the sum of two, or the face that two share (0 if they differ)."""


class Row(Struct, frozen=True, kw_only=True):
    result: Any
    """A code that the loader has checked against those that its table may give."""
    args: dict[str, Any] = {}
    low: int
    high: int
    heading: str = ""
    """The column that it stands in, in words."""
    meaning: str
    source: Source = "house"


class Column(Struct, frozen=True, kw_only=True):
    title: str
    rule: str
    """What its rolls cite. No two columns share one, so a roll leads back to its row."""
    purpose: str
    sides: int
    throw: Throw = "one"
    modifier: int = 0
    rows: tuple[Row, ...]
    """By roll, with any modifier already allowed for."""

    def total(self, first: int, second: int) -> int:
        """Return what two dice come to."""
        if self.throw == "sum":
            return first + second
        return first if first == second else 0
