"""The tables that reads come from. Every row can be made again from the log."""

from django.db import models

from league.hosting import HostedLeague

ID = 200
"""The longest slug, stream id or reference to an event."""


class Projection(models.Model):
    # Every primary key below starts with the league, so it needs no index of its own.
    league = models.ForeignKey(HostedLeague, models.CASCADE, related_name="+", db_index=False)

    class Meta:
        abstract = True

    def __str__(self) -> str:
        return str(self.pk)


class LeagueRow(Projection):
    league = models.OneToOneField(HostedLeague, models.CASCADE, primary_key=True, related_name="+")
    name = models.TextField()
    rulebook = models.CharField(max_length=ID)
    revision = models.PositiveIntegerField()
    time_zone = models.TextField()
    public = models.BooleanField()
    predictable = models.BooleanField()
    divisions = models.JSONField()
    options = models.JSONField()
    next_options = models.JSONField()
    season = models.PositiveIntegerField()
    week = models.PositiveIntegerField()
    weeks = models.PositiveIntegerField()
    locked = models.BooleanField()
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


class GameRow(Projection):
    pk = models.CompositePrimaryKey("league", "game")
    game = models.CharField(max_length=ID)
    season = models.PositiveIntegerField()
    number = models.PositiveIntegerField()
    """Its place among the season's fixtures."""
    week = models.PositiveIntegerField()
    round = models.PositiveIntegerField()
    competition = models.TextField()
    division = models.PositiveIntegerField(null=True)
    home = models.CharField(max_length=ID)
    away = models.CharField(max_length=ID)
    date = models.DateField(null=True)
    stage = models.TextField()
    commitment = models.TextField(blank=True)
    score = models.JSONField(null=True)
    shootout = models.JSONField(null=True)
    reported = models.BooleanField()
    closed_by = models.PositiveIntegerField(null=True)
    """The event of the league's stream that holds the game's head hash."""

    class Meta:
        indexes = [models.Index(fields=["league", "season", "number"], name="calendar")]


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

    class Meta:
        indexes = [models.Index(fields=["league", "player"], name="careers")]


class EntryRow(Projection):
    entry = models.PositiveIntegerField()
    """Its number in the league's stream."""
    season = models.PositiveIntegerField()
    week = models.PositiveIntegerField()
    kind = models.TextField()
    reason = models.TextField()
    rule = models.TextField(blank=True)
    cause = models.CharField(max_length=ID)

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

    class Meta:
        indexes = [models.Index(fields=["league", "season", "entry"], name="absences")]


class PostingRow(EntryRow):
    """One side of an entry in the ledger. An entry's postings sum to 0."""

    pk = models.CompositePrimaryKey("league", "entry", "account")
    account = models.CharField(max_length=ID)
    """`club:SLUG`, or one of the league's own, such as `league:fines`."""
    amount = models.BigIntegerField()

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


class CompetitionRow(Projection):
    pk = models.CompositePrimaryKey("league", "season", "competition")
    season = models.PositiveIntegerField()
    competition = models.CharField(max_length=ID)
    number = models.PositiveIntegerField()
    """Its place in the season's programme."""
    state = models.JSONField()
    """A `rules.season.competitions.state.Competition`."""


class OccasionRow(Projection):
    """What sets a game apart. An ordinary league game has no row."""

    pk = models.CompositePrimaryKey("league", "season", "game")
    season = models.PositiveIntegerField()
    game = models.CharField(max_length=ID)
    phase = models.TextField(blank=True)
    neutral = models.BooleanField()
    overtime = models.BooleanField()


class BarRow(Projection):
    """The competition of a suspension that holds in only one."""

    pk = models.CompositePrimaryKey("league", "entry")
    entry = models.PositiveIntegerField()
    competition = models.CharField(max_length=ID)


class NationRow(Projection):
    pk = models.CompositePrimaryKey("league", "nation")
    nation = models.CharField(max_length=ID)
    run_by = models.CharField(max_length=ID, blank=True)
    """The club whose manager sends its orders now."""


class DatedRow(Projection):
    season = models.PositiveIntegerField()
    week = models.PositiveIntegerField()

    class Meta:
        abstract = True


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


class ChartsRow(Projection):
    """A set of charts that has been in force, under the digest by which games name it."""

    pk = models.CompositePrimaryKey("league", "digest")
    digest = models.CharField(max_length=64)
    texts = models.JSONField()


PROJECTIONS: tuple[type[Projection], ...] = (
    LeagueRow,
    MemberRow,
    ClubRow,
    PlayerRow,
    GameRow,
    OrdersRow,
    StandingRow,
    StatRow,
    AbsenceRow,
    PostingRow,
    RulingRow,
    ChartsRow,
    SealRow,
    SaleRow,
    TradeRow,
    FailureRow,
    MilestoneRow,
    HonourRow,
    CompetitionRow,
    OccasionRow,
    BarRow,
    NationRow,
)


class Snapshot(models.Model):
    """A league's state after event `seq`, so that a command need not fold the whole log."""

    league = models.OneToOneField(HostedLeague, models.CASCADE, primary_key=True, related_name="+")
    seq = models.PositiveIntegerField()
    shape = models.TextField()
    """A digest of the state's classes. A snapshot of another shape is not used."""
    state = models.BinaryField()

    def __str__(self) -> str:
        return f"{self.league_id}#{self.seq}"
