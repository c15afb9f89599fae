"""Clubs that withdraw in mid-season, and those that join or leave between seasons."""

from collections.abc import Sequence
from itertools import count

from msgspec import Struct

from league import hosting
from league.access.models import Invitation
from league.access.viewer import Viewer
from league.commands.advancing import forget_called_off
from league.commands.desk import desk_for
from league.commands.roles import vacate
from league.queries.club_changes import ClubChange, changes_in
from rules.core.errors import NotFound
from rules.core.events import ClubId, reference
from rules.season.names import name_key
from rules.season.shape.founders import PositionsChosen
from rules.season.shape.membership import (
    AnnouncementCancelled,
    ArrivalAnnounced,
    DepartureAnnounced,
    staying,
)
from rules.season.shape.withdrawals import ClubWithdrew
from rules.season.sizes import check_league_size
from rules.season.state import League, WithdrawalPolicy
from rules.season.week import open_games


class Withdrawn(Struct, frozen=True, kw_only=True):
    event: str
    """The withdrawal, as `STREAM#SEQ`."""
    club: str
    name: str
    policy: WithdrawalPolicy
    """The league's option `withdrawal`, which settles what becomes of its games."""


def withdraw_club(viewer: Viewer, club: str, reason: str) -> Withdrawn:
    """Take a club from its manager, and unless it gets a caretaker, out of the season."""
    by = viewer.as_commissioner()
    with desk_for(viewer) as desk:
        side = desk.league.clubs[desk.league.find_club(club)]
        vacate(desk, by, side.id)
        seq = desk.enter(ClubWithdrew(by=by, club=side.id, reason=reason))
        if side.withdrawn:
            Invitation.objects.filter(league=viewer.league, club=side.id).delete()
        forget_called_off(desk)
        open_games(desk)
    return Withdrawn(
        event=reference(viewer.league, seq),
        club=side.id,
        name=side.name,
        policy=side.withdrawn.policy if side.withdrawn else "caretaker",
    )


def announce_arrival(
    viewer: Viewer, name: str, positions: Sequence[str] | None = None
) -> ClubChange:
    """`positions` are those that its manager chose for its first squad."""
    by = viewer.as_commissioner()
    with desk_for(viewer) as desk:
        _check_room(desk.league)
        slug = _free_slug(desk.league, name)
        desk.enter(ArrivalAnnounced(by=by, club=slug, name=name.strip()))
        if positions is not None:
            desk.enter(PositionsChosen(by=by, positions={slug: tuple(positions)}))
    return _change_of(desk.league, slug)


def announce_departure(viewer: Viewer, club: str) -> ClubChange:
    by = viewer.as_commissioner()
    with desk_for(viewer) as desk:
        slug = desk.league.find_club(club)
        desk.enter(DepartureAnnounced(by=by, club=slug))
    return _change_of(desk.league, slug)


def cancel_announcement(viewer: Viewer, club: str) -> ClubChange:
    """Take back an arrival or a departure, and return what it was."""
    by = viewer.as_commissioner()
    with desk_for(viewer) as desk:
        change = _change_of(desk.league, club)
        if change.change == "withdrawn":
            raise NotFound("not_announced", f"{change.name} has withdrawn, which is for good.")
        if change.club in desk.league.leaving:
            _check_room(desk.league)
        desk.enter(AnnouncementCancelled(by=by, club=change.club))
    return change


def _check_room(league: League) -> None:
    """Refuse one club more. The smallest divisions grow first, so none is full until all are."""
    divisions = max(1, len(league.divisions))
    check_league_size(club % divisions for club in range(len(staying(league)) + 1))


def _change_of(league: League, typed: str) -> ClubChange:
    for change in changes_in(league):
        if name_key(typed) in (change.club, name_key(change.name)):
            return change
    raise NotFound("not_announced", f'No club "{typed}" is due to join or to leave.')


def _free_slug(league: League, name: str) -> ClubId:
    stem = hosting.slug_for(name) or f"club-{league.clubs_made + len(league.joining) + 1}"
    slugs = (f"{stem}-{repeat}" if repeat > 1 else stem for repeat in count(1))
    return next(slug for slug in slugs if slug not in league.clubs and slug not in league.joining)
