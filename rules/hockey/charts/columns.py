"""One column of a chart, laid out so that a roll is an index."""

from typing import Any, Literal, TypeAlias

from msgspec import Struct

from rules.core.events import Who
from rules.core.table import Table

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

    def read(self, table: Table, who: Who = None) -> Row:
        """Roll, and return the row that the dice hit."""
        roll = table.roll(self.purpose, sides=self.sides, who=who, rule=self.rule)
        if self.throw == "one":
            return self.rows[roll]
        second = table.roll(self.purpose, sides=self.sides, who=who, rule=self.rule)
        return self.rows[self.total(roll, second)]

    def total(self, first: int, second: int) -> int:
        """Return what two dice come to."""
        if self.throw == "sum":
            return first + second
        return first if first == second else 0

    @property
    def only(self) -> Row:
        """The one row of a table that is looked up without dice."""
        return self.rows[1]
