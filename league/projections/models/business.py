"""Club orders, sales, trades and careers."""

from django.db import models

from league.projections.models.base import ID, DatedRow


class SealRow(DatedRow):
    """Club orders or a ballot, as they arrived."""

    pk = models.CompositePrimaryKey("league", "sealed_by")
    sealed_by = models.PositiveIntegerField()
    subject = models.CharField(max_length=ID)
    club = models.CharField(max_length=ID)
    seal = models.CharField(max_length=ID)
    by = models.TextField()
    at = models.TextField()
    text = models.TextField(blank=True)
    """Blank until it is revealed, and for ever if it was replaced."""

    class Meta:
        indexes = [models.Index(fields=["league", "seal"], name="seals")]


class SaleRow(DatedRow):
    """A lot that was settled, with a buyer or without."""

    pk = models.CompositePrimaryKey("league", "entry")
    entry = models.PositiveIntegerField()
    lot = models.PositiveIntegerField()
    player = models.PositiveIntegerField()
    seller = models.CharField(max_length=ID, blank=True)
    reserve = models.BigIntegerField()
    buyer = models.CharField(max_length=ID, blank=True)
    price = models.BigIntegerField(null=True)
    reason = models.TextField(blank=True)


class TradeRow(DatedRow):
    """A trade that is no longer open, dated by its end."""

    pk = models.CompositePrimaryKey("league", "number")
    number = models.PositiveIntegerField()
    club = models.CharField(max_length=ID)
    partner = models.CharField(max_length=ID)
    gives = models.JSONField()
    takes = models.JSONField()
    agreed = models.BooleanField()
    status = models.TextField()
    reason = models.TextField(blank=True)


class FailureRow(DatedRow):
    """A bid that lost, or another club order that could not be carried out."""

    pk = models.CompositePrimaryKey("league", "entry")
    entry = models.PositiveIntegerField()
    club = models.CharField(max_length=ID)
    lot = models.PositiveIntegerField(null=True)
    amount = models.BigIntegerField(null=True)
    field = models.TextField(blank=True)
    reason = models.TextField()


class MilestoneRow(DatedRow):
    """A player joined the league, moved, was renamed or left."""

    pk = models.CompositePrimaryKey("league", "player", "entry")
    player = models.PositiveIntegerField()
    entry = models.PositiveIntegerField()
    kind = models.TextField()
    club = models.CharField(max_length=ID, blank=True)
    detail = models.TextField()

    class Meta:
        indexes = [models.Index(fields=["league", "kind", "entry"], name="milestones")]
