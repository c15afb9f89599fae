"""How far a batch's figure may be from what endless runs would give: a 95% interval."""

from collections.abc import Sequence
from math import ceil, floor, sqrt
from statistics import fmean, variance

from msgspec import Struct

from league.batches.student import critical_value

_RISK, _Z = 0.05, 1.96
_STEPS = 10_000


class Figure(Struct, frozen=True):
    """The true value is within `margin` of `value`, 19 times in 20."""

    value: float
    margin: float

    @property
    def is_more_than_noise(self) -> bool:
        return abs(self.value) > self.margin


class Chance(Struct, frozen=True):
    """From 0 to 1, with its error bar. The three are equal only if the matter is settled."""

    chance: float
    low: float
    high: float

    @property
    def margin(self) -> float:
        return max(self.chance - self.low, self.high - self.chance)


def of_mean(mean: float, spread: float, runs: int, *, among: int = 1) -> Figure:
    """`spread` is the runs' variance. The margin holds for `among` means at once (Bonferroni)."""
    margin = critical_value(1 - _RISK / among, runs - 1) * sqrt(spread / runs)
    return Figure(round(mean, 4), round(margin, 4))


def of_values(values: Sequence[float], *, among: int = 1) -> Figure:
    return of_mean(fmean(values), variance(values), len(values), among=among)


def certain(happened: bool) -> Chance:
    return Chance(float(happened), float(happened), float(happened))


def of_runs(hits: int, runs: int) -> Chance:
    """Return the chance that independent runs show, with Wilson's interval."""
    return _wilson(hits / runs, runs)


def of_chunks(hits: Sequence[int], runs: Sequence[int], samples: int) -> Chance:
    """The runs of a chunk share their games, so only the chunks are independent.

    How much they differ says how many independent runs they are worth (Korn and Graubard, 1998).
    Where they all agree, that is taken to be `samples`, the times that each game was played.
    """
    total, chunks = sum(runs), len(runs)
    chance = sum(hits) / total
    # In whole numbers, so that no platform rounds it differently.
    squares = sum((hit * total - sum(hits) * run) ** 2 for hit, run in zip(hits, runs, strict=True))
    if not squares:
        return _wilson(chance, samples)
    spread = chunks / (chunks - 1) * squares / total**4
    t = round(critical_value(1 - _RISK, chunks - 1), 2)
    return _wilson(chance, min(total, chance * (1 - chance) / spread * (_Z / t) ** 2))


def _wilson(chance: float, runs: float) -> Chance:
    weight = _Z * _Z / runs
    middle = (chance + weight / 2) / (1 + weight)
    reach = sqrt(weight * (chance * (1 - chance) + weight / 4)) / (1 + weight)
    low, high = floor((middle - reach) * _STEPS), ceil((middle + reach) * _STEPS)
    return Chance(
        chance, min(chance, max(0, low) / _STEPS), max(chance, min(_STEPS, high) / _STEPS)
    )
