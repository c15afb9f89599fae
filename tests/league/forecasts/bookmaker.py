"""Forecasts of paper leagues, and the ways in which they are judged."""

from collections import Counter, defaultdict
from math import hypot
from statistics import linear_regression
from typing import get_args

from league.batches.pool import play_all
from league.forecasts.endings import Fate
from league.forecasts.odds import Oddsmaker
from league.forecasts.planning import plan_forecast
from tests.rules.season.paper_league import PaperLeague

SHAPES = {
    "football": {"sizes": (4, 6), "promoted": 2, "play_offs": True, "cup": True},
    "hockey": {"sizes": (4,), "meetings": 2, "playoff_teams": 2, "series_wins": 2},
}


def plan_of(paper, **terms):
    return plan_forecast(paper.league, paper.clerk.sport, last=paper.clerk.table.last, **terms)


def forecast_of(paper, workers=1, **terms):
    plan = plan_of(paper, **terms)
    return Oddsmaker(plan, list(play_all(plan, workers))).forecast()


def odds_of(forecast):
    return {club.slug: club for club in forecast.clubs}


def chances(forecast):
    """Return every figure of a forecast, by club and by place or fate."""
    return {
        (club.slug, what): chance
        for club in forecast.clubs
        for what, chance in (
            *enumerate(club.places, 1),
            *((it, club.of(it)) for it in get_args(Fate)),
        )
        if chance
    }


def under_way(sport, seed, share):
    """Return a test league that has played that share of its league rounds."""
    paper = PaperLeague(sport=sport, seed=seed, **SHAPES[sport])
    weeks = paper.league.season.league_weeks
    paper.play_until(weeks[int(share * len(weeks))])
    return paper


def gaps(one, other):
    """Return how far apart each figure is, over the gap that the two error bars allow.

    Figures that both put beyond 1 in 100 are left out, as they would agree for nothing.
    """
    theirs, found = chances(other), []
    for key, ours in chances(one).items():
        lower, higher = sorted((ours, theirs[key]), key=lambda each: each.chance)
        if higher.chance >= 0.01 and lower.chance <= 0.99:
            allowed = hypot(lower.high - lower.chance, higher.chance - higher.low)
            found.append((higher.chance - lower.chance) / allowed)
    return found


def calibration(trials):
    """Group the figures of `(forecast, what happened)` by the nearest tenth.

    Return, for each tenth, how many there are, their mean chance and how often they came true.
    """
    groups = defaultdict(Counter)
    for forecast, seasons in trials:
        happened = chances(seasons)
        for key, given in chances(forecast).items():
            came_true = happened[key].chance
            groups[round(10 * given.chance)].update(n=1, given=given.chance, true=came_true)
    return {
        tenth: (group["n"], group["given"] / group["n"], group["true"] / group["n"])
        for tenth, group in sorted(groups.items())
    }


def slope(trials):
    """Return how much more often a thing came true for each point of chance that it was given."""
    given, came_true = [], []
    for forecast, seasons in trials:
        happened = chances(seasons)
        for key, figure in chances(forecast).items():
            given.append(figure.chance)
            came_true.append(happened[key].chance)
    return linear_regression(given, came_true).slope


def trial(number, *, runs, seasons, books):
    """Return a league's quick forecast, and its real futures, which have its hidden ratings."""
    paper = PaperLeague(sizes=(6,), seed=f"calibration {number}")
    paper.play_until(1 + 3 * (number % 3))
    futures = forecast_of(paper, runs=seasons, seed=f"truth {number}", full=True, books=True)
    return forecast_of(paper, runs=runs, seed=f"forecast {number}", books=books), futures
