"""Who stepped in, how often and for whom. Everyone who may see the league may read it."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from typing import cast

from msgspec import Struct

from league.access.viewer import Viewer
from league.projections.deeds import InterventionKind
from league.projections.models import InterventionRow
from league.queries.clubs import known_club
from league.queries.leagues import league_row, season_of
from rules.core.events import reference


class Intervention(Struct, frozen=True, kw_only=True):
    event: str
    season: int
    week: int
    kind: InterventionKind
    deed: str
    """Such as `game_voided`."""
    by: str
    authors_club: str | None
    """The club that he managed at the time."""
    clubs: list[str]
    game: str | None
    reason: str | None
    own: bool
    """Whether it touched his club, a nation that he ran, or a game of either."""


class InterventionTotal(Struct, frozen=True, kw_only=True):
    name: str
    """The author, or the club."""
    total: int
    own: int
    kinds: dict[str, int]


class Interventions(Struct, frozen=True, kw_only=True):
    season: int
    total: int
    own: int
    by_author: list[InterventionTotal]
    by_club: list[InterventionTotal]
    """One that touched two clubs counts for both."""
    interventions: list[Intervention]


def interventions(
    viewer: Viewer,
    *,
    season: int | None = None,
    by: str | None = None,
    club: str | None = None,
    kind: InterventionKind | None = None,
    own: bool = False,
) -> Interventions:
    """Report on one season. With `own`, only on those that touched their author's club."""
    season = season_of(league_row(viewer), season)
    rows = InterventionRow.objects.filter(league=viewer.league, season=season)
    if kind is not None:
        rows = rows.filter(kind=kind)
    if own:
        rows = rows.filter(own=True)
    club = None if club is None else known_club(viewer, club)
    found = [
        _intervention(row)
        for row in rows.order_by("seq", "by", "kind")
        if by in (None, row.by) and club in (None, *row.clubs)
    ]
    return Interventions(
        season=season,
        total=len(found),
        own=sum(each.own for each in found),
        by_author=_totals(found, lambda each: [each.by]),
        by_club=_totals(found, lambda each: each.clubs),
        interventions=found,
    )


def _intervention(row: InterventionRow) -> Intervention:
    return Intervention(
        event=reference(row.league_id, row.seq),
        season=row.season,
        week=row.week,
        kind=cast(InterventionKind, row.kind),
        deed=row.deed,
        by=row.by,
        authors_club=row.authors_club or None,
        clubs=row.clubs,
        game=row.game or None,
        reason=row.reason or None,
        own=row.own,
    )


def _totals(
    found: Sequence[Intervention], names: Callable[[Intervention], Iterable[str]]
) -> list[InterventionTotal]:
    groups: dict[str, list[Intervention]] = {}
    for each in found:
        for name in names(each):
            groups.setdefault(name, []).append(each)
    totals = (
        InterventionTotal(
            name=name,
            total=len(group),
            own=sum(each.own for each in group),
            kinds=dict(Counter(each.kind for each in group).most_common()),
        )
        for name, group in groups.items()
    )
    return sorted(totals, key=lambda each: (-each.total, each.name))
