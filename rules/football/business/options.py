"""The options of a football league's money, market, careers and awards."""

from decimal import Decimal
from functools import lru_cache
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from rules.football.business.prize_chart import check_overrides
from rules.football.league.options import Count, Money
from rules.season.state import League

Age = Annotated[int, Meta(ge=19, le=60)]
SquadSize = Annotated[int, Meta(ge=11, le=100)]

_BY_DIVISION = "by division from the top. The last value serves for any further divisions."


class BusinessOptions(Struct, frozen=True, kw_only=True):
    economy: Annotated[
        bool,
        Meta(
            description="Whether there are gates, wages, assistants, prize money, a levy and a"
            " transfer list. Fines and boosts have options of their own."
        ),
    ] = True

    home_gate: Annotated[
        tuple[Money, ...], Meta(description=f"What a club takes at a home match, {_BY_DIVISION}")
    ] = (100_000, 85_000, 80_000)
    gate_per_place: Annotated[
        Money,
        Meta(description="What a league gate gains for each place, counted from the table's foot."),
    ] = 1_000
    cup_group_gate: Annotated[
        Money, Meta(description="What each club takes from a cup group match.")
    ] = 25_000
    cup_final_gate: Annotated[
        Money, Meta(description="What each club takes from the cup final.")
    ] = 100_000
    wage_rate: Annotated[
        Money, Meta(description="A player's wage for a league round is this times his NSL squared.")
    ] = 32
    least_wage: Annotated[Money, Meta(description="The lowest wage for a league round.")] = 500
    physio_cost: Annotated[
        Money, Meta(description="What each level of physio costs for a league round.")
    ] = 500
    scout_cost: Annotated[
        Money, Meta(description="What each level of scout costs for a league round.")
    ] = 600
    trainer_cost: Annotated[
        Money, Meta(description="What each level of trainer costs for a league round.")
    ] = 4_000
    top_physio: Annotated[
        int, Meta(ge=0, le=10, description="The highest level of physio that a club may hire.")
    ] = 10
    top_scout: Annotated[
        int, Meta(ge=0, le=10, description="The highest level of scout that a club may hire.")
    ] = 10
    top_trainer: Annotated[
        int, Meta(ge=0, le=3, description="The highest level of trainer that a club may hire.")
    ] = 3
    trainer_stamina: Annotated[
        int, Meta(ge=0, le=10, description="The SP that each level of trainer adds to the maximum.")
    ] = 2
    prizes: Annotated[
        dict[str, Money],
        Meta(
            description="Prizes that differ from the chart, such as cup_winner:500000. Add a"
            " division's number to change only its prize, as in champion_2:300000."
        ),
    ] = {}
    levy_above: Annotated[
        Money, Meta(description="The cash that a club keeps free of the levy at a season's end.")
    ] = 2_000_000
    levy_percent: Annotated[
        Count, Meta(description="The percent of any further cash that the levy takes.")
    ] = 50
    most_debt: Annotated[
        Money, Meta(description="Debt beyond this is written off at a season's end.")
    ] = 500_000

    most_players: Annotated[
        SquadSize, Meta(description="The largest squad that a purchase or a trade may make.")
    ] = 40
    fewest_players: Annotated[
        SquadSize, Meta(description="The smallest squad that a cut, sale or trade may leave.")
    ] = 16
    extra_player_fine: Annotated[
        Money, Meta(description="The fine each week for each player above the largest squad.")
    ] = 50_000
    new_lots: Annotated[Count, Meta(description="The new players on each transfer list.")] = 6
    reserve_rate: Annotated[
        Money,
        Meta(
            description="A new player's reserve is this times the square of his NSL above"
            " reserve_above_nsl, and at least this."
        ),
    ] = 4_000
    reserve_above_nsl: Annotated[
        int, Meta(ge=0, le=12, description="The NSL above which a new player's reserve grows.")
    ] = 4
    half_price_age: Annotated[
        Age, Meta(description="From this age a new player's reserve is halved.")
    ] = 30

    retirement_age: Annotated[
        Age, Meta(description="From this age a player has an even chance each season of retiring.")
    ] = 32
    last_age: Annotated[Age, Meta(description="The age at which every player retires.")] = 38
    youth_intake: Annotated[
        int, Meta(ge=0, le=20, description="The 18-year-olds that each club gets between seasons.")
    ] = 2
    intake_fills_to: Annotated[
        SquadSize, Meta(description="A smaller squad gets enough 18-year-olds to reach this size.")
    ] = 21
    intake_peak_bonus: Annotated[
        tuple[Decimal, ...],
        Meta(description=f"What is added to the peak NSL of a club's 18-year-olds, {_BY_DIVISION}"),
    ] = (Decimal("0.75"), Decimal("0.25"), Decimal(0))

    auto_squad_size: Annotated[
        SquadSize, Meta(description="The size to which the auto-manager trims a squad.")
    ] = 26
    auto_spends: Annotated[
        bool, Meta(description="Whether the auto-manager bids for players and hires assistants.")
    ] = False
    auto_keeps: Annotated[
        Money, Meta(description="The cash that the auto-manager never spends.")
    ] = 300_000

    def __post_init__(self) -> None:
        if not self.home_gate or not self.intake_peak_bonus:
            raise ValueError("Give a value for the first division at least.")
        if not all(bonus.is_finite() and 0 <= bonus <= 4 for bonus in self.intake_peak_bonus):
            raise ValueError("Each value must be from 0 to 4.")
        if self.fewest_players > self.most_players:
            raise ValueError("fewest_players cannot be more than most_players.")
        check_overrides(self.prizes)


def terms_of(league: League) -> BusinessOptions:
    """Return the options that are in force."""
    return _read(msgspec.json.encode(league.options))


@lru_cache(maxsize=16)
def _read(options: bytes) -> BusinessOptions:
    return msgspec.json.decode(options, type=BusinessOptions)
