"""Absences, the ledger, rulings and honours."""

from django.db import models

from league.projections.models.base import ID, Projection


class EntryRow(Projection):
    entry = models.PositiveIntegerField()
    """Its number in the league's stream."""
    season = models.PositiveIntegerField()
    week = models.PositiveIntegerField()
    kind = models.TextField()
    reason = models.TextField()
    rule = models.TextField(blank=True)
    cause = models.CharField(max_length=ID)
    cancelled_by = models.PositiveIntegerField(null=True)
    """The ruling that cancelled it, unless it has been restored."""

    class Meta:
        abstract = True


class AbsenceRow(EntryRow):
    """An injury or a suspension."""

    pk = models.CompositePrimaryKey("league", "entry")
    club = models.CharField(max_length=ID)
    player = models.PositiveIntegerField()
    name = models.TextField()
    games = models.PositiveIntegerField()
    games_left = models.PositiveIntegerField()
    competition = models.CharField(max_length=ID, blank=True)
    """The only one in which a ban holds, unless it is general."""

    class Meta:
        indexes = [models.Index(fields=["league", "season", "entry"], name="absences")]


class PostingRow(EntryRow):
    """One side of an entry in the ledger. An entry's postings sum to 0."""

    pk = models.CompositePrimaryKey("league", "entry", "account")
    account = models.CharField(max_length=ID)
    """`club:SLUG`, or one of the league's own, such as `league:fines`."""
    amount = models.BigIntegerField()
    corrects = models.PositiveIntegerField(null=True)
    """The entry that it cancels or restores."""

    class Meta:
        indexes = [
            models.Index(fields=["league", "account", "entry"], name="statements"),
            models.Index(fields=["league", "season", "entry"], name="postings"),
        ]


class RulingRow(Projection):
    pk = models.CompositePrimaryKey("league", "entry")
    entry = models.PositiveIntegerField()
    season = models.PositiveIntegerField()
    week = models.PositiveIntegerField()
    kind = models.TextField()
    by = models.TextField()
    reason = models.TextField()
    terms = models.JSONField()
    """Those that everyone may see."""
    origin = models.PositiveIntegerField()
    """Its own number, or for a reversal, that of the ruling which its chain began with."""
    reversed_by = models.PositiveIntegerField(null=True)
    stands = models.BooleanField()


class HonourRow(Projection):
    pk = models.CompositePrimaryKey("league", "entry")
    entry = models.PositiveIntegerField()
    season = models.PositiveIntegerField()
    kind = models.TextField()
    honour = models.TextField()
    name = models.TextField()
    club = models.CharField(max_length=ID)
    player = models.PositiveIntegerField(null=True)
    winner = models.TextField()
    citation = models.TextField(blank=True)
    prize = models.BigIntegerField()
    reported = models.BooleanField()
