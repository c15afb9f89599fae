"""What people did that the rules and the dice would not have done by themselves."""

from django.db import models

from league.projections.models.base import ID, DatedRow


class InterventionRow(DatedRow):
    pk = models.CompositePrimaryKey("league", "seq", "by", "kind")
    seq = models.PositiveIntegerField()
    by = models.CharField(max_length=ID)
    kind = models.CharField(max_length=ID)
    deed = models.TextField()
    game = models.CharField(max_length=ID, blank=True)
    reason = models.TextField(blank=True)
    clubs = models.JSONField()
    authors_club = models.CharField(max_length=ID, blank=True)
    own = models.BooleanField()
