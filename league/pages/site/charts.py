"""Where the marks of a chart go. The templates draw them."""

from collections.abc import Mapping, Sequence
from math import ceil
from typing import NamedTuple

from rules.core.events import ClubId

_ROW = 22
_MOST_LABELS = 10


class Tick(NamedTuple):
    at: int
    value: int


class Trail(NamedTuple):
    club: ClubId
    points: str
    end: int
    """The height at which it ends."""
    places: list[int | None]


class PlacesChart(NamedTuple):
    height: int
    weeks: list[int]
    across: list[Tick]
    down: list[Tick]
    trails: list[Trail]


class CashChart(NamedTuple):
    points: str
    across: list[Tick]
    down: list[Tick]


def places_chart(by_week: Mapping[int, Sequence[ClubId]]) -> PlacesChart | None:
    """Return a line for each club that is in the latest table, once there are two weeks."""
    if len(by_week) < 2:
        return None
    weeks, tables = list(by_week), list(by_week.values())
    across = _spread(weeks, 28, 270)
    down = [Tick(_ROW * place - 8, place) for place in range(1, max(map(len, tables)) + 1)]
    trails = []
    for club, last in zip(tables[-1], down, strict=False):
        places = [table.index(club) + 1 if club in table else None for table in tables]
        points = (f"{x.at},{down[y - 1].at}" for x, y in zip(across, places, strict=True) if y)
        trails.append(Trail(club, " ".join(points), last.at, places))
    return PlacesChart(_ROW * (len(down) + 1), weeks, _thinned(across), down, trails)


def cash_chart(balances: Mapping[int, int]) -> CashChart | None:
    """Return the balance week by week, on an axis of round sums that takes in nought."""
    if len(balances) < 2:
        return None
    low, high = min(0, *balances.values()), max(1, *balances.values())
    steps = (digit * 10**power for power in range(20) for digit in (1, 2, 5))
    step: int = next(each for each in steps if 5 * each >= high - low)
    low, high = low // step * step, -(-high // step) * step

    def height(amount: int) -> int:
        return round(190 - 178 * (amount - low) / (high - low))

    across = _spread(list(balances), 84, 408)
    points = " ".join(f"{tick.at},{height(balances[tick.value])}" for tick in across)
    down = [Tick(height(amount), amount) for amount in range(low, high + 1, step)]
    return CashChart(points, _thinned(across), down)


def _spread(weeks: Sequence[int], left: int, right: int) -> list[Tick]:
    scale = (right - left) / (weeks[-1] - weeks[0])
    return [Tick(round(left + scale * (week - weeks[0])), week) for week in weeks]


def _thinned(ticks: list[Tick]) -> list[Tick]:
    return ticks[:: ceil(len(ticks) / _MOST_LABELS)]
