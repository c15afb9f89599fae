"""Players' cards. Ranges are checked when a card is read, as by `msgspec.convert`."""

from typing import Annotated, Literal, TypeAlias, get_args

from msgspec import Meta

from rules.core.forms import Form

Position: TypeAlias = Literal["C", "LW", "RW", "F", "D"]
"""F is a forward whose place is not known. Any forward can play any forward's slot."""
Group: TypeAlias = Literal["forward", "defenseman", "goalie"]
Passing: TypeAlias = Literal["0", "J", "K", "L"]
Penalty: TypeAlias = Literal["D", "C", "B", "A", "AA"]

PASSING: tuple[Passing, ...] = get_args(Passing)
"""Worst first."""
PENALTY: tuple[Penalty, ...] = get_args(Penalty)
"""Mildest first."""

ZeroToFour: TypeAlias = Annotated[int, Meta(ge=0, le=4)]
OneToFive: TypeAlias = Annotated[int, Meta(ge=1, le=5)]
Weight: TypeAlias = Annotated[int, Meta(ge=1, le=10_000)]
Percent: TypeAlias = Annotated[int, Meta(ge=0, le=100)]
Count: TypeAlias = Annotated[int, Meta(ge=0, le=1_000_000)]


class SkaterCard(Form, frozen=True, kw_only=True):
    position: Position
    offense: Annotated[int, Meta(ge=1, le=4)]
    defense: OneToFive
    pk_defense: OneToFive
    """His defense when his team has fewer skaters (rule 4.11)."""
    penetration: ZeroToFour
    pk_breakaway: ZeroToFour
    passing: Passing
    intimidation: Annotated[int, Meta(ge=1, le=15)]
    penalty: Penalty
    forecheck: OneToFive
    faceoff: ZeroToFour
    tendency: OneToFive
    shooting: Weight
    inside_shooting: Weight
    playmaking: Weight
    aim: Annotated[int, Meta(ge=-5, le=4)]
    finish: Annotated[int, Meta(ge=25, le=220)]
    """His chance of scoring, as a percentage of an average forward's."""
    assist_bar: Annotated[int, Meta(ge=1, le=10)]
    missed_percent: Percent = 0

    # These statistics only rank players for orders that are left out.
    toi: Annotated[int, Meta(ge=0, le=3600)] = 0
    """Seconds on the ice in an average game."""
    games: Count = 0
    goals: Count = 0
    assists: Count = 0
    power_play_goals: Count = 0

    @property
    def group(self) -> Group:
        return "defenseman" if self.position == "D" else "forward"


class GoalieCard(Form, frozen=True, kw_only=True):
    leak: Annotated[int, Meta(ge=70, le=140)]
    """The goals that he lets in, as a percentage of an average goalie's."""
    assist: Annotated[int, Meta(ge=0, le=20)]
    breakaway: Annotated[int, Meta(ge=0, le=20)]
    penalty: Penalty
    missed_percent: Percent = 0

    games: Count = 0
    minutes: Count = 0
    """In the whole season. With no orders, the goalie with more of them starts."""

    @property
    def group(self) -> Group:
        return "goalie"
