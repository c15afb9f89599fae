"""The parts of a table that lead somewhere."""

from collections.abc import Iterable
from typing import Literal, TypeAlias

from rules.core.events import ClubId
from rules.season.shape.promotion import promotion_places, standing
from rules.season.state import League

Zone: TypeAlias = Literal["promotion", "play_offs", "relegation"]


def zones(league: League, in_play_offs: Iterable[ClubId]) -> dict[ClubId, Zone]:
    """Return what each club's place would earn if the tables were final."""
    found: dict[ClubId, Zone] = {}
    for division in league.division_numbers:
        table = standing(league, division)
        safe = len(table) - promotion_places(league, division + 1)
        found |= dict.fromkeys(table[: promotion_places(league, division)], "promotion")
        found |= dict.fromkeys(table[safe:], "relegation")
    return found | dict.fromkeys(in_play_offs, "play_offs")
