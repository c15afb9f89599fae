"""The options that every league has, and how they join a sport's own."""

from collections.abc import Iterable, Mapping
from functools import cache
from typing import TYPE_CHECKING, Annotated, Literal

from msgspec import Meta, Struct

from rules.competition.standings import TableRules
from rules.core.errors import Fault, Refused
from rules.core.events import Json
from rules.core.options import Option, declared, option_name, resolve
from rules.season.state import WithdrawalPolicy

if TYPE_CHECKING:
    from rules.season.sport import Sport


class SeasonOptions(Struct, frozen=True, kw_only=True):
    meetings: Annotated[
        int, Meta(ge=1, le=12, description="How often two clubs of a division meet in a season.")
    ] = 2
    promoted: Annotated[
        int,
        Meta(
            ge=0,
            le=20,
            description="Clubs that go up and down between two divisions, at most half of either.",
        ),
    ] = 3
    equal_divisions: Annotated[
        bool,
        Meta(description="Whether clubs play across the divisions, and none goes up or down."),
    ] = False
    conferences: Annotated[
        dict[str, str],
        Meta(description="The conference of each equal division, such as Atlantic:East."),
    ] = {}
    starting_cash: Annotated[
        int, Meta(ge=0, le=1_000_000_000, description="A new club's balance.")
    ] = 0
    midweek_deadline: Annotated[
        bool,
        Meta(description="Whether each round of a week has its own deadline, and not one for all."),
    ] = False
    approve_season_end: Annotated[
        bool,
        Meta(description="Whether a season waits for the commissioner's approval before it ends."),
    ] = False
    odds: Annotated[
        bool,
        Meta(description="Whether the site shows each club's odds, worked out after every week."),
    ] = True
    withdrawal: Annotated[
        WithdrawalPolicy,
        Meta(
            description="When a club withdraws in mid-season: a caretaker plays on, it forfeits the"
            " rest of its games, or its record is expunged from the tables."
        ),
    ] = "caretaker"
    forfeit_goals: Annotated[
        int, Meta(ge=1, le=100, description="The goals to nil by which a forfeited game is won.")
    ] = 3


class TableOptions(Struct, frozen=True, kw_only=True):
    answer_hours: Annotated[
        int,
        Meta(ge=1, le=720, description="The hours that a manager has to answer a question."),
    ] = 24
    absent_hours: Annotated[
        int,
        Meta(
            ge=1,
            le=720,
            description="The most hours for a manager who has missed a game's last two questions.",
        ),
    ] = 1
    dice: Annotated[
        Literal["seed", "typed"],
        Meta(description="Whether the server rolls a game's dice, or people type in real ones."),
    ] = "seed"
    wait_for_reports: Annotated[
        Literal["never", "managed", "always"],
        Meta(
            description="Which games are never rolled, so that the week waits for their reports:"
            " none, those between two managers, or all."
        ),
    ] = "never"
    open_ratings: Annotated[
        bool,
        Meta(
            description="Whether a game's managers may type its rolls, and so learn the hidden"
            " ratings and cards of both sides."
        ),
    ] = False


def option_groups(sport: "Sport") -> list[type[Struct]]:
    return [TableRules, SeasonOptions, TableOptions, sport.game_options, *sport.league_options]


def with_defaults(sport: "Sport", stored: Json) -> Json:
    """Return a league's options, with the default of each that is newer than the league."""
    defaults = _defaults(sport)
    return stored if defaults.keys() <= stored.keys() else defaults | stored


@cache
def _defaults(sport: "Sport") -> Json:
    return {name: option.default for name, option in declared(option_groups(sport)).items()}


def offered_options(sport: "Sport") -> dict[str, Option]:
    """Return the options that make a difference to the sport, by name."""
    every = declared(option_groups(sport))
    return {name: option for name, option in every.items() if name not in sport.unused_options}


def check_offered(sport: "Sport", names: Iterable[str]) -> None:
    unused = (name for name in names if option_name(name) in sport.unused_options)
    if faults := [Fault(name, f"It makes no difference to {sport.name}.") for name in unused]:
        raise Refused("bad_options", "The options cannot be used.", faults)


def founding_options(sport: "Sport", given: Mapping[str, object]) -> Json:
    """Return the value of every option for a new league, or raise `Refused`."""
    check_offered(sport, given)
    groups = option_groups(sport)
    return resolve(groups, given, resolve(groups, sport.option_defaults))
