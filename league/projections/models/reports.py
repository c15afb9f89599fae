"""Reports of games that were played elsewhere."""

from django.db import models

from league.projections.models.base import ID, DatedRow


class ReportRow(DatedRow):
    pk = models.CompositePrimaryKey("league", "number")
    number = models.PositiveIntegerField()
    game = models.CharField(max_length=ID)
    home = models.CharField(max_length=ID)
    away = models.CharField(max_length=ID)
    by = models.TextField()
    side = models.CharField(max_length=ID, blank=True)
    report = models.JSONField()
    status = models.TextField()
    answered_by = models.TextField(blank=True)
    own = models.BooleanField(default=False)
    reason = models.TextField(blank=True)

    class Meta:
        indexes = [models.Index(fields=["league", "season"], name="reports")]
