"""A player's page. He keeps it after he has left the league."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import TypeVar

from msgspec import Struct

from league.access.viewer import Viewer
from league.projections.models import MilestoneRow, StatRow
from league.queries.clubs import known_player
from league.queries.honours import Honour, honours
from league.queries.leagues import league_row, sport_of
from rules.core.events import Json
from rules.season.statistics import Statistics

K = TypeVar("K")


class Totals(Struct, frozen=True, kw_only=True):
    games: int
    stats: dict[str, int]
    """The sport's public statistics, in its order."""


class CareerLine(Totals, frozen=True, kw_only=True):
    season: int
    """0 for a reported total, which belongs to no one season."""
    club: str
    """Empty if such a total names none."""
    competition: str
    reported: bool
    """Whether it is from a season before the league moved in."""


class Milestone(Struct, frozen=True, kw_only=True):
    seq: int
    season: int
    week: int
    kind: str
    """`joined`, `moved`, `renamed` or `left`."""
    club: str | None
    detail: str


class Career(Struct, frozen=True, kw_only=True):
    id: int
    name: str
    position: str
    club: str | None
    """Null while he has none, and once he has left."""
    left: str | None
    """Why he left the league, if he has."""
    card: Json
    total: Totals
    by_season: dict[int, Totals]
    by_club: dict[str, Totals]
    by_competition: dict[str, Totals]
    lines: list[CareerLine]
    milestones: list[Milestone]
    honours: list[Honour]


def career(viewer: Viewer, typed: str) -> Career:
    """Return the career of the player who has that number or name."""
    player, stats = known_player(viewer, typed), sport_of(league_row(viewer)).stats
    his = {"league": viewer.league, "player": player.number}
    rows = sorted(StatRow.objects.filter(**his), key=lambda r: (r.season, r.competition, r.club))
    milestones = [_milestone(row) for row in MilestoneRow.objects.filter(**his).order_by("entry")]

    def totals_by(key: Callable[[StatRow], K]) -> dict[K, Totals]:
        groups = defaultdict(list)
        for row in rows:
            groups[key(row)].append(row)
        return {name: _totals(group, stats) for name, group in groups.items()}

    return Career(
        id=player.number,
        name=player.name,
        position=player.position,
        club=player.club or None,
        left=next((each.detail for each in milestones if each.kind == "left"), None),
        card=dict(sorted(player.card.items())),
        total=_totals(rows, stats),
        by_season=totals_by(lambda row: row.season),
        by_club=totals_by(lambda row: row.club),
        by_competition=totals_by(lambda row: row.competition),
        lines=[_line(row, stats) for row in rows],
        milestones=milestones,
        honours=honours(viewer, player=player.number),
    )


def _totals(rows: Sequence[StatRow], stats: Statistics) -> Totals:
    return Totals(
        games=sum(row.games for row in rows),
        stats={stat: sum(stats.total(stat, row.stats) for row in rows) for stat in stats.totals},
    )


def _line(row: StatRow, stats: Statistics) -> CareerLine:
    return CareerLine(
        season=row.season,
        club=row.club,
        competition=row.competition,
        reported=row.reported,
        games=row.games,
        stats=_totals([row], stats).stats,
    )


def _milestone(row: MilestoneRow) -> Milestone:
    return Milestone(
        seq=row.entry,
        season=row.season,
        week=row.week,
        kind=row.kind,
        club=row.club or None,
        detail=row.detail,
    )
