"""The weeks that have ended, and the tables that they left."""

from django.db import models

from league.projections.models.base import DatedRow


class WeekRow(DatedRow):
    pk = models.CompositePrimaryKey("league", "seq")
    seq = models.PositiveIntegerField()
    """The event that ended the week."""
    head = models.CharField(max_length=64)
    """The league's head hash after it."""


class PlacesRow(DatedRow):
    """The last table that a division published in a week."""

    pk = models.CompositePrimaryKey("league", "season", "week", "division")
    division = models.PositiveIntegerField()
    clubs = models.JSONField()
    """From the top down."""
    played = models.PositiveIntegerField()
    """Its clubs' games, added up."""
    zones = models.JSONField()
    """The last division's row has the whole league's, since they rest on every table."""
