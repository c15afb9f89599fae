"""A league with its people, clubs and players."""

from django.db import models

from league.hosting import HostedLeague
from league.projections.models.base import ID, Projection


class LeagueRow(Projection):
    league = models.OneToOneField(HostedLeague, models.CASCADE, primary_key=True, related_name="+")
    name = models.TextField()
    rulebook = models.CharField(max_length=ID)
    revision = models.PositiveIntegerField()
    time_zone = models.TextField()
    public = models.BooleanField()
    predictable = models.BooleanField()
    rehearsal = models.BooleanField()
    divisions = models.JSONField()
    options = models.JSONField()
    next_options = models.JSONField()
    season = models.PositiveIntegerField()
    week = models.PositiveIntegerField()
    weeks = models.PositiveIntegerField()
    locked = models.BooleanField()
    has_questions = models.BooleanField()
    """Whether any that its own steps asked is open."""
    turn = models.PositiveIntegerField()
    schedule = models.TextField(blank=True)
    play_early = models.BooleanField()
    uses_beacon = models.BooleanField()
    paused = models.TextField(blank=True)
    deadline = models.DateTimeField(null=True, db_index=True)
    beacon_round = models.TextField(blank=True)
    beacon_value = models.TextField(blank=True)


class MemberRow(Projection):
    pk = models.CompositePrimaryKey("league", "number")
    number = models.PositiveIntegerField()
    commissioner = models.BooleanField()
    auditor = models.BooleanField()
    club = models.CharField(max_length=ID, blank=True)
    books_open = models.BooleanField()


class ClubRow(Projection):
    pk = models.CompositePrimaryKey("league", "slug")
    slug = models.CharField(max_length=ID)
    number = models.PositiveIntegerField()
    name = models.TextField()
    kind = models.TextField()
    """`club`, `guest` or `nation`, or `former` for a club that has left."""
    division = models.PositiveIntegerField()
    balance = models.BigIntegerField()
    players = models.PositiveIntegerField()
    managed = models.BooleanField()
    counters = models.JSONField()


class PlayerRow(Projection):
    pk = models.CompositePrimaryKey("league", "number")
    number = models.PositiveIntegerField()
    club = models.CharField(max_length=ID, blank=True)
    """Blank once he has left the league."""
    name = models.TextField()
    position = models.TextField()
    card = models.JSONField()
    hidden = models.JSONField()
    counters = models.JSONField()
    disciplinary_points = models.PositiveIntegerField()
    injured_for = models.PositiveIntegerField()
    suspended_for = models.PositiveIntegerField()

    class Meta:
        indexes = [models.Index(fields=["league", "club"], name="squads")]


class NationRow(Projection):
    pk = models.CompositePrimaryKey("league", "nation")
    nation = models.CharField(max_length=ID)
    run_by = models.CharField(max_length=ID, blank=True)
    """The club whose manager sends its orders now."""


class ChartsRow(Projection):
    """A set of charts that has been in force, under the digest by which games name it."""

    pk = models.CompositePrimaryKey("league", "digest")
    digest = models.CharField(max_length=64)
    texts = models.JSONField()


class Snapshot(models.Model):
    """A league's state after event `seq`, so that a command need not fold the whole log."""

    league = models.OneToOneField(HostedLeague, models.CASCADE, primary_key=True, related_name="+")
    seq = models.PositiveIntegerField()
    shape = models.TextField()
    """A digest of the state's classes. A snapshot of another shape is not used."""
    checksum = models.BigIntegerField()
    """Of `state`. By this, a copy that is kept in memory knows that it has been replaced."""
    state = models.BinaryField()

    def __str__(self) -> str:
        return f"{self.league_id}#{self.seq}"
