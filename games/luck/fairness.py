"""Testing whether dice are fair. `docs/analysis/luck.md` gives the method, and its power."""

from collections.abc import Iterator, Mapping, Sequence
from math import erfc, exp, expm1, lgamma, log, log1p, sqrt
from typing import Literal, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from games.luck.sums import TENTHS, Throws, favour
from rules.core.events import ClubId

ALARM_RATE = 0.01
"""The share of reports on fair dice that raise an alarm."""
LEAST_VARIANCE = 5
LEAST_PER_CELL = 5
"""With less than these, the normal and chi-square curves are poor guides, and no test is made."""

Test: TypeAlias = Literal["spread", "height", "faces", "favour"]


class Trial(Struct, frozen=True):
    """One test of one source's dice."""

    test: Test
    p: float
    """How often fair dice give something as odd, anywhere among the tests that were made."""
    die: int | None = None
    club: ClubId | None = None
    high: bool | None = None
    """Whether the rolls were too high, or too good for the club, and not the reverse."""

    @property
    def alarm(self) -> bool:
        return self.p < ALARM_RATE


def trials(sources: Mapping[str, Throws]) -> dict[str, list[Trial]]:
    """Test each source's dice. The tests share one `ALARM_RATE` between them."""
    made = {name: list(_trials(throws)) for name, throws in sources.items()}
    total = sum(map(len, made.values()))
    return {name: [_among(total, each) for each in own] for name, own in made.items()}


def chi_square_tail(statistic: float, freedom: int) -> float:
    """Return the chance of a chi-square as large as this, by its finite series."""
    if statistic <= 0:
        return 1
    half, odd = statistic / 2, freedom % 2
    powers = (step + odd / 2 for step in range(freedom // 2))
    series = sum(exp(power * log(half) - half - lgamma(power + 1)) for power in powers)
    return min(1, series + odd * erfc(sqrt(half)))


def _trials(throws: Throws) -> Iterator[Trial]:
    if throws.rolls >= LEAST_PER_CELL * TENTHS:
        yield Trial("spread", _evenness(throws.tenths))
        yield Trial("height", _tails(throws.height / sqrt(throws.rolls)), high=throws.height > 0)
    dice = [
        Trial("faces", _evenness(counts), die=sides)
        for sides, counts in sorted(throws.faces.items())
        if sum(counts) >= LEAST_PER_CELL * sides
    ]
    yield from (_oddest(each) for each in (dice, _favours(throws)) if each)


def _favours(throws: Throws) -> list[Trial]:
    """Test each club on all its rolls, and on those for goals alone."""
    found: dict[float, Trial] = {}
    for lines in (throws.lines, [line for line in throws.lines if line.prospect.scores]):
        # Two clubs that met only each other are one test, named for the one that gained.
        for club, count in sorted(favour(lines).items(), key=lambda each: each[1].deviations):
            if count.variance >= LEAST_VARIANCE:
                luck = count.deviations
                found[round(abs(luck), 9)] = Trial("favour", _tails(luck), club=club, high=luck > 0)
    return list(found.values())


def _oddest(candidates: Sequence[Trial]) -> Trial:
    return _among(len(candidates), min(candidates, key=lambda each: each.p))


def _among(tests: int, trial: Trial) -> Trial:
    """Šidák's allowance for its being one of so many tests."""
    return replace(trial, p=-expm1(tests * log1p(-trial.p))) if trial.p < 1 else trial


def _evenness(counts: Sequence[int]) -> float:
    each = sum(counts) / len(counts)
    return chi_square_tail(sum((count - each) ** 2 for count in counts) / each, len(counts) - 1)


def _tails(deviations: float) -> float:
    return erfc(abs(deviations) / sqrt(2))
