"""A season's record, real or replayed, and the figures by which the two are compared."""

from collections import Counter, defaultdict
from heapq import nlargest
from operator import itemgetter
from statistics import correlation, fmean, pstdev

REGULAR_GAMES = 40
LEADERS = 20


class Record:
    """Counts for the league, for each team by name, and for each skater by his row in the files."""

    def __init__(self):
        self.league = Counter()
        self.teams = defaultdict(Counter)
        self.skaters = defaultdict(Counter)

    def add(self, other):
        self.league.update(other.league)
        for name, counts in other.teams.items():
            self.teams[name].update(counts)
        for row, counts in other.skaters.items():
            self.skaters[row].update(counts)


def figures(record, real):
    """Return a record's figures by name. One that it has no counts for is left out."""
    return _league_figures(record.league) | _team_figures(record, real) | _stars(record, real)


def _league_figures(league):
    """`games` counts each game once for each team."""
    ratios = {
        "Goals": ("goals", "games", 1),
        "Shots on goal": ("shots", "games", 1),
        "Save percentage": ("saves", "shots_against", 100),
        "Assists for each goal": ("assists", "goals", 1),
        "Penalty minutes": ("penalty_minutes", "games", 1),
        "Power plays": ("power_plays", "games", 1),
        "Power-play percentage": ("power_play_goals", "power_plays", 100),
        "Short-handed goals": ("short_handed_goals", "games", 1),
        "Defensemen's percentage of goals": ("defensemen_goals", "goals", 100),
        "Fights in a game": ("fights", "games", 1),
        "Home percentage of decided games": ("home_wins", "wins", 100),
        "Empty-net goals": ("empty_net_goals", "games", 1),
        "Percentage level after regulation": ("level", "games", 100),
        "Percentage level after overtime": ("still_level", "games", 100),
    }
    return {
        name: scale * league[part] / league[whole]
        for name, (part, whole, scale) in ratios.items()
        if part in league and league[whole]
    }


def _team_figures(record, real):
    def a_game(of, count):
        return [of.teams[name][count] / of.teams[name]["games"] for name in real.teams]

    return {
        "Teams' goal difference, correlation": correlation(
            a_game(record, "goal_difference"), a_game(real, "goal_difference")
        ),
        "Spread of teams' goal difference": pstdev(a_game(record, "goal_difference")),
        "Spread of teams' shots": pstdev(a_game(record, "shots")),
        "Spread of teams' shots against": pstdev(a_game(record, "shots_against")),
    }


def _stars(record, real):
    """Only regulars are compared, with their counts scaled to the games that they really played."""
    regulars = [row for row, his in real.skaters.items() if his["games"] >= REGULAR_GAMES]

    def scaled(of, count):
        return [
            of.skaters[row][count] * real.skaters[row]["games"] / max(of.skaters[row]["games"], 1)
            for row in regulars
        ]

    def leaders(count):
        pairs = zip(scaled(real, count), scaled(record, count), strict=True)
        return fmean(his for _, his in nlargest(LEADERS, pairs, key=itemgetter(0)))

    return {
        f"Players' {count}, correlation": correlation(scaled(record, count), scaled(real, count))
        for count in ("goals", "assists")
    } | {f"The real top {LEADERS} in {count}": leaders(count) for count in ("shots", "goals")}
