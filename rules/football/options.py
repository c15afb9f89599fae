"""The league options that alter a match. Each default is Commish's reading of the rulebook."""

from decimal import Decimal
from typing import Annotated, Literal

from msgspec import Meta, Struct

from rules.football.units import Span

_BONUS = Span(0, 25, places=2)
_BONUS_A_LEVEL = Span(0, 2, places=2)


class MatchOptions(Struct, frozen=True, kw_only=True):
    home_bonus_percent: Annotated[
        Decimal,
        Meta(
            description="The percent of NSL that a player gains at home. "
            "Rule 18.1 says 0.3, but the example in rule 20 uses 3."
        ),
    ] = Decimal(3)
    boost_percent: Annotated[
        Decimal, Meta(description="The percent of NSL that a boost adds to each player.")
    ] = Decimal(5)
    physio_percent: Annotated[
        Decimal, Meta(description="The percent of NSL that each level of physio adds.")
    ] = Decimal("0.2")
    scout_percent: Annotated[
        Decimal, Meta(description="The percent of NSL that each level of scout adds.")
    ] = Decimal("0.25")
    penalty_roll: Annotated[
        int,
        Meta(
            ge=10,
            le=100,
            description="What a penalty or shoot-out kick is rolled out of, against the keeper's "
            "skill. Rule 21.1 says 25 and rule 16.1 says 30.",
        ),
    ] = 25
    aa_min_attackers: Annotated[
        int,
        Meta(
            ge=1,
            le=5,
            description="The fewest attackers with which a side may play All Out Attack. "
            "Rule 10.4 says 2 and rule 10.2 says 3.",
        ),
    ] = 2
    solid_marking: Annotated[
        Literal["to", "by"],
        Meta(
            description="Whether Solid Marking cuts shots to, or by, a quarter for the opponents "
            "and a third for its own side (rule 11.12)."
        ),
    ] = "to"
    open_game_limit: Annotated[
        Annotated[int, Meta(ge=0, le=100)] | None,
        Meta(
            description="A house rule against huge scores. When both sides earn more shots than "
            "this, each loses the same number, until the side with fewer has this many."
        ),
    ] = None
    red_needs_booking: Annotated[
        bool,
        Meta(description="Whether only a player who is booked can be sent off (rule 17.2)."),
    ] = False

    def __post_init__(self) -> None:
        for name, percent, span in (
            ("home", self.home_bonus_percent, _BONUS),
            ("boost's", self.boost_percent, _BONUS),
            ("physio's", self.physio_percent, _BONUS_A_LEVEL),
            ("scout's", self.scout_percent, _BONUS_A_LEVEL),
        ):
            if percent not in span:
                raise ValueError(f"The {name} bonus must be {span}.")
