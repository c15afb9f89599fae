"""Figures for docs/analysis/forecasts.md: `python -m tests.league.forecasts.measure [PART]...`."""

# ruff: noqa: T201

import sys
from statistics import mean

from tests.league.forecasts.bookmaker import (
    calibration,
    chances,
    forecast_of,
    gaps,
    trial,
    under_way,
)


def agreement(sport, leagues, full_runs):
    found, points = [], []
    for number in range(leagues):
        paper = under_way(sport, f"agreement {number}", 0.5)
        quick = forecast_of(paper, runs=1000, seed=f"quick {number}")
        full = forecast_of(paper, runs=full_runs, seed=f"full {number}", full=True)
        found += gaps(quick, full)
        theirs = chances(full)
        points += [abs(ours.chance - theirs[key].chance) for key, ours in chances(quick).items()]
        print(f"  Longest arms: {quick.margin:.1%} quick, {full.margin:.1%} full", flush=True)
    within = mean(gap <= 1 for gap in found)
    print(f"{sport}: {within:.1%} of {len(found)} agree. The widest gap is {max(points):.1%}.")


def calibrate(leagues, seasons, books):
    trials = (trial(number, runs=500, seasons=seasons, books=books) for number in range(leagues))
    for tenth, (figures, given, came_true) in calibration(trials).items():
        print(f"{10 * tenth:>3}%: {figures:>4} figures, given {given:.1%}, true {came_true:.1%}")


PARTS = {
    "agreement": lambda: agreement("football", 3, 400),
    "calibration": lambda: calibrate(48, 5, books=False),
}

if __name__ == "__main__":
    for name in sys.argv[1:] or PARTS:
        PARTS[name]()
