"""The events of the Z-chart."""

from django.db import models

from league.projections.models.base import DatedRow


class ZEventRow(DatedRow):
    pk = models.CompositePrimaryKey("league", "entry")
    entry = models.PositiveIntegerField()
    fact = models.JSONField()
    """As the log has it. All of it is public."""
    immune = models.JSONField()
    """The clubs that spent a token on it."""

    class Meta:
        indexes = [models.Index(fields=["league", "season", "entry"], name="z_events")]
