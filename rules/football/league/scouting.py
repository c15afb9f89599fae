"""The orders that anyone could write down from a match that he watched."""

from collections.abc import Sequence

from rules.core.events import ClubId, Event, Json
from rules.football.match.facts import SideLinedUp


def orders_seen(events: Sequence[Event], club: ClubId) -> Json | None:
    """Markers, a grudge card and a boost were for that match alone."""
    sides = (each for each in events if isinstance(each, SideLinedUp) and each.club == club)
    if (side := next(sides, None)) is None:
        return None
    return {
        "style": side.style,
        "tactic": side.tactic,
        "captain": side.captain,
        "starters": [
            {"player": each.player if each.player > 0 else None, "plays": each.plays}
            for each in side.starters
        ],
        "bench": [each.player for each in side.bench],
        "markers": [],
        "grudge": False,
        "boost": False,
    }
