"""Figures from the first season of newly founded leagues. Run this module to print them."""

from collections import Counter
from statistics import mean

from rules.season.entries import Fined, Injured, Suspended
from rules.season.facts import FixturesSet, Pairing, TablePublished
from rules.season.office import Office
from rules.season.state import LEAGUE, game_id
from tests.rules.season.paper_league import PaperLeague

SEEDS = ("one", "two", "three", "four", "five")

CUP_DATES = {2: 18, 4: 18, 6: 18, 9: 8, 10: 8, 13: 4, 14: 4, 17: 2, 18: 2, 21: 1}
"""The midweek matches of a 36-club cup, by week: nine groups, two-legged rounds and a final."""


def mean_figures(measure):
    seasons = [measure(PaperLeague(sizes=(12, 12, 12), seed=seed)) for seed in SEEDS]
    return {figure: mean(season[figure] for season in seasons) for figure in seasons[0]}


def league_only(paper):
    season = paper.play_season()
    return _of_matches(season) | _of_tables(paper, season) | _of_clubs(paper)


def with_midweek_matches(paper):
    """Tire the squads as a cup would. Who meets whom does not matter to that."""
    league = paper.league
    clubs = list(league.clubs)
    ties = [(week, tie) for week, matches in CUP_DATES.items() for tie in range(matches)]
    pairings = tuple(
        Pairing(
            game=game_id(league.slug, 1, number),
            competition="midweek",
            week=week,
            round=0,
            home=clubs[2 * tie],
            away=clubs[2 * tie + 1],
        )
        for number, (week, tie) in enumerate(ties, start=len(league.season.fixtures) + 1)
    )
    Office(league, paper.clerk.table).note(
        FixturesSet(fixtures=pairings, weeks=league.season.weeks)
    )
    paper.play_season()
    return _of_clubs(paper)


def _of_matches(season):
    scores = [fixture.score for fixture in season.fixtures.values()]
    matches = len(scores)
    stats = Counter()
    for squad in season.tallies[LEAGUE].values():
        for tally in squad.values():
            stats.update(tally.stats)
    return {
        "goals a match": mean(map(sum, scores)),
        "shots a match, without penalties": (stats["shots"] - stats["penalties"]) / matches,
        "home wins %": 100 * mean(home > away for home, away in scores),
        "draws %": 100 * mean(home == away for home, away in scores),
        "goalless draws %": 100 * mean(score == (0, 0) for score in scores),
        "won by five or more %": 100 * mean(abs(home - away) >= 5 for home, away in scores),
        "bookings a match": stats["bookings"] / matches,
        "send-offs a match": stats["send_offs"] / matches,
        "penalties a match": stats["penalties"] / matches,
        "penalties scored %": 100 * stats["penalty_goals"] / stats["penalties"],
    }


def _of_tables(paper, season):
    champions = [table.rows[0].points for table in paper.noted(TablePublished) if table.final]
    weak = Counter(
        season.fixtures[fine.cause.partition("#")[0]].division
        for fine in paper.noted(Fined)
        if fine.rule == "2.10"
    )
    sides = 12 * 22
    return {
        "champions' points": mean(champions),
        "sides at the minimum NSL, division 1 %": 100 - 100 * weak[1] / sides,
        "sides at the minimum NSL, below it %": 100 - 100 * (weak[2] + weak[3]) / (2 * sides),
    }


def _of_clubs(paper):
    injuries, clubs = paper.noted(Injured), len(paper.league.clubs)
    return {
        "injuries a club": len(injuries) / clubs,
        "injuries with games out a club": sum(each.games > 0 for each in injuries) / clubs,
        "bans a club": len(paper.noted(Suspended)) / clubs,
    }


if __name__ == "__main__":
    for measure in (league_only, with_midweek_matches):
        rows = (f"  {figure:42}{value:6.2f}" for figure, value in mean_figures(measure).items())
        print(measure.__name__, *rows, sep="\n")  # noqa: T201
