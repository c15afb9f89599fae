"""Figures from the first season of newly founded leagues. Run this module to print them."""

from collections import Counter
from statistics import mean

from rules.football.competitions.names import CUP
from rules.season.entries import Fined, Injured, Suspended
from rules.season.facts import TablePublished
from rules.season.state import LEAGUE
from tests.rules.season.paper_league import PaperLeague

SEEDS = ("one", "two", "three", "four", "five")


def mean_figures():
    seasons = [_figures(PaperLeague(sizes=(12, 12, 12), seed=seed, cup=True)) for seed in SEEDS]
    return {figure: mean(season[figure] for season in seasons) for figure in seasons[0]}


def _figures(paper):
    season = paper.play_season()
    return _of_matches(season) | _of_tables(paper, season) | _of_clubs(paper)


def _totals(season, *competitions):
    stats = Counter()
    for competition in competitions:
        for squad in season.tallies[competition].values():
            for tally in squad.values():
                stats.update(tally.stats)
    return stats


def _of_matches(season):
    """Cards and penalties count the league and the cup. The rest count the league."""
    scores = [each.score for each in season.fixtures.values() if each.competition == LEAGUE]
    league, stats = _totals(season, LEAGUE), _totals(season, LEAGUE, CUP)
    matches = len(season.fixtures)
    return {
        "goals a match": mean(map(sum, scores)),
        "shots a match, without penalties": (league["shots"] - league["penalties"]) / len(scores),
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
    injuries, clubs = paper.noted(Injured), len(paper.league.member_clubs())
    return {
        "injuries a club": len(injuries) / clubs,
        "injuries with games out a club": sum(each.games > 0 for each in injuries) / clubs,
        "bans a club": len(paper.noted(Suspended)) / clubs,
    }


if __name__ == "__main__":
    for figure, value in mean_figures().items():
        print(f"{figure:42}{value:6.2f}")  # noqa: T201
