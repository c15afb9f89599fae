"""Giving people roles and tokens, and taking them away."""

from msgspec import Struct

from games.notary import host_fingerprint
from league.access.admission import FOUNDER
from league.access.models import Account
from league.access.tokens import make_token
from league.access.viewer import Viewer
from league.commands import roles
from league.commands.desk import Desk, desk_for, desk_of
from rules.core.errors import Conflict, NotFound
from rules.core.events import ClubId
from rules.season import inputs
from rules.season.inputs import Role
from rules.season.members import VisibilitySet, check_club_fits, check_vacant, roles_of
from rules.season.state import League


class IssuedToken(Struct, frozen=True):
    token: str
    """It is shown this once."""
    member: int
    role: Role
    club: str | None
    fingerprint: str
    """Of the key that signs receipts. Keep it, for `commish verify --key`."""


class Visibility(Struct, frozen=True):
    public: bool


def club_for(league: League, role: Role, typed: str | None) -> ClubId | None:
    """Return the club that goes with a role: a manager has one, and nobody else."""
    check_club_fits(role, typed)
    return None if typed is None else league.find_club(typed)


def appoint_founder(slug: str, account: Account) -> None:
    """Make whoever founded or restored a league its commissioner."""
    with desk_of(slug) as desk:
        roles.give(desk, FOUNDER, roles.enrol(desk, account), "commissioner")


def grant_role(
    viewer: Viewer, member: int, role: Role, club: str | None = None, *, replace: bool = False
) -> None:
    """With `replace`, a new manager gives up any other club, and this one's manager loses it."""
    by = viewer.as_commissioner()
    with desk_for(viewer) as desk:
        _account_of(desk.league, member)
        if club := club_for(desk.league, role, club):
            _make_way(desk, by, member, club, replace)
        roles.give(desk, by, member, role, club)


def revoke_role(viewer: Viewer, member: int, role: Role) -> None:
    """A manager's club goes to the auto-manager. Orders that he sent for a game still count."""
    by = viewer.as_member(member, role)
    with desk_for(viewer) as desk:
        roles.take(desk, by, member, role)


def remove_member(viewer: Viewer, member: int) -> None:
    """Leave the league, or put someone out of it. Only an invitation brings him back."""
    viewer.as_member(member)
    with desk_for(viewer) as desk:
        _account_of(desk.league, member)
        roles.dismiss(desk, viewer.as_member(member, *roles_of(desk.league.member(member))), member)


def hand_over(viewer: Viewer, member: int, to: int) -> None:
    """Put another member in a commissioner's place, in one step."""
    by = viewer.as_commissioner()
    if to == member:
        raise Conflict("same_member", "Name another member to hand the league over to.")
    with desk_for(viewer) as desk:
        _account_of(desk.league, to)
        if not desk.league.member(to).commissioner:
            roles.give(desk, by, to, "commissioner")
        roles.take(desk, by, member, "commissioner")


def set_books(viewer: Viewer, member: int, *, opened: bool) -> None:
    """Open or close the books for a commissioner or auditor who manages a club, in public."""
    by = viewer.as_bookkeeper(member)
    with desk_for(viewer) as desk:
        if opened or desk.league.member(member).books_open:
            desk.enter(inputs.BooksOpened(by=by, member=member, open=opened))


def set_visibility(viewer: Viewer, *, public: bool) -> Visibility:
    by = viewer.as_commissioner()
    with desk_for(viewer) as desk:
        if desk.league.public != public:
            desk.enter(VisibilitySet(by=by, public=public))
    return Visibility(public)


def issue_token(
    viewer: Viewer, role: Role, club: str | None = None, *, member: int | None = None
) -> IssuedToken:
    """Make a token for a member, or for a club's manager, or else for a new member with that role.

    It is good for that role in this league and nothing else. Everyone can see that it was made.
    """
    by = viewer.as_commissioner()
    with desk_for(viewer) as desk:
        league = desk.league
        if member is None:
            member = _holder_for(desk, by, role, club_for(league, role, club))
        elif club is not None and club_for(league, role, club) != league.member(member).club:
            name = league.club_name(league.find_club(club))
            raise Conflict("other_club", f"Member {member} does not manage {name}.")
        account = _account_of(league, member)
        desk.enter(inputs.TokenIssued(by=by, member=member, role=role))
        token = make_token(account, f"Issued by {by}", league=league.slug, role=role, issued_by=by)
    club = league.member(member).club if role == "manager" else None
    return IssuedToken(token, member, role, club, host_fingerprint())


def revoke_issued_tokens(viewer: Viewer, member: int) -> None:
    """Revoke the tokens that were issued for a member. Those that he made himself are his own."""
    viewer.as_commissioner()
    with desk_for(viewer) as desk:
        _account_of(desk.league, member)
        roles.tokens_of(desk.league, member).exclude(issued_by="").delete()


def _make_way(desk: Desk, by: str, member: int, club: ClubId, replace: bool) -> None:
    league = desk.league
    present = league.member(member).club
    if present == club:
        return
    if not replace:
        check_vacant(league, club)
    if replace and present:
        roles.take(desk, by, member, "manager")
    roles.vacate(desk, by, club)


def _holder_for(desk: Desk, by: str, role: Role, club: ClubId | None) -> int:
    if club and (manager := desk.league.manager(club)):
        return manager.number
    name = f"Manager of {desk.league.club(club).name}" if club else role.capitalize()
    number = roles.enrol(desk, Account.objects.create(name=name))
    roles.give(desk, by, number, role, club)
    return number


def _account_of(league: League, member: int) -> Account:
    league.member(member)
    account = Account.objects.filter(
        memberships__league=league.slug, memberships__number=member
    ).first()
    if account is None:
        raise NotFound("no_such_member", f"Member {member} has left {league.name}.")
    return account
