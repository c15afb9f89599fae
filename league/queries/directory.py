"""The leagues of a server that someone can open."""

from django.db.models import Q
from msgspec import Struct

from league.access.admission import memberships
from league.access.models import Token
from league.projections.models import LeagueRow
from rules.season.inputs import Role


class Listing(Struct, frozen=True, kw_only=True):
    slug: str
    name: str
    sport: str
    public: bool
    season: int
    week: int
    weeks: int
    roles: list[Role]


def directory(token: Token | None) -> list[Listing]:
    """Return the public leagues, and those where the token gives a role, by name."""
    roles = {viewer.league: viewer.roles for viewer in (memberships(token) if token else ())}
    rows = LeagueRow.objects.filter(Q(public=True) | Q(league__in=roles))
    return [
        Listing(
            slug=row.league_id,
            name=row.name,
            sport=row.rulebook,
            public=row.public,
            season=row.season,
            week=row.week,
            weeks=row.weeks,
            roles=roles.get(row.league_id, []),
        )
        for row in sorted(rows, key=lambda row: (row.name.casefold(), row.league_id))
    ]
