"""How a match differs by its competition: ground, morale, cards, boosts and the minimum NSL."""

from typing import cast

from rules.competition.brackets import FINAL
from rules.football.competitions.names import CUP
from rules.football.league.counters import MORALE
from rules.football.league.options import LeagueOptions, for_division
from rules.football.sheet import Morale, Occasion
from rules.season.competitions.state import GROUPS
from rules.season.counters import count
from rules.season.state import LEAGUE, Club, Fixture, League, Season

_UNDERDOGS_MORALE: Morale = 5


def occasion(season: Season, fixture: Fixture) -> Occasion:
    """The last match of a tie needs a winner, and knows of any first leg."""
    if fixture.phase in ("", GROUPS):
        return Occasion(neutral=fixture.neutral)
    games = season.competitions[fixture.competition].tie_of(fixture.phase, fixture.game).games
    first = season.fixtures[games[0]].result
    return Occasion(
        neutral=fixture.neutral,
        winner_needed=fixture.game == games[-1],
        first_leg=(first.goals(fixture.home), first.goals(fixture.away)) if first else None,
    )


def morale(league: League, fixture: Fixture, club: Club) -> Morale:
    """Last week counts only in the league. In the cup, the lower side is lifted (rule 4.7)."""
    if fixture.competition == LEAGUE:
        return cast(Morale, count(club, MORALE))
    lower = club.division > league.clubs[fixture.opponent(club.id)].division
    return _UNDERDOGS_MORALE if fixture.competition == CUP and lower else 0


def allows_extras(fixture: Fixture) -> bool:
    """Whether grudge cards and boosts may be played (rules 2.2, 4.7 and 5.8)."""
    return fixture.competition == LEAGUE or (fixture.competition == CUP and fixture.phase != FINAL)


def minimum_nsl(fixture: Fixture, club: Club, options: LeagueOptions) -> int:
    by_competition = {LEAGUE: options.min_nsl_league, CUP: options.min_nsl_cup}
    minimums = by_competition.get(fixture.competition)
    return for_division(minimums, club.division) if minimums else 0


def minimum_nsl_rule(fixture: Fixture) -> str:
    return "4.10" if fixture.competition == CUP else "2.10"
