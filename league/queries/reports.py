"""Reports of games that were played elsewhere. Whoever may read the league may read them."""

from collections.abc import Collection, Iterable
from typing import Literal, TypeAlias, cast

import msgspec
from django.db.models import Q
from msgspec import Struct

from league.access.viewer import Viewer
from league.projections.models import ReportRow
from league.queries.clubs import known_club, player_names
from league.queries.games import game_row
from league.queries.leagues import club_names, league_row, season_of
from league.queries.paging import LAST_EVENT
from rules.core.errors import NotFound
from rules.core.words import count, words
from rules.season.state.reports import INJURY, SUSPENSION, GameReport

ReportStatus: TypeAlias = Literal[
    "pending", "confirmed", "declined", "withdrawn", "replaced", "lapsed"
]


class ReportLine(Struct, frozen=True, kw_only=True):
    """One thing that a report says of a player, or of his whole side."""

    kind: str
    """`played`, `goal`, `assist`, `suspension`, `injury`, or one of the sport's offences."""
    club: str
    club_name: str
    player: str | None
    player_id: int | None
    games: int
    stamina: int
    retires: bool

    def __str__(self) -> str:
        who = f"{self.player} ({self.club_name})" if self.player else self.club_name
        costs = (
            f", out for {count(self.games, 'game')}" * (self.kind in (INJURY, SUSPENSION)),
            f", loses {self.stamina} stamina" * bool(self.stamina),
            ", retires" * self.retires,
        )
        return f"{words(self.kind).capitalize()}: {who}{''.join(costs)}"


class ReportView(Struct, frozen=True, kw_only=True):
    id: int
    """The event that sent it. An answer names this, so it cannot fall on a later report."""
    status: ReportStatus
    game: str
    season: int
    week: int
    home: str
    home_name: str
    away: str
    away_name: str
    score: tuple[int, int]
    overtime: bool
    shootout: tuple[int, int] | None
    lines: list[ReportLine]
    by: str
    side: str | None
    """The side that its sender runs, if he runs either."""
    answered_by: str | None
    own: bool
    """Whether a commissioner confirmed what he or his own side had sent."""
    reason: str | None

    def __str__(self) -> str:
        ending = " in overtime" * self.overtime
        if self.shootout:
            ending = ", shoot-out {}-{}".format(*self.shootout)
        return f"{self.home_name} {self.score[0]}-{self.score[1]} {self.away_name}{ending}"


def reports(
    viewer: Viewer,
    *,
    season: int | None = None,
    game: str | None = None,
    club: str | None = None,
    status: str | None = None,
) -> list[ReportView]:
    """Return a season's reports, or a game's, oldest first."""
    rows = ReportRow.objects.filter(league=viewer.league)
    if game:
        rows = rows.filter(game=game_row(viewer, game).game)
    if season or not game:
        rows = rows.filter(season=season_of(league_row(viewer), season))
    if club:
        club = known_club(viewer, club)
        rows = rows.filter(Q(home=club) | Q(away=club))
    return _views(viewer, (rows.filter(status=status) if status else rows).order_by("number"))


def report(viewer: Viewer, number: int) -> ReportView:
    for found in numbered_reports(viewer, [number] if 0 < number <= LAST_EVENT else []):
        return found
    raise NotFound("no_such_report", f"The league has no report {number}.")


def numbered_reports(viewer: Viewer, numbers: Collection[int]) -> list[ReportView]:
    rows = ReportRow.objects.filter(league=viewer.league, number__in=numbers)
    return _views(viewer, rows.order_by("number"))


def _views(viewer: Viewer, rows: Iterable[ReportRow]) -> list[ReportView]:
    read = [(row, msgspec.convert(row.report, GameReport)) for row in rows]
    if not read:
        return []
    clubs = club_names(viewer)
    names = player_names(viewer, (m.player for _, each in read for m in each.mentions if m.player))
    return [
        ReportView(
            id=row.number,
            status=cast(ReportStatus, row.status),
            game=row.game,
            season=row.season,
            week=row.week,
            home=row.home,
            home_name=clubs[row.home],
            away=row.away,
            away_name=clubs[row.away],
            score=told.score,
            overtime=told.overtime,
            shootout=told.shootout,
            lines=[
                ReportLine(
                    kind=each.kind,
                    club=each.club,
                    club_name=clubs[each.club],
                    player_id=each.player,
                    player=names[each.player] if each.player else None,
                    games=each.games,
                    stamina=each.stamina,
                    retires=each.retires,
                )
                for each in told.mentions
            ],
            by=row.by,
            side=row.side or None,
            answered_by=row.answered_by or None,
            own=row.own,
            reason=row.reason or None,
        )
        for row, told in read
    ]
