"""Inviting people to a league, and accepting."""

from datetime import datetime, timedelta

from django.conf import settings
from django.db import transaction
from msgspec import Struct
from msgspec.structs import asdict

from league.access import letters
from league.access.identity import check_details, email_key
from league.access.links import INVITATIONS
from league.access.models import Account, Invitation
from league.access.tokens import make_token
from league.access.viewer import Viewer
from league.commands import roles
from league.commands.accounts import lock_account, open_account
from league.commands.desk import desk_for, desk_of
from league.commands.members import club_for
from league.queries.people import OpenInvitation, offer_of, open_invitation
from rules.core.errors import Conflict, NotFound
from rules.season.inputs import Role
from rules.season.members import check_vacant

DAYS = 14
MOST_DAYS = 90


class Invited(OpenInvitation, frozen=True, kw_only=True):
    link: str | None
    """Shown this once. Null if it was mailed: then only the invited person has it."""


class Joined(Struct, frozen=True, kw_only=True):
    league: str
    member: int
    role: Role
    club: str | None
    token: str | None
    """A new account's first token, shown this once. Null if you had an account already."""
    fingerprint: str
    """Of the key that signs receipts. Keep it, for `commish verify --key`."""


def invite(
    viewer: Viewer,
    role: Role,
    club: str | None = None,
    *,
    email: str | None = None,
    days: int = DAYS,
    replace: bool = False,
    now: datetime,
) -> Invited:
    """Make a link that gives a role. With `replace`, using it takes the club from its manager."""
    by = viewer.as_commissioner()
    check_details(email=email)
    address = email_key(email or "")
    with desk_for(viewer) as desk:
        if (club := club_for(desk.league, role, club)) and not replace:
            check_vacant(desk.league, club)
        made = INVITATIONS.make(
            now=now,
            lasts=timedelta(days=days),
            league_id=viewer.league,
            by=by,
            role=role,
            club=club or "",
            email=address,
            mailed=bool(address and settings.COMMISH_SENDS_MAIL),
        )
        if made.link.mailed:
            letters.count_letter("invitation", sender=viewer.league, to=address, now=now)
            letters.send_invitation(made, offer_of(made.link).position)
    return Invited(
        **asdict(open_invitation(made.link)), link=None if made.link.mailed else made.url
    )


def revoke_invitation(viewer: Viewer, invitation: int) -> None:
    viewer.as_commissioner()
    deleted, _ = Invitation.objects.filter(league=viewer.league, pk=invitation).delete()
    if not deleted:
        raise NotFound("no_such_invitation", f"There is no open invitation {invitation}.")


@transaction.atomic
def accept_invitation(secret: str, account: Account | None, name: str, *, now: datetime) -> Joined:
    """Join with an account, or else with a new one called `name`."""
    invitation = INVITATIONS.find(secret, now)
    offer = offer_of(invitation)
    joining = lock_account(account) if account else _newcomer(name, offer.email)
    with desk_of(offer.league) as desk:
        INVITATIONS.use_up(invitation)
        number = roles.enrol(desk, joining)
        if offer.club and (manager := desk.league.manager(offer.club)) and manager.number != number:
            roles.take(desk, invitation.by, manager.number, "manager")
        roles.give(desk, invitation.by, number, offer.role, offer.club)
    first = None if account else make_token(joining, f"Joined {offer.league}")
    return Joined(
        league=offer.league,
        member=number,
        role=offer.role,
        club=offer.club,
        token=first,
        fingerprint=offer.fingerprint,
    )


def _newcomer(name: str, proved_email: str | None) -> Account:
    """An invitation never opens an account that exists: it lasts for weeks, and gets passed on."""
    try:
        return open_account(name, proved_email)
    except Conflict as taken:
        advice = "Accept with its token. If you have lost that, sign in first."
        raise Conflict(taken.code, f"{taken.message} {advice}") from taken
