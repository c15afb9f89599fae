"""A league's members and its open invitations."""

from collections import Counter
from datetime import datetime
from typing import cast

from msgspec import Struct

from games.notary import host_fingerprint
from league.access.links import INVITATIONS
from league.access.members import roster
from league.access.models import Invitation, Membership, Token
from league.access.viewer import Viewer, member_name
from league.projections.models import ClubRow, LeagueRow
from league.queries.paging import EVERYTHING, Window
from rules.core.errors import NotFound
from rules.season.inputs import Role


class Member(Struct, frozen=True, kw_only=True):
    number: int
    """The league's log knows him by this alone."""
    name: str | None
    """Null unless you are a member."""
    email: str | None
    """Null unless you are a commissioner."""
    roles: list[Role]
    club: str | None
    sees_books: bool
    issued_tokens: int
    """How many tokens that an operator or commissioner made for him still work."""


class OpenInvitation(Struct, frozen=True, kw_only=True):
    id: int
    role: Role
    club: str | None
    email: str | None
    mailed: bool
    by: str
    expires_at: datetime


class Offer(Struct, frozen=True, kw_only=True):
    """What the holder of an invitation is told."""

    league: str
    role: Role
    club: str | None
    position: str
    """Such as "manager of Rovers in Harbour League"."""
    email: str | None
    """The address that a new account would get: the one that the link was mailed to."""
    expires_at: datetime
    fingerprint: str
    """Of the key that signs the league's receipts."""


def members(viewer: Viewer) -> list[Member]:
    """Return those who have not left. Only a commissioner sees the ones who have no role now."""
    tokens = Token.objects.filter(league=viewer.league).exclude(issued_by="")
    issued = Counter(tokens.values_list("account", flat=True))
    return [
        Member(
            number=membership.number,
            name=account.name if viewer.sees_names else None,
            email=account.email if viewer.sees_emails and person.roles else None,
            roles=person.roles,
            club=person.club,
            sees_books=person.books,
            issued_tokens=issued[account.pk],
        )
        for account, membership, person in roster(viewer.league)
        if person.roles or viewer.commissioner
    ]


def member(viewer: Viewer, number: int) -> Member:
    for found in members(viewer):
        if found.number == number:
            return found
    raise NotFound("no_such_member", f"The league has no member {number}.")


def invitations(
    viewer: Viewer, *, now: datetime, window: Window = EVERYTHING
) -> list[OpenInvitation]:
    viewer.as_commissioner()
    rows = Invitation.objects.filter(league=viewer.league, expires_at__gt=now)
    return [open_invitation(row) for row in window.of(rows, "id")]


def open_invitation(row: Invitation) -> OpenInvitation:
    return OpenInvitation(
        id=row.pk,
        role=cast(Role, row.role),
        club=row.club or None,
        email=row.email or None,
        mailed=row.mailed,
        by=row.by,
        expires_at=row.expires_at,
    )


def offer(secret: str, *, now: datetime) -> Offer:
    return offer_of(INVITATIONS.find(secret, now))


def offer_of(row: Invitation) -> Offer:
    league = LeagueRow.objects.get(league=row.league_id).name
    club = ClubRow.objects.filter(league=row.league_id, slug=row.club).first()
    return Offer(
        league=row.league_id,
        role=cast(Role, row.role),
        club=row.club or None,
        position=f"manager of {club.name} in {league}" if club else f"{row.role} of {league}",
        email=row.email if row.mailed else None,
        expires_at=row.expires_at,
        fingerprint=host_fingerprint(),
    )


def member_names(viewer: Viewer) -> dict[str, str]:
    """Return people's names by what the log calls them, if the viewer may know them."""
    if not viewer.sees_names:
        return {}
    joined = Membership.objects.filter(league=viewer.league).select_related("account")
    return {member_name(each.number): each.account.name for each in joined}
