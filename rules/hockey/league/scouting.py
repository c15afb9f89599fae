"""The orders that anyone could write down from a game that he watched."""

from collections import Counter
from collections.abc import Sequence
from typing import TypeAlias

from rules.core.events import ClubId, Event, Json, PlayerId
from rules.hockey.game.facts import CardPlayed, LinesChanged
from rules.hockey.game.unit import FULL_STRENGTH
from rules.hockey.orders import LINE

_Unit: TypeAlias = tuple[PlayerId, ...]
_LINES, _PAIRS = 4, 3


def orders_seen(events: Sequence[Event], club: ClubId) -> Json | None:
    """Return its starting goalie, and its lines and pairs by their time at full strength.

    Nothing else of a team's orders is public, so the rest are left as they are by default.
    """
    on_ice: dict[ClubId, LinesChanged] = {}
    goalie = None
    lines, pairs = Counter[_Unit](), Counter[_Unit]()
    for event in events:
        if isinstance(event, LinesChanged):
            on_ice[event.club] = event
            if event.club == club and goalie is None:
                goalie = event.goalie
        elif isinstance(event, CardPlayed) and all(map(_is_full, on_ice.values())):
            skaters = on_ice[club].skaters
            lines[skaters[: len(LINE)]] += 1
            pairs[skaters[len(LINE) :]] += 1
    if goalie is None:
        return None
    return {"goalie": goalie, "lines": _usual(lines, _LINES), "pairs": _usual(pairs, _PAIRS)}


def _is_full(side: LinesChanged) -> bool:
    return len(side.skaters) == FULL_STRENGTH and not side.empty_net


def _usual(seen: Counter[_Unit], wanted: int) -> list[_Unit] | None:
    """Take the commonest units that share no player. One never seen whole is left to be filled."""
    units: list[_Unit] = []
    for unit, _ in seen.most_common():
        if not any(player in taken for taken in units for player in unit):
            units.append(unit)
    if not units:
        return None
    nobody = (0,) * len(units[0])
    return [*units, *[nobody] * wanted][:wanted]
