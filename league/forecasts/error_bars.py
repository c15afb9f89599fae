"""How far a chance may be from what endless runs would give: a 95% interval."""

from collections.abc import Sequence
from math import ceil, floor, sqrt

from msgspec import Struct

_Z = 1.96
_T = 2.04
"""Student's t in place of `_Z`, for a spread that is measured on 32 chunks."""
_STEPS = 10_000


class Chance(Struct, frozen=True):
    """From 0 to 1, with its error bar. The three are equal only if the matter is settled."""

    chance: float
    low: float
    high: float

    @property
    def margin(self) -> float:
        return max(self.chance - self.low, self.high - self.chance)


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
    variance = chunks / (chunks - 1) * squares / total**4
    return _wilson(chance, min(total, chance * (1 - chance) / variance * (_Z / _T) ** 2))


def _wilson(chance: float, runs: float) -> Chance:
    weight = _Z * _Z / runs
    middle = (chance + weight / 2) / (1 + weight)
    reach = sqrt(weight * (chance * (1 - chance) + weight / 4)) / (1 + weight)
    low, high = floor((middle - reach) * _STEPS), ceil((middle + reach) * _STEPS)
    return Chance(
        chance, min(chance, max(0, low) / _STEPS), max(chance, min(_STEPS, high) / _STEPS)
    )
