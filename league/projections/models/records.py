"""What the all-time records are made from."""

from django.db import models

from league.projections.models.base import ID, Projection


class RecordsRow(Projection):
    """Every season before the open one, added up."""

    pk = models.CompositePrimaryKey("league", "competition")
    competition = models.CharField(max_length=ID, blank=True)
    """Blank for all together."""
    open_season = models.PositiveIntegerField()
    sums = models.BinaryField()
    """A `league.projections.records.Sums`."""
