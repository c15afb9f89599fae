"""The weeks that have ended."""

from django.db import models

from league.projections.models.base import DatedRow


class WeekRow(DatedRow):
    pk = models.CompositePrimaryKey("league", "seq")
    seq = models.PositiveIntegerField()
    """The event that ended the week."""
    head = models.CharField(max_length=64)
    """The league's head hash after it."""
