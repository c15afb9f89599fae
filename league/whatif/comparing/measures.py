"""What is measured of a league's seasons, in any sport."""

from collections import Counter
from collections.abc import Iterable, Sequence
from statistics import fmean, pstdev
from typing import Literal, NamedTuple, TypeAlias

from rules.competition.standings import Result, Row
from rules.core.events import Event
from rules.core.words import words
from rules.season.entries import Fined, Injured, Suspended
from rules.season.facts import TablePublished
from rules.season.sport import Sport
from rules.season.state import LEAGUE, League

Unit: TypeAlias = Literal["number", "percent", "money"]
Figures: TypeAlias = dict[str, float]


class Measure(NamedTuple):
    name: str
    unit: Unit = "number"


def measures(sport: Sport) -> dict[str, Measure]:
    """Return those that mean something in a sport, by key, in the order shown."""
    found = {
        "goals": Measure("Goals a game"),
        "draws": Measure("Games drawn", "percent"),
        "overtime": Measure("Games that go to overtime", "percent"),
        "home_wins": Measure("Games won by the home side", "percent"),
        "home_margin": Measure("The home side's lead in goals, a game"),
        **{stat: Measure(f"{words(stat).capitalize()} a game") for stat in sport.stats.telling},
        "games_injured": Measure("Games lost to injury, a club a season"),
        "games_suspended": Measure("Games lost to bans, a club a season"),
        "fines": Measure("Fines, a club a season", "money"),
    }
    if sport.has_money:
        found |= {
            "cash": Measure("A club's cash at the end", "money"),
            "cash_gap": Measure("The gap from the richest club to the poorest", "money"),
            "in_debt": Measure("Clubs in debt at the end", "percent"),
        }
    found["spread"] = Measure("How far apart the clubs' shares of wins lie", "percent")
    if not sport.has_boards:
        found["lead"] = Measure("A champion's lead in points")
    return found


class Meter:
    """Watches a league's events, and is told as each of its seasons closes."""

    def __init__(self, sport: Sport) -> None:
        self._sport = sport
        self._sums = Counter[str]()
        self._tables: dict[int, Sequence[Row]] = {}
        self._spreads: list[float] = []
        self._leads: list[int] = []

    def see(self, seq: int, event: Event) -> None:
        match event:
            case Injured():
                self._sums["games_injured"] += event.games
            case Suspended():
                self._sums["games_suspended"] += event.games
            case Fined():
                self._sums["fines"] += event.amount
            case TablePublished():
                self._tables[event.division] = event.rows

    def end_season(self, league: League) -> None:
        """Games are those of the league itself. Injuries, bans and fines come from cups too."""
        season, sums = league.season, self._sums
        fixtures = (each for each in season.fixtures.values() if each.competition == LEAGUE)
        for result in (result for each in fixtures if each.was_played for result in each.results):
            sums.update(_counts(result))
        tallies = [it for club in season.tallies.get(LEAGUE, {}).values() for it in club.values()]
        for stat in self._sport.stats.telling:
            sums[stat] += sum(tally.stats.get(stat, 0) for tally in tallies)
        sums["clubs"] += len(league.member_clubs())
        for rows in (rows for rows in self._tables.values() if len(rows) > 1):
            self._spreads.append(spread(rows))
            self._leads.append(rows[0].points - rows[1].points)

    def figures(self, league: League) -> Figures:
        sums, cash = self._sums, [club.balance for club in league.member_clubs()]
        games, clubs = sums["games"] or 1, sums["clubs"]
        return {
            **{key: sums[key] / games for key in ("goals", "home_margin")},
            **{key: sums[key] / games for key in self._sport.stats.telling},
            **{key: 100 * sums[key] / games for key in ("draws", "overtime", "home_wins")},
            **{key: sums[key] / clubs for key in ("games_injured", "games_suspended", "fines")},
            "cash": fmean(cash),
            "cash_gap": max(cash) - min(cash),
            "in_debt": 100 * fmean(balance < 0 for balance in cash),
            "spread": fmean(self._spreads or [0]),
            "lead": fmean(self._leads or [0]),
        }


def spread(rows: Iterable[Row]) -> float:
    """Return the standard deviation of the clubs' percentages of wins. A draw is half a win."""
    return pstdev([100 * (it.won + it.drawn / 2) / it.played for it in rows if it.played] or [0])


def _counts(result: Result) -> dict[str, int]:
    return {
        "games": 1,
        "goals": result.home_goals + result.away_goals,
        "draws": result.winner is None,
        "overtime": bool(result.overtime or result.shootout),
        "home_wins": result.winner == result.home,
        "home_margin": result.home_goals - result.away_goals,
    }
