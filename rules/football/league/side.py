"""A side: the players that a club picks for a match. Nothing here reads a hidden rating."""

from collections.abc import Iterable
from decimal import Decimal
from math import ceil
from typing import cast

from msgspec import Struct

from rules.core.events import Json, PlayerId
from rules.football.competitions.occasions import minimum_nsl
from rules.football.league.counters import GAMES
from rules.football.league.laws import Laws
from rules.football.league.options import LeagueOptions
from rules.football.positions import DEFAULT_STYLE, Position, Style, Tactic
from rules.season.counters import count
from rules.season.state import Club, Fixture, Player


class Slot(Struct, frozen=True):
    player: Player | None
    """None for a stand-in."""
    plays: Position


class Side(Struct, frozen=True, kw_only=True):
    style: Style | None = DEFAULT_STYLE
    tactic: Tactic | None
    captain: Player | None
    """None if every outfielder is a stand-in."""
    starters: list[Slot]
    bench: list[Player]
    markers: dict[PlayerId, PlayerId] = {}
    """Each marker's target."""
    grudge: bool = False
    boost: bool = False

    @property
    def plays(self) -> list[Position]:
        return [slot.plays for slot in self.starters]

    def as_orders(self) -> Json:
        """Return the side in the shape of `Orders`, with every field filled in."""
        return {
            "style": self.style or DEFAULT_STYLE,
            "tactic": self.tactic,
            "captain": _number(self.captain),
            "starters": [
                {"player": _number(slot.player), "plays": slot.plays} for slot in self.starters
            ],
            "bench": [player.id for player in self.bench],
            "markers": [
                {"marker": ours, "target": theirs} for ours, theirs in self.markers.items()
            ],
            "grudge": self.grudge,
            "boost": self.boost,
        }


def nsl(player: Player) -> Decimal:
    return Decimal(player.card["nsl"])


def natural(player: Player) -> Position:
    return cast(Position, player.position)


def is_keeper(player: Player) -> bool:
    return player.position == "GK"


def can_fill(player: Player, plays: Position) -> bool:
    """A keeper is never called on to fill an empty outfield slot."""
    return plays == "GK" or not is_keeper(player)


def share_kept(player: Player, plays: Position, laws: Laws) -> int:
    """Return how much of his NSL he keeps in a slot, in hundredths of a percent (rule 8.7)."""
    return laws.charts.out_of_position[natural(player)][plays]


def senior_outfielder(starters: Iterable[Slot]) -> Player | None:
    """Return the outfielder with most games for the club, then with the highest NSL."""
    outfielders = (slot.player for slot in starters if slot.player and slot.plays != "GK")
    return max(outfielders, key=lambda player: (count(player, GAMES), nsl(player)), default=None)


def outfield_nsl(starters: Iterable[Slot], options: LeagueOptions) -> Decimal:
    outfield = (slot.player for slot in starters if slot.plays != "GK")
    return Decimal(sum(nsl(player) if player else options.stand_in_nsl for player in outfield))


def weak_side_fine(
    strength: Decimal, club: Club, fixture: Fixture, options: LeagueOptions
) -> tuple[int, str]:
    """Return the fine for outfielders of this total NSL, which may be 0, and why."""
    least = minimum_nsl(fixture, club, options)
    short = 0 if club.id in fixture.dispensations else max(0, ceil(least - strength))
    reason = f"The outfield NSL of {strength.normalize():f} is below the minimum of {least}"
    return short * options.min_nsl_fine, reason


def _number(player: Player | None) -> PlayerId | None:
    return player.id if player else None
