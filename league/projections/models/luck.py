"""The sums that luck reports are made from."""

from django.db import models

from league.projections.models.base import ID, Projection


class LuckSums(Projection):
    """A finished game's `games.luck.summary.Summary`. The first report to need it makes it."""

    pk = models.CompositePrimaryKey("league", "game")
    game = models.CharField(max_length=ID)
    season = models.PositiveIntegerField()
    summary = models.BinaryField()
