"""Opening a dispute, commenting on it, and closing it."""

from league.access.viewer import Viewer
from league.commands.desk import desk_for
from league.commands.rulings import ruling_number
from league.projections.snapshots import load_league
from league.queries.clubs import known_club
from league.queries.disputed import findings, matter_of
from league.queries.disputes import DisputeFile, dispute, dispute_file
from rules.core.errors import Refused
from rules.season import disputes


def open_dispute(viewer: Viewer, subject: str, reason: str, club: str | None = None) -> DisputeFile:
    """Dispute a game or an event, for the viewer's club. A commissioner may name another."""
    club = viewer.club if club is None else known_club(viewer, club)
    if club is None:
        viewer.as_disputant()
        raise Refused("club_needed", "Name the club whose dispute it is.")
    by = viewer.as_manager(club)
    matter = matter_of(viewer, club, subject)
    # Checked again under the lock. This only spares an audit that would be thrown away.
    disputes.check_may_open(load_league(viewer.league).league, club, matter.subject, reason)
    opened = disputes.DisputeOpened(
        by=by,
        club=club,
        subject=matter.subject,
        parties=tuple(dict.fromkeys((club, *matter.clubs))),
        reason=reason,
        audit=findings(viewer, matter),
    )
    with desk_for(viewer) as desk:
        number = desk.enter(opened)
    return dispute_file(viewer, number)


def comment_on_dispute(viewer: Viewer, number: int, text: str) -> DisputeFile:
    by = viewer.as_commenter(dispute(viewer, number).parties)
    comment = disputes.Comment(text=text.replace("\r\n", "\n"))
    return _enter(viewer, disputes.DisputeCommented(by=by, dispute=number, comment=comment))


def withdraw_dispute(viewer: Viewer, number: int) -> DisputeFile:
    found = dispute(viewer, number)
    by = viewer.as_opener(found.by, found.club)
    return _enter(viewer, disputes.DisputeWithdrawn(by=by, dispute=number))


def decide_dispute(
    viewer: Viewer,
    number: int,
    decision: disputes.Judgement,
    reason: str,
    ruling: str | None = None,
) -> DisputeFile:
    """Uphold or reject it. Only a ruling changes anything, and `ruling` names one that was made."""
    decided = disputes.DisputeDecided(
        by=viewer.as_commissioner(),
        dispute=dispute(viewer, number).id,
        decision=decision,
        reason=reason,
        ruling=None if ruling is None else ruling_number(viewer.league, ruling),
    )
    return _enter(viewer, decided)


def _enter(viewer: Viewer, step: disputes.DisputeStep) -> DisputeFile:
    with desk_for(viewer) as desk:
        desk.enter(step)
    return dispute_file(viewer, step.dispute)
