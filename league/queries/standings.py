"""League tables and players' statistics."""

from collections.abc import Sequence
from itertools import groupby
from operator import attrgetter

from msgspec import Struct

from league.access.viewer import Viewer
from league.projections.models import StandingRow, StatRow
from league.queries.leagues import club_names, league_row, season_of, sport_of
from rules.core.errors import NotFound
from rules.core.events import Json
from rules.core.options import option_name
from rules.core.visibility import Audience
from rules.season.fold import BORROWED
from rules.season.state import LEAGUE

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
    goals_for: int
    goals_against: int
    points: int
    adjustment: int
    """Points that were added or deducted. They are counted in `points`."""
    decided_by: str | None
    """What placed it among the clubs that have the same points."""


class DivisionTable(Struct, frozen=True, kw_only=True):
    division: int
    name: str
    season: int
    final: bool
    rows: list[Standing]


def standings(viewer: Viewer, season: int | None = None) -> list[DivisionTable]:
    league, names = league_row(viewer), club_names(viewer)
    season = season_of(league, season)
    rows = StandingRow.objects.filter(league=viewer.league, season=season)
    return [
        DivisionTable(
            division=division,
            name=league.divisions[division - 1],
            season=season,
            final=final,
            rows=[_standing(row, names[row.club]) for row in table],
        )
        for (division, final), table in groupby(
            rows.order_by("division", "place"), key=attrgetter("division", "final")
        )
    ]


def stats(viewer: Viewer, season: int | None = None, *, by: str | None = None) -> list[Json]:
    """Return everyone who has played a league game, the leaders first.

    The statistics are the sport's own. A club's borrowed players share one row, with no `id`.
    The one to rank `by` comes first.
    """
    league, names = league_row(viewer), club_names(viewer)
    columns = _ranked_by(by, sport_of(league).stats)
    rows = StatRow.objects.filter(
        league=viewer.league, season=season_of(league, season), competition=LEAGUE
    )
    ranked = sorted(
        rows, key=lambda row: (-row.stats.get(columns[0], 0), row.games, row.player, row.club)
    )
    return [
        {
            "id": None if row.player == BORROWED else row.player,
            "name": row.name,
            "club": names[row.club],
            "games": row.games,
            **{column: row.stats.get(column, 0) for column in columns},
            "private": row.private if viewer.sight.covers(Audience.CLUB, row.club) else None,
        }
        for row in ranked
    ]


def _ranked_by(typed: str | None, stats: Sequence[str]) -> Sequence[str]:
    if typed is None:
        return stats
    if (first := option_name(typed)) not in stats:
        problem = f'There is no statistic "{typed}". Choose from: {", ".join(stats)}.'
        raise NotFound("no_such_statistic", problem)
    return [first, *(name for name in stats if name != first)]


def _standing(row: StandingRow, name: str) -> Standing:
    return Standing(
        place=row.place,
        club=name,
        slug=row.club,
        played=row.played,
        won=row.won,
        drawn=row.drawn,
        lost=row.lost,
        goals_for=row.goals_for,
        goals_against=row.goals_against,
        points=row.points,
        adjustment=row.adjustment,
        decided_by=row.decided_by or None,
    )
