"""League tables and players' statistics."""

from collections.abc import Sequence
from decimal import Decimal
from typing import Literal, TypeAlias

from django.db.models import QuerySet
from msgspec import Struct

from games.prepared import prepared
from league.access.viewer import Viewer
from league.projections.models import StandingRow, StatRow
from league.queries.leagues import club_names, league_row, season_of, sport_of
from league.queries.seasons import known_competition
from rules.competition.standings import Row
from rules.core.errors import NotFound, Refused
from rules.core.events import Json
from rules.core.options import option_name
from rules.core.visibility import Audience
from rules.season.fold import BORROWED
from rules.season.state import LEAGUE
from rules.season.statistics import Statistics

Grouping: TypeAlias = Literal["division", "conference", "league"]

PLAYER_FIELDS = ("id", "name", "club", "games", "private")
"""What a row of `stats` has besides the sport's statistics."""


class Standing(Struct, frozen=True, kw_only=True):
    place: int
    club: str
    """Its name."""
    slug: str
    played: int
    won: int
    drawn: int
    lost: int
    lost_in_overtime: int
    """Of those lost. A shoot-out counts as overtime."""
    goals_for: int
    goals_against: int
    points: int
    adjustment: int
    """Points that were added or deducted. They are counted in `points`."""
    decided_by: str | None
    """What placed it among the clubs that have the same points."""


class DivisionTable(Struct, frozen=True, kw_only=True):
    division: int
    """For a conference or the whole league, its first."""
    name: str
    season: int
    final: bool
    reported: bool
    """Whether its season was played elsewhere, and came with the league when it moved in."""
    rows: list[Standing]


def standings(
    viewer: Viewer, season: int | None = None, *, by: Grouping = "division"
) -> list[DivisionTable]:
    """Equal divisions can be ranked together. One that is in no conference stands alone."""
    league, names = league_row(viewer), club_names(viewer)
    season = season_of(league, season)
    tables: dict[tuple[str, str], list[StandingRow]] = {}
    for row in _rows(viewer.league, season):
        if by != "division" and row.overall is None and league.divisions[1:]:
            raise Refused("ranked_divisions", f"The divisions of {league.name} never meet.")
        division = row.former_division or league.divisions[row.division - 1]
        whole = league.name if by == "league" else league.options["conferences"].get(division)
        key = (by, whole) if whole and by != "division" else ("division", division)
        tables.setdefault(key, []).append(row)
    return [
        DivisionTable(
            division=table[0].division,
            name=name,
            season=season,
            final=table[0].final,
            reported=table[0].reported,
            rows=[
                standing_of(row, place, names[row.club], row.decided_by)
                for place, row in enumerate(sorted(table, key=lambda row: row.overall or 0), 1)
            ],
        )
        for (_, name), table in tables.items()
    ]


@prepared
def _rows(slug: str, season: int) -> QuerySet[StandingRow]:
    return StandingRow.objects.filter(league=slug, season=season).order_by("division", "place")


def stats(
    viewer: Viewer, season: int | None = None, *, by: str | None = None, competition: str = LEAGUE
) -> list[Json]:
    """Return everyone who has played in a competition, the leaders first.

    The statistics are the sport's own. A club's borrowed players share one row, with no `id`.
    The one to rank `by` comes first.
    """
    league, names = league_row(viewer), club_names(viewer)
    kept = sport_of(league).stats
    columns = _ranked_by(by, kept.names)
    season = season_of(league, season)
    competition = known_competition(viewer, season, competition)
    if not columns:
        return []
    rows = StatRow.objects.filter(league=viewer.league, season=season, competition=competition)
    return [
        {
            "id": None if row.player == BORROWED else row.player,
            "name": row.name,
            "club": names[row.club],
            "games": row.games,
            **{column: kept.figure(column, row.stats) for column in columns},
            "private": row.private if viewer.sight.covers(Audience.CLUB, row.club) else None,
        }
        for row in _leaders_first(list(rows), kept, columns[0])
    ]


def statistics(viewer: Viewer) -> Statistics:
    return sport_of(league_row(viewer)).stats


def _leaders_first(rows: Sequence[StatRow], kept: Statistics, name: str) -> list[StatRow]:
    """By a rate, those with under a third of the busiest player's tries follow the others."""
    rate = kept.rates.get(name)
    tries = {row: row.stats.get(rate.tries, 0) if rate else 0 for row in rows}
    most = max(tries.values(), default=0)

    def rank(row: StatRow) -> tuple[bool, int | Decimal, int, int, str]:
        figure = kept.figure(name, row.stats) or 0
        return 3 * tries[row] < most, -figure, row.games, row.player, row.club

    return sorted(rows, key=rank)


def _ranked_by(typed: str | None, stats: Sequence[str]) -> Sequence[str]:
    if typed is None:
        return stats
    if (first := option_name(typed)) not in stats:
        problem = f'There is no statistic "{typed}". Choose from: {", ".join(stats)}.'
        raise NotFound("no_such_statistic", problem)
    return [first, *(name for name in stats if name != first)]


def standing_of(row: StandingRow | Row, place: int, name: str, decided_by: str) -> Standing:
    """Return a line of a division's table or of a group's."""
    return Standing(
        place=place,
        club=name,
        slug=row.club,
        played=row.played,
        won=row.won,
        drawn=row.drawn,
        lost=row.lost,
        lost_in_overtime=row.lost_in_overtime,
        goals_for=row.goals_for,
        goals_against=row.goals_against,
        points=row.points,
        adjustment=row.adjustment,
        decided_by=decided_by or None,
    )
