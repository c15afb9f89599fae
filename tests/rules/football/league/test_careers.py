from decimal import Decimal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules.core.dice import KeyedDice
from rules.core.live import ScratchTable
from rules.core.scripted import ScriptedTable
from rules.football.league.careers import roll_career, roll_founding_peak, roll_peak
from rules.football.positions import POSITIONS


def career(position, peak=800, *, freak=2, peak_age=3, start=3):
    table = ScriptedTable([("freak", freak), ("peak_age", peak_age), ("start", start)])
    return roll_career(table, position, peak, freak_one_in=120, who=1)


def at(career, *ages):
    return [str(career.nsl_at(age)) for age in ages]


def test_a_player_rises_from_his_start_to_his_peak_and_then_declines():
    # Half of 8 at 18. At 21, 8 - 4 * (6/9)^2 = 6.22. At 32, 8 - 0.04 * 25.
    assert at(career("CB"), 18, 21, 27, 32) == ["4", "6.25", "8", "7"]


@pytest.mark.parametrize(
    ("position", "age", "nsl"),
    [("GK", 37, "5"), ("AS", 38, "5"), ("W", 35, "3"), ("AM", 36, "4"), ("CF", 38, "4")],
)
def test_each_position_has_its_own_best_age_and_its_own_decline(position, age, nsl):
    assert at(career(position), age) == [nsl]


def test_a_striker_may_peak_four_years_early_or_late():
    assert at(career("S", peak_age=1), 33) == ["3"]
    assert at(career("S", peak_age=9), 31, 36) == ["8", "6.75"]


def test_a_value_midway_between_two_quarters_rounds_up():
    assert at(career("CB", 725), 18) == ["3.75"]


def test_nobody_declines_below_one():
    assert at(career("W", 600, peak_age=1), 38) == ["1"]


def test_a_freak_peaks_higher_unless_he_is_a_keeper():
    assert at(career("CB", 1000, freak=1), 27) == ["12.5"]
    assert at(career("GK", 900, freak=1), 27) == ["10"]
    assert at(career("CB", 1100), 27) == ["10"]


def test_peaks_go_up_in_quarters():
    assert roll_founding_peak(ScriptedTable([("peak", 6)]), Decimal("8.75"), who=1) == 1000
    assert roll_peak(ScriptedTable([("peak", 2), ("peak", 5)]), who=1) == 725


def test_a_fitted_career_keeps_its_shape():
    assert at(career("CB").through(27, Decimal(6), "CB"), 18, 27, 32) == ["3", "6", "5.25"]


def test_a_gifted_youth_stops_at_ten_and_anyone_above_ten_is_a_freak():
    assert at(career("CB").through(18, Decimal(9), "CB"), 18, 27) == ["9", "10"]
    assert career("CB").through(27, Decimal("10.1"), "CB").freak


@settings(derandomize=True, max_examples=60, deadline=None)
@given(
    st.sampled_from(POSITIONS),
    st.integers(15, 50),
    st.decimals(1, Decimal("12.5"), places=3),
    st.binary(min_size=32, max_size=32),
)
def test_a_fitted_career_has_the_given_nsl_at_the_given_age(position, age, nsl, key):
    table = ScratchTable(KeyedDice(key))
    rolled = roll_career(table, position, roll_peak(table, who=1), freak_one_in=3, who=1)

    fitted = rolled.through(age, nsl, position)

    assert fitted.nsl_at(age) == nsl
    assert all(1 <= each <= (Decimal("12.5") if fitted.freak else 10) for each in fitted.curve)
