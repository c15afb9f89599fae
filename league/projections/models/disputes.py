"""Disputes, and what was said in them."""

from django.db import models

from league.projections.models.base import ID, DatedRow, Projection


class DisputeRow(DatedRow):
    pk = models.CompositePrimaryKey("league", "number")
    number = models.PositiveIntegerField()
    by = models.TextField()
    club = models.CharField(max_length=ID)
    subject = models.TextField()
    parties = models.JSONField()
    reason = models.TextField()
    audit = models.JSONField()
    status = models.TextField()
    closed_by = models.TextField(blank=True)
    grounds = models.TextField(blank=True)
    ruling = models.PositiveIntegerField(null=True)


class CommentRow(Projection):
    pk = models.CompositePrimaryKey("league", "dispute", "seq")
    dispute = models.PositiveIntegerField()
    seq = models.PositiveIntegerField()
    by = models.TextField()
    text = models.TextField()
