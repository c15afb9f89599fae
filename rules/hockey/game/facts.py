"""What a game puts on record. It is all public, and the box score needs nothing else.

A `clock` is the seconds gone in the period.
"""

from typing import Literal, TypeAlias

from rules.core.events import ClubId, Fact, PlayerId
from rules.core.visibility import Audience, Public, Record

ShotKind: TypeAlias = Literal["outside", "inside", "close", "deflection", "skate", "penalty_shot"]
ShotResult: TypeAlias = Literal["missed", "saved", "post", "crossbar", "kicked_in", "waved_off"]
Strength: TypeAlias = Literal["even", "power_play", "short_handed"]
Timed: TypeAlias = Literal["minor", "bench_minor", "instigator", "major", "fighting", "misconduct"]
Ejection: TypeAlias = Literal["game_misconduct", "gross_misconduct", "match"]


class GameFact(Fact, frozen=True, kw_only=True):
    audience = Audience.PUBLIC


class TeamFact(GameFact, frozen=True, kw_only=True):
    club: Public[ClubId]


class Listed(Record, frozen=True, kw_only=True):
    player: Public[PlayerId]
    name: Public[str]


class TeamDressed(TeamFact, tag="team_dressed", frozen=True, kw_only=True):
    """The home side's comes first."""

    skaters: Public[tuple[Listed, ...]]
    goalies: Public[tuple[Listed, ...]]


class PeriodStarted(GameFact, tag="period_started", frozen=True, kw_only=True):
    period: Public[int]


class PeriodEnded(GameFact, tag="period_ended", frozen=True, kw_only=True):
    period: Public[int]
    clock: Public[int]


class LinesChanged(TeamFact, tag="lines_changed", frozen=True, kw_only=True):
    clock: Public[int]
    """When their ice time starts: with this card, or with the next if they come on during one."""
    skaters: Public[tuple[PlayerId, ...]]
    """In slot order. A sixth is the extra attacker."""
    goalie: Public[PlayerId]
    empty_net: Public[bool] = False
    """Whether that goalie is on the bench for an extra attacker."""


class CardPlayed(TeamFact, tag="card_played", frozen=True, kw_only=True):
    count: Public[int]
    """Its place in the period."""
    card: Public[int]
    column: Public[str]
    reading: Public[str]


class CardKilled(TeamFact, tag="card_killed", frozen=True, kw_only=True):
    count: Public[int]


class FaceoffTaken(GameFact, tag="faceoff_taken", frozen=True, kw_only=True):
    cause: Public[str]
    end: Public[ClubId | None] = None
    """None in the neutral zone."""
    takers: Public[tuple[PlayerId, PlayerId]]
    winner: Public[PlayerId | None] = None


class PuckRaced(GameFact, tag="puck_raced", frozen=True, kw_only=True):
    """One or two skaters go for a loose puck, and their ratings settle it."""

    racers: Public[tuple[PlayerId, ...]]
    totals: Public[tuple[int, ...]]
    """Of the ratings that were compared last."""
    winner: Public[PlayerId | None] = None


class PuckDumped(TeamFact, tag="puck_dumped", frozen=True, kw_only=True):
    player: Public[PlayerId]
    first_man: Public[PlayerId]
    defenseman: Public[PlayerId]


class ShotTaken(TeamFact, tag="shot_taken", frozen=True, kw_only=True):
    """A shot that did not score. Only one that is saved is a shot on goal."""

    player: Public[PlayerId]
    kind: Public[ShotKind]
    result: Public[ShotResult]


class GoalScored(TeamFact, tag="goal_scored", frozen=True, kw_only=True):
    period: Public[int]
    clock: Public[int]
    player: Public[PlayerId]
    assists: Public[tuple[PlayerId, ...]] = ()
    kind: Public[ShotKind]
    strength: Public[Strength] = "even"
    empty_net: Public[bool] = False


class GoalReviewed(TeamFact, tag="goal_reviewed", frozen=True, kw_only=True):
    """The club has put the puck in the net. A goal that does not stand counts as a save."""

    stands: Public[bool]


class PenaltyDelayed(TeamFact, tag="penalty_delayed", frozen=True, kw_only=True):
    """The club has a penalty coming, once it touches the puck."""


class PenaltyWiped(TeamFact, tag="penalty_wiped", frozen=True, kw_only=True):
    """A goal has ended a minor, or cancelled a delayed one."""

    player: Public[PlayerId]
    delayed: Public[bool] = False


class PenaltyCalled(TeamFact, tag="penalty_called", frozen=True, kw_only=True):
    period: Public[int]
    clock: Public[int]
    player: Public[PlayerId]
    """He only serves a bench minor: its minutes are the team's."""
    kind: Public[Timed | Ejection]
    minutes: Public[int]
    offense: Public[str] = ""
    costs_a_man: Public[bool] = False


class PenaltyServed(TeamFact, tag="penalty_served", frozen=True, kw_only=True):
    """The first of the penalties that a player had still to serve has run its time."""

    clock: Public[int]
    player: Public[PlayerId]


class PowerPlayStarted(TeamFact, tag="power_play_started", frozen=True, kw_only=True):
    pass


class FightFought(GameFact, tag="fight_fought", frozen=True, kw_only=True):
    fighters: Public[tuple[PlayerId, PlayerId]]
    totals: Public[tuple[int, int]]


class BenchesCleared(GameFact, tag="benches_cleared", frozen=True, kw_only=True):
    pass


class PlayerInjured(TeamFact, tag="player_injured", frozen=True, kw_only=True):
    player: Public[PlayerId]
    games_out: Public[int | None]
    """After this one. None if he will be back next period."""


class PlayerSuspended(TeamFact, tag="player_suspended", frozen=True, kw_only=True):
    player: Public[PlayerId]
    games_out: Public[int]


class ShootoutTried(TeamFact, tag="shootout_tried", frozen=True, kw_only=True):
    player: Public[PlayerId]
    goalie: Public[PlayerId]
    scored: Public[bool]


class ShootoutWon(TeamFact, tag="shootout_won", frozen=True, kw_only=True):
    pass


class GameForfeited(TeamFact, tag="game_forfeited", frozen=True, kw_only=True):
    """The club has too few skaters left to go on."""


class TeamTotalled(TeamFact, tag="team_totalled", frozen=True, kw_only=True):
    """A team's part of the box score, added up from the facts before it."""

    goals: Public[tuple[int, ...]]
    """By period, as are the shots."""
    shots: Public[tuple[int, ...]]
    power_plays: Public[int]
    power_play_goals: Public[int]
    penalty_minutes: Public[int]


GAME_FACTS = (
    TeamDressed,
    PeriodStarted,
    PeriodEnded,
    LinesChanged,
    CardPlayed,
    CardKilled,
    FaceoffTaken,
    PuckRaced,
    PuckDumped,
    ShotTaken,
    GoalScored,
    GoalReviewed,
    PenaltyDelayed,
    PenaltyWiped,
    PenaltyCalled,
    PenaltyServed,
    PowerPlayStarted,
    FightFought,
    BenchesCleared,
    PlayerInjured,
    PlayerSuspended,
    ShootoutTried,
    ShootoutWon,
    GameForfeited,
    TeamTotalled,
)
