"""Changing roles at a league's desk, with all that must go when a role does."""

from django.db.models import Q, QuerySet

from league.access.models import Account, Invitation, Membership, Token
from league.access.viewer import member_name
from league.commands.desk import Desk
from rules.core.errors import Conflict
from rules.core.events import ClubId
from rules.season import inputs
from rules.season.clerk import STANDING
from rules.season.inputs import Role
from rules.season.members import roles_of
from rules.season.state import League


def enrol(desk: Desk, account: Account) -> int:
    """Return an account's number in the league. A new one is his once `give` has given a role."""
    membership, _ = Membership.objects.get_or_create(
        league_id=desk.league.slug,
        account=account,
        defaults={"number": len(desk.league.members) + 1},
    )
    return membership.number


def give(desk: Desk, by: str, number: int, role: Role, club: ClubId | None = None) -> None:
    desk.enter(inputs.RoleGranted(by=by, member=number, role=role, club=club))
    if club:
        # Whoever used one later would take the club from its new manager.
        Invitation.objects.filter(league=desk.league.slug, club=club).delete()


def take(desk: Desk, by: str, number: int, role: Role) -> None:
    league = desk.league
    club = league.member(number).club
    desk.enter(inputs.RoleRevoked(by=by, member=number, role=role))
    # Left alone, these would come back to life with the role, perhaps at another club.
    tokens_of(league, number).filter(role=role).delete()
    if role == "commissioner":
        _check_a_commissioner_remains(league)
        Invitation.objects.filter(league=league.slug, by=member_name(number)).delete()
    if role == "manager" and club and desk.vault.orders(STANDING, club) is not None:
        desk.vault.unseal(STANDING, club)


def vacate(desk: Desk, by: str, club: ClubId) -> None:
    """Give a club to the auto-manager, unless it has it already."""
    if manager := desk.league.manager(club):
        take(desk, by, manager.number, "manager")


def dismiss(desk: Desk, by: str, number: int) -> None:
    """Take all of a member's roles, and forget which account was behind his number."""
    for role in roles_of(desk.league.member(number)):
        take(desk, by, number, role)
    tokens_of(desk.league, number).delete()
    Membership.objects.filter(league=desk.league.slug, number=number).delete()


def tokens_of(league: League, number: int) -> QuerySet[Token]:
    """Return a member's tokens that are limited to this league."""
    account = Membership.objects.filter(league=league.slug, number=number).values("account")
    return Token.objects.filter(league=league.slug, account__in=account)


def _check_a_commissioner_remains(league: League) -> None:
    """One who has no way to act as a commissioner does not count."""
    numbers = [member.number for member in league.members.values() if member.commissioner]
    if not numbers:
        raise Conflict(
            "last_commissioner",
            f"{league.name} would have no commissioner. Hand it over first, or delete the league.",
        )
    accounts = Membership.objects.filter(league=league.slug, number__in=numbers).values("account")
    tokens = Token.objects.filter(
        Q(league=None) | Q(league=league.slug), account__in=accounts, role__in=("", "commissioner")
    )
    if not (
        tokens.exists() or Account.objects.filter(pk__in=accounts).exclude(email=None).exists()
    ):
        raise Conflict(
            "last_commissioner",
            f"{league.name} would have no commissioner who can sign in. Make member {numbers[0]} "
            "a commissioner and issue a token for that role first.",
        )
