"""How far an advance is to go."""

from msgspec import Struct
from msgspec.structs import replace

from league.projections.models import GameRow, LeagueRow
from league.projections.models.games import NOT_A_BOARD


class Goal(Struct, frozen=True, kw_only=True):
    """A place in the calendar. Making for one twice, or from two places at once, is harmless."""

    turn: int
    """The league must be past this turn,"""
    season: int = 0
    week: int = 0
    """and at this week or a later one. Weeks beyond a season's last carry into the next."""
    games_before: int
    counted_from: int = 0
    """The first season whose games `games_before` counts."""
    weeks: int = 1
    """About how far off it was at first."""
    stand_in: str | None = None
    """A commissioner who takes the default wherever the league would wait for a person."""

    def is_reached(self, league: LeagueRow) -> bool:
        return league.turn > self.turn and (league.season, league.week) >= (self.season, self.week)

    def weeks_left(self, league: LeagueRow) -> int:
        """An estimate, for a season to come may not be as long as this one."""
        return max(1, (self.season - league.season) * league.weeks + self.week - league.week)

    def carried(self, league: LeagueRow) -> "Goal":
        """Return the same goal by its own season, once the length of this one is certain."""
        if league.season == self.season and self.week > league.week >= league.weeks:
            return replace(self, season=self.season + 1, week=self.week - league.week)
        return self


def goal_of(
    league: LeagueRow, *, weeks: int = 0, seasons: int = 0, stand_in: str | None = None
) -> Goal:
    """Return the place so many weeks or seasons ahead, or with neither, just past this turn."""
    before = games_played(league.league_id, league.season)
    goal = Goal(
        turn=league.turn, games_before=before, counted_from=league.season, stand_in=stand_in
    )
    if seasons:
        goal = replace(goal, season=league.season + seasons, week=1)
    elif weeks:
        goal = replace(goal, season=league.season, week=league.week + weeks)
    return replace(goal, weeks=goal.weeks_left(league))


def games_played(slug: str, first_season: int) -> int:
    rows = GameRow.objects.filter(NOT_A_BOARD, league=slug, season__gte=first_season)
    return rows.filter(stage="played", reported=False).count()
