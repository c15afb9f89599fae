"""The people of a league, their roles, and whether anyone else may look on."""

from typing import get_args

from rules.core.errors import Conflict, Fault, Refused
from rules.core.events import ClubId, Input
from rules.core.visibility import Public
from rules.season.decision import Decision
from rules.season.fold import folds
from rules.season.inputs import Act, BooksOpened, Role, RoleGranted, RoleRevoked, TokenIssued
from rules.season.state import MISSED_WEEKS, League, Member


class VisibilitySet(Act, tag="visibility_set", frozen=True, kw_only=True):
    """The league was opened to everyone, or closed to all but its members."""

    public: Public[bool]


def holds(member: Member, role: Role) -> bool:
    roles = {"commissioner": member.commissioner, "auditor": member.auditor}
    return roles.get(role, member.club is not None)


def roles_of(member: Member) -> list[Role]:
    return [role for role in get_args(Role) if holds(member, role)]


def check_club_fits(role: Role, club: str | None) -> None:
    if (role == "manager") != (club is not None):
        fault = Fault("club", "Name a club for a manager, and for no other role.")
        raise Refused("bad_role", "The role cannot be given.", [fault])


def check_vacant(league: League, club: ClubId) -> None:
    if manager := league.manager(league.club(club).id):
        raise Conflict(
            "club_taken",
            f"{league.club(club).name} has a manager already: member {manager.number}. "
            'To take it from him, add "replace".',
        )


def _check_grant(league: League, event: RoleGranted) -> None:
    check_club_fits(event.role, event.club)
    if event.member != len(league.members) + 1 and holds(league.member(event.member), event.role):
        club = league.member(event.member).club if event.role == "manager" else None
        role = f"manager of {league.club(club).name}" if club else event.role
        raise Conflict("has_role", f"Member {event.member} is {role} already.")
    if event.club is not None:
        check_vacant(league, event.club)


def _check_holder(league: League, event: RoleRevoked | TokenIssued) -> None:
    if not holds(league.member(event.member), event.role):
        raise Conflict("lacks_role", f"Member {event.member} is no {event.role}.")


def _check_books(league: League, event: BooksOpened) -> None:
    member = league.member(event.member)
    if not (member.club and (member.commissioner or member.auditor)):
        raise Conflict("no_books", "Only a commissioner or auditor with a club opens the books.")


@folds
def _role_granted(league: League, seq: int, event: RoleGranted) -> None:
    member = league.members.setdefault(event.member, Member(number=event.member))
    member.commissioner |= event.role == "commissioner"
    member.auditor |= event.role == "auditor"
    if event.club is not None:
        member.club = event.club
        league.clubs[event.club].managed = True


@folds
def _role_revoked(league: League, seq: int, event: RoleRevoked) -> None:
    member = league.members[event.member]
    member.commissioner &= event.role != "commissioner"
    member.auditor &= event.role != "auditor"
    member.books_open = False
    if event.role == "manager" and member.club:
        club, member.club = league.clubs[member.club], None
        club.managed, club.standing_seal, club.last_orders = False, None, None
        club.counters.pop(MISSED_WEEKS, None)


@folds
def _books_opened(league: League, seq: int, event: BooksOpened) -> None:
    league.members[event.member].books_open = event.open


@folds
def _visibility_set(league: League, seq: int, event: VisibilitySet) -> None:
    league.public = event.public


DECISIONS: dict[type[Input], Decision] = {
    RoleGranted: Decision(_check_grant),
    RoleRevoked: Decision(_check_holder),
    TokenIssued: Decision(_check_holder),
    BooksOpened: Decision(_check_books),
    VisibilitySet: Decision(),
}
