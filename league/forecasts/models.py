"""The odds that a league's site has shown."""

from django.db import models

from league.hosting import HostedLeague


class PublishedForecast(models.Model):
    """It is no event and no read model: a rebuild leaves it alone, and an archive lacks it."""

    pk = models.CompositePrimaryKey("league", "season", "week")
    league = models.ForeignKey(HostedLeague, models.CASCADE, related_name="+", db_index=False)
    season = models.PositiveIntegerField()
    week = models.PositiveIntegerField()
    turn = models.PositiveIntegerField()
    events = models.PositiveIntegerField()
    """The league's turn, and the length of its stream, when the forecast began."""
    forecast = models.JSONField()

    def __str__(self) -> str:
        return f"odds of {self.league_id} before week {self.week} of season {self.season}"
