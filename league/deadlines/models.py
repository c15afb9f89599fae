"""What the server knows of its own running. None of it is in a league's log."""

from datetime import datetime

from django.db import models

from league.hosting import HostedLeague


class Pulse(models.Model):
    """When the web server, or the sweep, last showed that it was running."""

    name = models.CharField(primary_key=True, max_length=20)
    at = models.DateTimeField()
    patience = models.DurationField()
    """The longest silence that is no outage."""

    def __str__(self) -> str:
        return self.name

    def is_silent(self, now: datetime) -> bool:
        return now - self.at > self.patience


class Setback(models.Model):
    """An outage that took a deadline from a league's managers, until the sweep pauses for it."""

    league = models.OneToOneField(HostedLeague, models.CASCADE, primary_key=True, related_name="+")
    deadline = models.DateTimeField()
    since = models.DateTimeField()
    """When the outage began."""

    def __str__(self) -> str:
        return f"setback of {self.league_id}"


class Outage(models.Model):
    """A time in which managers could not answer questions, with the time to recover from it."""

    since = models.DateTimeField(primary_key=True)
    until = models.DateTimeField()

    def __str__(self) -> str:
        return f"outage since {self.since}"
