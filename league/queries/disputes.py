"""A league's disputes. All of one is public, but for the text of its comments."""

from collections.abc import Collection
from typing import Literal, TypeAlias, cast

import msgspec
from django.db.models import Q
from msgspec import Struct
from msgspec.structs import asdict

from games.caveats import Caveat, caveats
from league.access.viewer import Forbidden, Viewer
from league.projections.models import CommentRow, DisputeRow, GameRow, LinkRow
from league.queries.clubs import known_club
from league.queries.leagues import league_row, season_of
from league.queries.paging import EVERYTHING, LAST_EVENT, Window
from league.queries.why import Link, explain
from rules.core.errors import NotFound
from rules.core.events import reference
from rules.season.disputes import Finding

DisputeStatus: TypeAlias = Literal["open", "upheld", "rejected", "withdrawn"]


class DisputeAudit(Struct, frozen=True, kw_only=True):
    """A replay that was run when the dispute was opened."""

    check: Literal["game", "step"]
    ok: bool
    stream: str
    first: int
    last: int
    head: str
    failed_at: str | None
    unchecked: list[Caveat]

    def __str__(self) -> str:
        what = "The game" if self.check == "game" else "The league's step"
        found = "replays exactly" if self.ok else f"FAILED to replay, at {self.failed_at}"
        return f"{what} ({self.stream}, events {self.first} to {self.last}) {found}."


class Dispute(Struct, frozen=True, kw_only=True):
    id: int
    season: int
    week: int
    """When it was opened."""
    by: str
    club: str
    subject: str
    """A game, or an event as `STREAM#SEQ`."""
    parties: list[str]
    reason: str
    audit: list[DisputeAudit]
    """Empty if there was nothing to replay, as for a game that was not played."""
    status: DisputeStatus
    closed_by: str | None
    grounds: str | None
    """The commissioner's reason for his decision."""
    ruling: str | None


class DisputeComment(Struct, frozen=True, kw_only=True):
    seq: int
    by: str
    text: str | None
    """Null unless you are a party, an auditor or a commissioner."""


class DisputeFile(Dispute, frozen=True, kw_only=True):
    comments: list[DisputeComment]
    why: list[Link]
    """The chain behind the event, or behind the game's result, as you may see it now."""


def disputes(
    viewer: Viewer,
    *,
    season: int | None = None,
    club: str | None = None,
    status: DisputeStatus | None = None,
    window: Window = EVERYTHING,
) -> list[Dispute]:
    """Return those that were opened in one season, or else in any. `club` is the opener."""
    rows = DisputeRow.objects.filter(league=viewer.league)
    if season is not None:
        rows = rows.filter(season=season_of(league_row(viewer), season))
    if club is not None:
        rows = rows.filter(club=known_club(viewer, club))
    if status is not None:
        rows = rows.filter(status=status)
    return [_dispute(row) for row in window.of(rows, "number")]


def numbered_disputes(viewer: Viewer, numbers: Collection[int]) -> list[Dispute]:
    rows = DisputeRow.objects.filter(league=viewer.league, number__in=numbers)
    return [_dispute(row) for row in rows.order_by("number")]


def disputes_about(viewer: Viewer, game: GameRow) -> list[Dispute]:
    """Return those of a game, and of any of its events."""
    about = Q(subject=game.game) | Q(subject__startswith=f"{game.stream}#")
    rows = DisputeRow.objects.filter(about, league=viewer.league).order_by("number")
    return [
        _dispute(row)
        for row in rows
        if row.subject == game.game or game.holds(int(row.subject.partition("#")[2]))
    ]


def dispute(viewer: Viewer, number: int) -> Dispute:
    for found in numbered_disputes(viewer, [number]) if 0 < number <= LAST_EVENT else ():
        return found
    raise NotFound("no_such_dispute", f"The league has no dispute {number}.")


def dispute_file(viewer: Viewer, number: int) -> DisputeFile:
    found = dispute(viewer, number)
    rows = CommentRow.objects.filter(league=viewer.league, dispute=number).order_by("seq")
    reads = viewer.has_part_in(found.parties)
    comments = [
        DisputeComment(seq=row.seq, by=row.by, text=row.text if reads else None) for row in rows
    ]
    return DisputeFile(**asdict(found), comments=comments, why=_why(viewer, found.subject))


def _why(viewer: Viewer, subject: str) -> list[Link]:
    if "#" not in subject:
        results = LinkRow.objects.filter(league=viewer.league, subject=subject).order_by("seq")
        if not (result := results.first()):
            return []
        subject = reference(viewer.league, result.seq)
    try:
        return explain(viewer, event=subject)
    except Forbidden:
        return []


def _dispute(row: DisputeRow) -> Dispute:
    return Dispute(
        id=row.number,
        season=row.season,
        week=row.week,
        by=row.by,
        club=row.club,
        subject=row.subject,
        parties=row.parties,
        reason=row.reason,
        audit=[_audit(each) for each in msgspec.convert(row.audit, list[Finding])],
        status=cast(DisputeStatus, row.status),
        closed_by=row.closed_by or None,
        grounds=row.grounds or None,
        ruling=reference(row.league_id, row.ruling) if row.ruling else None,
    )


def _audit(finding: Finding) -> DisputeAudit:
    unchecked = caveats(dict.fromkeys(finding.unchecked, 1))
    return DisputeAudit(**asdict(finding) | {"unchecked": unchecked})
