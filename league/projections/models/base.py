"""What the read models have in common."""

from django.db import models

from league.hosting import HostedLeague

ID = 200
"""The longest slug, stream id or reference to an event."""


class Projection(models.Model):
    # Every primary key below starts with the league, so it needs no index of its own.
    league = models.ForeignKey(HostedLeague, models.CASCADE, related_name="+", db_index=False)

    class Meta:
        abstract = True

    def __str__(self) -> str:
        return str(self.pk)


class DatedRow(Projection):
    season = models.PositiveIntegerField()
    week = models.PositiveIntegerField()

    class Meta:
        abstract = True
