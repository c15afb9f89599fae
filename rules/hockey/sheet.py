"""What a game is given: each side's sheet, and the occasion."""

from collections.abc import Iterator
from typing import Annotated, TypeAlias

from msgspec import Meta

from rules.core.errors import Fault
from rules.core.events import PlayerId
from rules.core.forms import Form
from rules.hockey.cards import GoalieCard, Group, SkaterCard
from rules.hockey.orders import Orders
from rules.hockey.z_chart import ZEffects

FORWARDS = 12
DEFENSEMEN = 6
GOALIES = 2

Scale: TypeAlias = Annotated[int, Meta(ge=1, le=1000)]


class Skater(Form, frozen=True, kw_only=True):
    id: PlayerId
    """Negative for a call-up. No two players in a game share one, even on opposite sides."""
    name: str
    card: SkaterCard


class Goalie(Form, frozen=True, kw_only=True):
    id: PlayerId
    name: str
    card: GoalieCard
    tired_leak: Annotated[int, Meta(ge=0, le=100)] = 0
    """Added to his leak for this game."""


class SeasonNumbers(Form, frozen=True, kw_only=True):
    """What sets the play of one season's cards apart from another's."""

    pace: Annotated[int, Meta(ge=-200, le=200)] = 0
    """Added to the d200 number for hitting the net, so 10 is one face of a d20."""
    goal_scale: Scale = 100
    """A percentage, as is the next."""
    penalty_scale: Scale = 100


class TeamSheet(Form, frozen=True, kw_only=True):
    """A seat's `sheet`. The order of its players breaks ties between them."""

    skaters: tuple[Skater, ...]
    goalies: tuple[Goalie, ...]
    orders: Orders = Orders()
    """They may leave things out, and may name players who are not dressed."""
    season: SeasonNumbers | None = None
    """From a team file. A league gives its numbers in the occasion instead."""

    @property
    def players(self) -> tuple[Skater | Goalie, ...]:
        return self.skaters + self.goalies

    @property
    def groups(self) -> dict[PlayerId, Group]:
        return {player.id: player.card.group for player in self.players}


class Occasion(SeasonNumbers, frozen=True, kw_only=True, omit_defaults=True):
    """A game's `context`. A season number that it leaves out comes from the sheets."""

    neutral: bool = False
    winner_needed: bool = False
    """A play-off game: full periods of overtime until somebody scores."""
    z_chart: ZEffects = ZEffects()


def sheet_faults(sheet: TeamSheet) -> Iterator[Fault]:
    """Yield, by field, whatever keeps a sheet from being a full side."""
    defensemen = sum(skater.card.group == "defenseman" for skater in sheet.skaters)
    for field, title, wanted, dressed in (
        ("skaters", "forwards", FORWARDS, len(sheet.skaters) - defensemen),
        ("skaters", "defensemen", DEFENSEMEN, defensemen),
        ("goalies", "goalies", GOALIES, len(sheet.goalies)),
    ):
        if dressed != wanted:
            yield Fault(field, f"There must be {wanted} {title}, not {dressed}.")
