"""Careers: a player's NSL at every age, settled when he is created (rules 7.3, 8.2 and 23.6)."""

from decimal import Decimal
from typing import Self

from msgspec import Struct

from rules.core.table import Table
from rules.football.positions import POSITIONS, Position
from rules.football.units import half_up

RULE = "H9"
AGES = range(18, 39)

# NSL is in hundredths here.
_QUARTER = 25
_LEAST = 100
_ORDINARY_MOST = 1000
_FREAK_BONUS = 250

_FAREWELL_BONUS = Decimal("1.5")

_USUAL_PEAK_AGE = dict.fromkeys(POSITIONS, 27) | {"W": 25, "WH": 26, "AM": 26, "AS": 28, "CF": 28}
_DECLINE = (
    dict.fromkeys(POSITIONS, 4)
    | dict.fromkeys(("GK", "DS", "AS", "CM"), 3)
    | dict.fromkeys(("FB", "WH", "W", "S"), 5)
)


class Career(Struct, frozen=True, kw_only=True):
    freak: bool
    curve: tuple[Decimal, ...]
    """His NSL at each of `AGES`."""

    def nsl_at(self, age: int) -> Decimal:
        return self.curve[_year(age)]

    def through(self, age: int, nsl: Decimal, position: Position) -> Self:
        """Return a career of the same shape, scaled so that he has this NSL at this age."""
        hundredths = int(nsl * 100)
        freak = self.freak or nsl * 100 > _ORDINARY_MOST
        most = max(_most(position, freak=freak), hundredths)
        rolled = [int(each * 100) for each in self.curve]
        now = rolled[_year(age)]
        curve = [_graded(min(each * hundredths, most * now), now) for each in rolled]
        curve[_year(age)] = nsl
        return type(self)(freak=freak, curve=tuple(curve))


def roll_founding_peak(table: Table, lowest: Decimal, *, who: int) -> int:
    return int(lowest * 100) + _QUARTER * (table.roll("peak", sides=6, who=who, rule=RULE) - 1)


def roll_peak(table: Table, bonus: Decimal = Decimal(0), *, who: int) -> int:
    """Roll the peak of a player who is in no founding squad."""
    dice = sum(table.roll("peak", sides=9, who=who, rule=RULE) for _ in range(2))
    return min(600 + _QUARTER * (dice - 2) + int(bonus * 100), _ORDINARY_MOST)


def roll_career(
    table: Table, position: Position, peak: int, *, freak_one_in: int, who: int
) -> Career:
    """He rises to his peak quickly at first, then falls away slowly at first."""
    freak = table.roll("freak", sides=freak_one_in, who=who, at_most=1, rule="23.6") == 1
    peak = min(peak + _FREAK_BONUS * freak, _most(position, freak=freak))
    spread = 4 if position == "S" else 2
    swing = table.roll("peak_age", sides=2 * spread + 1, who=who, rule=RULE) - spread - 1
    peak_age = _USUAL_PEAK_AGE[position] + swing
    start_percent = 35 + 5 * table.roll("start", sides=5, who=who, rule=RULE)

    whole = 100 * (peak_age - AGES.start) ** 2
    rise = (
        _graded(peak * (whole - (100 - start_percent) * (peak_age - age) ** 2), whole)
        for age in range(AGES.start, peak_age)
    )
    fall = (
        _graded(peak - _DECLINE[position] * (age - peak_age) ** 2)
        for age in range(peak_age, AGES.stop)
    )
    return Career(freak=freak, curve=(*rise, *fall))


def nsl_on_curve(curve: str, age: int) -> Decimal:
    """Read the curve that is kept among a player's hidden ratings."""
    return Decimal(curve.split()[_year(age)])


def last_season_nsl(nsl: Decimal, position: Position) -> Decimal:
    """Return the NSL of a player who has decided to retire (rule 8.4)."""
    most = Decimal(_most(position, freak=True)) / 100
    return max(nsl, min(nsl + _FAREWELL_BONUS, most))


def _most(position: Position, *, freak: bool) -> int:
    return _ORDINARY_MOST + _FREAK_BONUS * (freak and position != "GK")


def _graded(hundredths: int, divisor: int = 1) -> Decimal:
    """Return `hundredths / divisor` as an NSL, to the nearest quarter."""
    quarters = half_up(max(hundredths, _LEAST * divisor), _QUARTER * divisor)
    return Decimal(quarters) / 4


def _year(age: int) -> int:
    """An imported player who is off the curve counts as being at its nearer end."""
    return min(max(age, AGES[0]), AGES[-1]) - AGES.start
