"""The four house files that the game reads, field for field. The files explain each number."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Annotated, Literal, TypeAlias, TypeVar

from msgspec import Meta, field

from rules.core.forms import Form
from rules.hockey.cards import Passing, Penalty, Percent
from rules.hockey.charts.shapes import Slot
from rules.hockey.orders import Attack

T = TypeVar("T")

Bands: TypeAlias = Annotated[
    tuple[tuple[Annotated[int, Meta(ge=-100, le=200)], T], ...], Meta(min_length=1)
]
"""Each result, after the highest roll that gives it."""
AnyBands: TypeAlias = Sequence[tuple[int, str]]

Face: TypeAlias = Annotated[int, Meta(ge=0, le=40)]
Shift: TypeAlias = Annotated[int, Meta(ge=-20, le=20)]
Thousandths: TypeAlias = Annotated[int, Meta(ge=0, le=1000)]
Positive: TypeAlias = Annotated[int, Meta(ge=1, le=1000)]

# A least length makes a table list every one of its keys.
Five: TypeAlias = tuple[T, T, T, T, T]
ByPenalty: TypeAlias = Annotated[dict[Penalty, T], Meta(min_length=5)]
BySlot: TypeAlias = Annotated[dict[Slot, T], Meta(min_length=5)]

if TYPE_CHECKING:
    # The game works these keys out as plain text. The files are held to the lists below.
    OpenIce: TypeAlias = str
    Advantage: TypeAlias = str
    Uneven: TypeAlias = str
    NotFiveASide: TypeAlias = str
    RolledPass: TypeAlias = str
else:
    OpenIce = Literal["4v4", "3v3"]
    Advantage = Literal["5v4", "4v3", "5v3"]
    Uneven = Literal[Advantage, "4v5", "3v4", "3v5"]
    NotFiveASide = Literal[OpenIce, Uneven]
    RolledPass = Literal["b", "g", "h"]
ByAdvantage: TypeAlias = Annotated[dict[Advantage, Face], Meta(min_length=3)]

Reading: TypeAlias = Literal[
    "breakout", "foul", "challenge", "pass_b", "pass_g", "pass_h", "pass_j", "pass_k", "pass_l",
    "outside", "outside_only", "contested", "inside", "loose", "breakaway", "giveaway_breakaway",
    "turnover", "giveaway",
]  # fmt: skip
"""What an action card can say."""


class ActionCard(Form, frozen=True, kw_only=True):
    n: int
    even: Reading
    pp: Reading
    sh: Reading
    open: Reading | None = None
    tight: Reading | None = None


class Deck(Form, frozen=True):
    cards: tuple[ActionCard, ...]


class Range(Form, frozen=True):
    on_net: Annotated[int, Meta(ge=0, le=200)]
    goal: Thousandths


class Modifiers(Form, frozen=True):
    cover: Five[Annotated[int, Meta(ge=-200, le=200)]]
    venue_home: Positive
    venue_away: Positive
    open_ice: Annotated[dict[OpenIce, Positive], Meta(min_length=2)]
    plus_percent: Annotated[int, Meta(ge=100, le=1000)]
    goal_cap: Positive


class AfterShot(Form, frozen=True):
    miss: Bands[Literal["deflection", "loose", "faceoff", "defenders"]]
    save: Bands[Literal["faceoff", "rebound", "loose", "defenders", "goalie_pass", "scrum"]]


class Shootout(Form, frozen=True):
    goal: Thousandths
    rounds: Annotated[int, Meta(ge=1, le=18)]


class Shots(Form, frozen=True):
    outside: Range
    inside: Range
    close: Range
    modifiers: Modifiers
    tables: AfterShot
    shootout: Shootout


class Serious(Form, frozen=True):
    table: Bands[Literal["misconduct", "major", "gross_misconduct", "match"]]


class Scrum(Form, frozen=True):
    table: Bands[Literal["defender", "attacker", "goalie", "nothing"]]


class Foul(Form, frozen=True):
    table: Bands[Literal["defender", "attacker"]]


class Penalties(Form, frozen=True):
    call: ByPenalty[Percent]
    kind: ByPenalty[
        Bands[
            Literal["minor", "double_minor", "bench_minor", "matching_minors", "fight", "serious"]
        ]
    ]
    serious: Serious
    double_line: ByPenalty[Face]
    scrum: Scrum
    foul: Foul
    weight: ByPenalty[Positive]


class Faceoff(Form, frozen=True):
    draw: Bands[Literal["visitors", "loose", "home"]]
    power_play: Annotated[int, Meta(ge=0, le=20)]
    attack: Bands[Literal["card", "outside", "contested"]]


class Challenge(Form, frozen=True):
    stop: Five[Face]


class CardPass(Form, frozen=True):
    complete: Annotated[dict[RolledPass, Face], Meta(min_length=3)]
    failed: Bands[Literal["turnover", "loose", "giveaway"]]


class Penetration(Form, frozen=True):
    bonus: Annotated[dict[Uneven, Shift], Meta(min_length=6)]
    rare: Bands[Literal["hooked", "inside"]]


class Rush(Form, frozen=True):
    need: tuple[Face, Face, Face, Face, Face, Face]
    kind: Bands[Literal["clean", "two_on_one", "three_on_two"]]
    two_on_one: Face
    three_on_two: Face
    pass_at: Face
    failed: Bands[Literal["faceoff", "defenders"]]
    penalty_shot: Face


class GoalRare(Form, frozen=True):
    trigger: Face
    table: Bands[Literal["post", "crossbar", "kicked_in", "goal"]]


class Pass(Form, frozen=True):
    complete: Annotated[dict[Passing, Face], Meta(min_length=4)]
    bonus: Annotated[dict[NotFiveASide, Shift], Meta(min_length=8)]
    discount: Shift
    loose_band: Face
    open_man: ByAdvantage


class Timing(Form, frozen=True):
    minor: Positive
    major: Positive
    misconduct: Positive


class Opponent(Form, frozen=True):
    open: ByAdvantage
    weights: BySlot[BySlot[Positive]]


class Intimidation(Form, frozen=True):
    high: Bands[Literal["fails", "takes_penalty_check", "fails_penalty_check"]]


class Rebound(Form, frozen=True):
    crash: Face
    crash_table: Bands[Literal["contest", "skater_injury", "goalie_attack"]]
    automatic: ByAdvantage


class Breakout(Form, frozen=True):
    table: Bands[Literal["giveaway", "turnover", "offside", "outside_only", "outside", "contested"]]


_Kill: TypeAlias = Bands[Literal["intercepted", "cleared", "carried", "killed", "breakaway"]]


class Kill(Form, frozen=True):
    ice: _Kill
    pulled_goalie_shift: Shift
    skate: _Kill
    play: _Kill


class GoaliePass(Form, frozen=True):
    number: Shift


class OrderNumbers(Form, frozen=True):
    attack: Annotated[dict[Attack, Face], Meta(min_length=3)]
    weak_aim: Shift
    late_from_card: Annotated[int, Meta(ge=1, le=30)]


class Tendency(Form, frozen=True):
    penetrate: Five[Face]
    passing: Five[Face] = field(name="pass")


class Limits(Form, frozen=True):
    steps_per_card: Annotated[int, Meta(ge=5, le=200)]


class StandIns(Form, frozen=True, kw_only=True):
    faceoff: Faceoff
    challenge: Challenge
    card_pass: CardPass
    penetration: Penetration
    rush: Rush
    goal_rare: GoalRare
    passing: Pass = field(name="pass")
    timing: Timing
    opponent: Opponent
    intimidation: Intimidation
    rebound: Rebound
    breakout: Breakout
    kill: Kill
    goalie_pass: GoaliePass
    orders: OrderNumbers
    tendency: Tendency
    limits: Limits
