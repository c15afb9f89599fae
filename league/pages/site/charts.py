"""Where the marks of a chart go. The templates draw them."""

from collections.abc import Mapping, Sequence
from itertools import accumulate
from math import ceil
from typing import NamedTuple

from league.batches.error_bars import Chance
from league.forecasts.wording import percent
from rules.core.events import ClubId

_ROW = 22
_MOST_LABELS = 10
_LABEL = 15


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


class OddsTrail(NamedTuple):
    club: ClubId
    points: str
    band: str
    """The outline of its error bars."""
    end: int
    label: int
    """The heights at which it ends, and at which there is room for its name."""
    figures: list[str]


class OddsChart(NamedTuple):
    height: int
    weeks: list[int]
    across: list[Tick]
    down: list[Tick]
    trails: list[OddsTrail]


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


def odds_chart(by_week: Mapping[int, Mapping[ClubId, Chance]]) -> OddsChart | None:
    """Return a line for each club that has odds in the latest week, once there are two weeks."""
    if len(by_week) < 2:
        return None
    weeks, latest = list(by_week), by_week[max(by_week)]
    clubs = sorted(latest, key=lambda club: -latest[club].chance)
    across, top = _spread(weeks, 40, 270), 12
    foot = top + max(220, _LABEL * len(clubs))

    highest = max(each.high for odds in by_week.values() for each in odds.values())
    step = next(each for each in (5, 10, 15, 20, 25) if 4 * each >= 100 * highest)

    def height(chance: float) -> int:
        return round(foot - (foot - top) * chance * 25 / step)

    ends = [height(latest[club].chance) for club in clubs]
    trails = []
    for club, end, label in zip(clubs, ends, _kept_apart(ends, foot), strict=True):
        known = [(x.at, by_week[x.value][club]) for x in across if club in by_week[x.value]]
        highs = [f"{x},{height(each.high)}" for x, each in known]
        lows = [f"{x},{height(each.low)}" for x, each in reversed(known)]
        points = " ".join(f"{x},{height(each.chance)}" for x, each in known)
        figures = [percent(odds[club]) if club in odds else "" for odds in by_week.values()]
        trails.append(OddsTrail(club, points, " ".join(highs + lows), end, label, figures))
    down = [Tick(height(each / 100), each) for each in range(0, 4 * step + 1, step)]
    return OddsChart(foot + 30, weeks, _thinned(across), down, trails)


def _kept_apart(heights: Sequence[int], foot: int) -> list[int]:
    """Move labels down until none covers another, and then up until none is below the foot."""
    lowered = accumulate(heights, lambda above, own: max(own, above + _LABEL))
    return [min(at, foot - _LABEL * (len(heights) - n)) for n, at in enumerate(lowered, start=1)]


def _spread(weeks: Sequence[int], left: int, right: int) -> list[Tick]:
    scale = (right - left) / (weeks[-1] - weeks[0])
    return [Tick(round(left + scale * (week - weeks[0])), week) for week in weeks]


def _thinned(ticks: list[Tick]) -> list[Tick]:
    return ticks[:: ceil(len(ticks) / _MOST_LABELS)]
