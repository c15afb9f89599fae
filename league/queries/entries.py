"""Injuries, suspensions, fines and the ledger. Each entry names its cause."""

from msgspec import Struct

from league.access.viewer import Viewer
from league.projections.models import AbsenceRow, EntryRow, PostingRow
from league.projections.rows import FINES, club_account
from league.queries.clubs import known_club
from league.queries.leagues import club_names, league_row, season_of
from league.queries.paging import EVERYTHING, Window
from rules.core.events import ClubId, Json
from rules.season.state import AbsenceKind


class Entry(Struct, frozen=True, kw_only=True):
    seq: int
    """Its number in the league's stream."""
    season: int
    week: int
    club: str
    club_name: str
    reason: str
    rule: str
    cause: str
    """The event that caused it, as `STREAM#SEQ`."""


class Absence(Entry, frozen=True, kw_only=True):
    player: str
    player_id: int
    games: int
    games_left: int
    competition: str | None
    """The only one in which it holds, for a ban that is not general."""


class Fine(Entry, frozen=True, kw_only=True):
    amount: int


class Posting(Entry, frozen=True, kw_only=True):
    account: str
    """The other side of the entry, such as `fines`."""
    amount: int
    """Negative when the club paid."""


def absences(
    viewer: Viewer,
    kind: AbsenceKind,
    *,
    season: int | None = None,
    club: str | None = None,
    window: Window = EVERYTHING,
) -> list[Absence]:
    names, season = club_names(viewer), season_of(league_row(viewer), season)
    rows = AbsenceRow.objects.filter(
        league=viewer.league, season=season, kind=kind, cancelled_by=None
    )
    if club is not None:
        rows = rows.filter(club=known_club(viewer, club))
    return [
        Absence(
            **_entry(row, row.club, names),
            player=row.name,
            player_id=row.player,
            games=row.games,
            games_left=row.games_left,
            competition=row.competition or None,
        )
        for row in window.of(rows, "entry")
    ]


def fines(
    viewer: Viewer,
    *,
    season: int | None = None,
    club: str | None = None,
    window: Window = EVERYTHING,
) -> list[Fine]:
    names, season = club_names(viewer), season_of(league_row(viewer), season)
    clubs = {club_account(each): each for each in ([known_club(viewer, club)] if club else names)}
    rows = PostingRow.objects.filter(
        league=viewer.league, season=season, kind=FINES, account__in=clubs
    ).filter(cancelled_by=None, corrects=None)
    return [
        Fine(**_entry(row, clubs[row.account], names), amount=-row.amount)
        for row in window.of(rows, "entry")
    ]


def ledger(
    viewer: Viewer, club: str, *, season: int | None = None, window: Window = EVERYTHING
) -> list[Posting]:
    """Return a club's postings, for one season or else for all. All of them sum to its balance."""
    club, names = known_club(viewer, club), club_names(viewer)
    viewer.check_club_business(club)
    rows = PostingRow.objects.filter(league=viewer.league, account=club_account(club))
    if season is not None:
        rows = rows.filter(season=season_of(league_row(viewer), season))
    return [
        Posting(**_entry(row, club, names), account=row.kind, amount=row.amount)
        for row in window.of(rows, "entry")
    ]


def _entry(row: EntryRow, club: ClubId, names: dict[ClubId, str]) -> Json:
    return {
        "seq": row.entry,
        "season": row.season,
        "week": row.week,
        "club": club,
        "club_name": names[club],
        "reason": row.reason,
        "rule": row.rule,
        "cause": row.cause,
    }
