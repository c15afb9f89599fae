"""How a season's tables have moved, and what their places lead to."""

from collections import defaultdict

from msgspec import Struct

from league.access.viewer import Viewer
from league.projections.models import PlacesRow
from rules.core.events import ClubId
from rules.season.shape.zones import Zone


class Places(Struct, frozen=True, kw_only=True):
    by_week: dict[int, dict[int, list[ClubId]]]
    """By division and then by week, the clubs' order after each week in which it played."""
    zones: dict[ClubId, Zone]
    """The clubs whose present place leads somewhere."""


def places(viewer: Viewer, season: int) -> Places:
    rows = PlacesRow.objects.filter(league=viewer.league, season=season)
    by_week = defaultdict[int, dict[int, list[ClubId]]](dict)
    played, zones = defaultdict[int, int](int), {}
    for row in rows.order_by("week", "division"):
        weeks, zones = by_week[row.division], row.zones
        if row.played != played[row.division]:
            weeks[row.week] = row.clubs
        elif weeks:
            # A ruling, or the drawing of lots, changed the order with no game played.
            weeks[max(weeks)] = row.clubs
        played[row.division] = row.played
    return Places(by_week=dict(by_week), zones=zones)
