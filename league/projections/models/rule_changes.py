"""Changes to a league's rules."""

from django.db import models

from league.projections.models.base import DatedRow


class RuleChangeRow(DatedRow):
    pk = models.CompositePrimaryKey("league", "number")
    number = models.PositiveIntegerField()
    by = models.TextField()
    reason = models.TextField(blank=True)
    at_once = models.BooleanField()
    starts = models.PositiveIntegerField()
    """The first season that it holds in."""
    differences = models.JSONField()
    replaced = models.JSONField()
    """The names that a later change gave other values while this one waited."""
    status = models.TextField()
