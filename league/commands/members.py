"""Giving people roles and tokens."""

from msgspec import Struct

from league.access.models import Account, Membership
from league.access.tokens import make_token
from league.access.viewer import FOUNDER, Viewer
from league.commands.desk import desk_of
from rules.season import inputs


class IssuedToken(Struct, frozen=True):
    token: str
    """It is shown this once."""
    member: int
    role: inputs.Role
    club: str | None


def issue_token(viewer: Viewer, role: inputs.Role, club: str | None = None) -> IssuedToken:
    """Make a token for a club's manager, or else for a new member with that role."""
    by = viewer.as_commissioner()
    with desk_of(viewer.league) as desk:
        league = desk.league
        club = club and league.find_club(club)
        manager = league.manager(club) if club and role == "manager" else None
        number = manager.number if manager else len(league.members) + 1
        if manager is None:
            desk.enter(inputs.RoleGranted(by=by, member=number, role=role, club=club or None))
            name = f"Manager of {league.clubs[club].name}" if club else role.capitalize()
            account = Account.objects.create(name=name)
            Membership.objects.create(league_id=league.slug, number=number, account=account)
        desk.enter(inputs.TokenIssued(by=by, member=number, role=role))
        account = Membership.objects.get(league=league.slug, number=number).account
        token = make_token(account, f"Issued by {by}", league=league.slug, role=role)
    return IssuedToken(token, number, role, club)


def appoint_founder(slug: str, account: Account) -> None:
    """Make whoever founded or restored a league its commissioner."""
    with desk_of(slug) as desk:
        number = len(desk.league.members) + 1
        desk.enter(inputs.RoleGranted(by=FOUNDER, member=number, role="commissioner"))
        Membership.objects.create(league_id=slug, number=number, account=account)
