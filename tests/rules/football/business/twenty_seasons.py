"""Figures from twenty seasons of 36 clubs. Run this module to print them for several leagues."""

from collections import Counter
from decimal import Decimal
from statistics import mean, median

from rules.season.entries import Paid
from rules.season.state import LEAGUE
from tests.rules.season.paper_league import PaperLeague

SEEDS = ("one", "two", "three")
SEASONS = 20


def twenty_seasons(seed, **options):
    """Return each figure's values, season by season. Cash is counted after prizes."""
    paper = PaperLeague(sizes=(12, 12, 12), seed=seed, cups=True, **options)
    seasons = [_play_season(paper) for _ in range(SEASONS)]
    figures = {figure: [season[figure] for season in seasons] for figure in seasons[0]}
    cash = figures["median cash"]
    figures["median cash, season 20 over 10"] = [cash[19] / cash[9]]
    figures["write-offs"] = [sum(figures["write-offs"])]
    return figures


def _play_season(paper):
    season = paper.play_season()
    clubs = paper.league.member_clubs()
    matches = [each for each in season.fixtures.values() if each.competition == LEAGUE]
    top_sides = [
        sum(Decimal(each["nsl"]) for each in seat.sheet["starters"] if each["plays"] != "GK")
        for match in matches
        if match.division == 1
        for seat in paper.games[match.game][0].seats
    ]
    payments = paper.noted(Paid)
    figures = {
        "goals a match": mean(sum(match.score) for match in matches),
        "median cash": median(club.balance for club in clubs),
        "richest club": max(club.balance for club in clubs),
        "clubs in debt": mean(club.balance < 0 for club in clubs),
        "write-offs": Counter(each.account for each in payments)["write_offs"],
        "wages a club": -sum(each.amount for each in payments if each.account == "wages") / 36,
        "division 1 sides at the minimum NSL": mean(nsl >= 80 for nsl in top_sides),
        "division 1 outfield NSL": float(mean(top_sides)),
        "largest squad": max(len(club.squad) for club in clubs),
    }
    # Only the latest season is kept in memory.
    paper.games.clear()
    paper.clerk.table.events.clear()
    return figures


if __name__ == "__main__":
    for spends in (False, True):
        leagues = [twenty_seasons(seed, auto_spends=spends) for seed in SEEDS]
        for name in leagues[0]:
            values = [value for league in leagues for value in league[name]]
            print(f"auto_spends={spends}  {name}: {min(values):,.2f} to {max(values):,.2f}")  # noqa: T201
