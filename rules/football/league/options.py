"""The options of a football league that do not alter the play of a match."""

from collections.abc import Sequence
from decimal import Decimal
from typing import Annotated, Literal, TypeVar

from msgspec import Meta, Struct

T = TypeVar("T")

Money = Annotated[int, Meta(ge=0, le=1_000_000_000)]
Count = Annotated[int, Meta(ge=0, le=100)]


class LeagueOptions(Struct, frozen=True, kw_only=True):
    founding_peak: Annotated[
        tuple[Decimal, ...],
        Meta(
            description="The lowest peak NSL of a founding squad's players, by division from the"
            " top. The last value serves for any further divisions."
        ),
    ] = (Decimal("8.75"), Decimal("7.75"), Decimal("7.25"))
    freak_one_in: Annotated[
        int,
        Meta(ge=1, le=1_000_000, description="One new player in this many can pass an NSL of 10."),
    ] = 120
    stand_in_nsl: Annotated[
        int,
        Meta(ge=1, le=10, description="The NSL of a stand-in, who fills a side that is short."),
    ] = 3

    min_nsl_league: Annotated[
        tuple[Annotated[int, Meta(ge=0, le=125)], ...],
        Meta(
            description="The least that the NSL of ten outfield starters may add up to, by division"
            " from the top. The last value serves for any further divisions."
        ),
    ] = (80, 70, 65)
    min_nsl_cup: Annotated[
        tuple[Annotated[int, Meta(ge=0, le=125)], ...],
        Meta(description="The least outfield NSL in a cup match, by division from the top."),
    ] = (80, 75, 65)
    min_nsl_fine: Annotated[
        Money, Meta(description="The fine for each point or part point below the minimum NSL.")
    ] = 10_000
    illegal_formation_fine: Annotated[
        Money, Meta(description="The fine for starting a match in an illegal formation.")
    ] = 20_000

    nmr_policy: Annotated[
        Literal["auto", "repeat"],
        Meta(description="When orders are missed: let the auto-manager pick, or repeat the last."),
    ] = "auto"
    nmr_fine: Annotated[Money, Meta(description="The fine for sending no orders.")] = 0
    nmr_alert_weeks: Annotated[
        int,
        Meta(
            ge=1, le=100, description="Weeks in a row without orders that alert the commissioner."
        ),
    ] = 3

    grudge_cards: Annotated[Count, Meta(description="A club's grudge cards for a season.")] = 3
    boosts: Annotated[Count, Meta(description="The boosts that a club may buy in a season.")] = 3
    boost_cost: Annotated[Money, Meta(description="The price of a boost.")] = 50_000

    max_stamina: Annotated[
        int, Meta(ge=1, le=36, description="The stamina points (SP) of a fully rested player.")
    ] = 30
    match_stamina: Annotated[Count, Meta(description="The SP that a match costs a player.")] = 1
    rest_stamina: Annotated[Count, Meta(description="The SP that a week's rest gives back.")] = 2
    injured_rest_stamina: Annotated[
        Count, Meta(description="The SP that a week's rest gives back to an injured player.")
    ] = 1
    tired_below: Annotated[
        Count, Meta(description="Orders get a warning for each starter with fewer SP than this.")
    ] = 26
    close_season_healing: Annotated[
        Count, Meta(description="The games that come off every injury between seasons.")
    ] = 6

    booking_points: Annotated[Count, Meta(description="Disciplinary points for a booking.")] = 4
    send_off_points: Annotated[Count, Meta(description="Disciplinary points for a send-off.")] = 10

    def __post_init__(self) -> None:
        if not (self.founding_peak and self.min_nsl_league and self.min_nsl_cup):
            raise ValueError("Give a value for the first division at least.")
        if not all(peak.is_finite() and 1 <= peak <= 10 for peak in self.founding_peak):
            raise ValueError("Each value must be from 1 to 10.")


def for_division(values: Sequence[T], division: int) -> T:
    """Return a division's value of an option. The last value serves for all below it."""
    return values[min(division, len(values)) - 1]
