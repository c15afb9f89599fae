"""Ways into the log, so that an explanation or a look at the past reads little of it."""

from django.db import models

from league.projections.models.base import ID, DatedRow, Projection


class LinkRow(Projection):
    """An event of the league's stream that must be found without knowing its number."""

    pk = models.CompositePrimaryKey("league", "seq")
    seq = models.PositiveIntegerField()
    type = models.TextField()
    subject = models.CharField(max_length=ID, blank=True)
    """The game of a result, the division of a table, or else the club."""
    cause = models.CharField(max_length=ID, blank=True)
    about = models.PositiveIntegerField(null=True)
    """The earlier entry that it acts on, as a cancellation does."""

    class Meta:
        indexes = [
            models.Index(fields=["league", "cause"], name="effects"),
            models.Index(
                fields=["league", "about"], condition=models.Q(about__isnull=False), name="sequels"
            ),
        ]


class WeekStartRow(DatedRow):
    pk = models.CompositePrimaryKey("league", "first")
    first = models.PositiveIntegerField()
    """The event that began the week."""


class CheckpointRow(Projection):
    """The league's state just after event `seq`, which opened a season."""

    pk = models.CompositePrimaryKey("league", "seq")
    seq = models.PositiveIntegerField()
    shape = models.TextField()
    """As a snapshot's."""
    state = models.BinaryField()
