"""The chart file: a sport's events, in the order that the die counts them, and their numbers."""

from collections import Counter
from functools import lru_cache
from typing import Annotated, TypeAlias

import msgspec
from msgspec import Meta, Struct

from rules.core.charts import bad_chart
from rules.core.documents import parse_toml
from rules.core.errors import Fault, Refused
from rules.core.forms import faults_in
from rules.season.state import League
from rules.zchart.options import EVENTS

FILE = "z-chart.toml"

Count: TypeAlias = Annotated[int, Meta(ge=0, le=100)]
ByD6: TypeAlias = tuple[Count, Count, Count, Count, Count, Count]
Ratings: TypeAlias = dict[str, Annotated[int, Meta(ge=-100, le=100)]]


class Row(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """One event. It reads only the numbers that it needs."""

    number: Annotated[int, Meta(ge=1, le=EVENTS)]
    name: str
    immunity: bool = False
    """Whether a token can cancel it."""
    games: Count = 0
    count: Count = 0
    """Of its players, rolls or choices."""
    ratings: Ratings = {}
    swings: tuple[Ratings, ...] = ()
    """Each goes up or down on a d6 of its own."""
    faces: tuple[int, ...] = ()
    """The rolls on which it works."""

    @property
    def rule(self) -> str:
        return f"Z {self.number}"


class ZChart(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    injury: ByD6
    """The games that are missed after this one."""
    police: ByD6
    """The games that are added to a suspension."""
    police_fine: Annotated[int, Meta(ge=0, le=1_000_000_000)]
    events: Annotated[tuple[Row, ...], Meta(min_length=1)]

    def row(self, name: str) -> Row | None:
        return next((row for row in self.events if row.name == name), None)


def chart_of(league: League) -> ZChart:
    return read_chart(league.charts[FILE])


@lru_cache(maxsize=16)
def read_chart(text: str) -> ZChart:
    """Read the file, or raise `Refused` with every fault of its shape."""
    try:
        values = parse_toml(text)
    except ValueError as error:
        raise bad_chart(FILE, [f"It is not TOML ({str(error).rstrip('.')})."]) from error
    if faults := faults_in(values, ZChart, ""):
        placed = (Fault(f"{FILE}, {fault.place}", fault.message) for fault in faults)
        raise Refused("bad_chart", f"The chart {FILE} cannot be used.", placed)
    chart = msgspec.convert(values, ZChart)
    keys = Counter(key for row in chart.events for key in (row.number, row.name))
    if twice := [f"Event {key} is listed twice." for key, times in keys.items() if times > 1]:
        raise bad_chart(FILE, twice)
    return chart
