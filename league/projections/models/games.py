"""Games, their orders, and the tables and statistics that come of them."""

from django.db import models

from league.projections.models.base import ID, Projection

NOT_A_BOARD = models.Q(seats__isnull=True)
"""The rows of `GameRow` that are games between two sides."""


class GameRow(Projection):
    """A fixture, which may be a board, or else one of the games that were played at a board."""

    pk = models.CompositePrimaryKey("league", "game")
    game = models.CharField(max_length=ID)
    season = models.PositiveIntegerField()
    number = models.PositiveIntegerField()
    """Its place among the season's fixtures."""
    week = models.PositiveIntegerField()
    round = models.PositiveIntegerField()
    competition = models.TextField()
    phase = models.TextField(blank=True)
    neutral = models.BooleanField()
    division = models.PositiveIntegerField(null=True)
    home = models.CharField(max_length=ID)
    away = models.CharField(max_length=ID)
    seats = models.JSONField(null=True)
    places = models.JSONField(null=True)
    """Only a board has these two, and its `score` is each seat's wins."""
    board = models.CharField(max_length=ID, blank=True)
    """The board that it was played at, whose stream holds it from `first` to `last`."""
    first = models.PositiveIntegerField(null=True)
    last = models.PositiveIntegerField(null=True)
    date = models.DateField(null=True)
    stage = models.TextField()
    commitment = models.TextField(blank=True)
    score = models.JSONField(null=True)
    overtime = models.BooleanField()
    shootout = models.JSONField(null=True)
    reported = models.BooleanField()
    closed_by = models.PositiveIntegerField(null=True)
    """The event of the league's stream that holds the game's head hash, even if it is void."""
    corrected = models.BooleanField()
    replays = models.CharField(max_length=ID, blank=True)
    replaced_by = models.CharField(max_length=ID, blank=True)

    class Meta:
        indexes = [models.Index(fields=["league", "season", "number"], name="calendar")]

    @property
    def clubs(self) -> list[str]:
        return self.seats or [self.home, self.away]

    @property
    def stream(self) -> str:
        return self.board or self.game

    def holds(self, seq: int) -> bool:
        """Whether that event of its stream is part of it."""
        return self.first is None or self.last is None or self.first <= seq <= self.last


class OrdersRow(Projection):
    """The latest orders that a club sent for a game. Standing orders have `STANDING` for one."""

    pk = models.CompositePrimaryKey("league", "game", "club")
    game = models.CharField(max_length=ID)
    club = models.CharField(max_length=ID)
    standing = models.BooleanField()
    sealed_by = models.PositiveIntegerField()
    """The event that sealed them."""
    seal = models.TextField()
    by = models.TextField()
    at = models.TextField()
    salt = models.TextField(blank=True)
    text = models.TextField(blank=True)
    """Blank until they are revealed. Until then only the vault has them."""

    class Meta:
        indexes = [models.Index(fields=["league"], condition=models.Q(text=""), name="sealed")]


class StandingRow(Projection):
    pk = models.CompositePrimaryKey("league", "season", "division", "place")
    season = models.PositiveIntegerField()
    division = models.PositiveIntegerField()
    place = models.PositiveIntegerField()
    club = models.CharField(max_length=ID)
    played = models.PositiveIntegerField()
    won = models.PositiveIntegerField()
    drawn = models.PositiveIntegerField()
    lost = models.PositiveIntegerField()
    lost_in_overtime = models.PositiveIntegerField()
    overall = models.PositiveIntegerField(null=True)
    """Its place in the whole league, if the divisions are equal."""
    goals_for = models.PositiveIntegerField()
    goals_against = models.PositiveIntegerField()
    points = models.IntegerField()
    adjustment = models.IntegerField()
    decided_by = models.TextField(blank=True)
    final = models.BooleanField()
    reported = models.BooleanField(default=False)
    """Whether its season was played elsewhere, and has no games here."""
    former_division = models.TextField(blank=True)
    """Its division's name, if the league had given that up before it moved in."""


class StatRow(Projection):
    pk = models.CompositePrimaryKey("league", "season", "competition", "club", "player")
    season = models.PositiveIntegerField()
    competition = models.CharField(max_length=ID)
    club = models.CharField(max_length=ID)
    player = models.PositiveIntegerField()
    name = models.TextField()
    games = models.PositiveIntegerField()
    stats = models.JSONField()
    private = models.JSONField()
    reported = models.BooleanField(default=False)
    """Whether it comes from a past season that was played elsewhere. Season 0 is any of those."""

    class Meta:
        indexes = [models.Index(fields=["league", "player"], name="careers")]


class CompetitionRow(Projection):
    pk = models.CompositePrimaryKey("league", "season", "competition")
    season = models.PositiveIntegerField()
    competition = models.CharField(max_length=ID)
    number = models.PositiveIntegerField()
    """Its place in the season's programme."""
    state = models.JSONField()
    """A `rules.season.competitions.state.Competition`."""
