"""Letting someone who has no token get one."""

from datetime import datetime, timedelta

from django.db import transaction
from msgspec import Struct

from league.access import letters
from league.access.identity import check_details, email_key
from league.access.links import SIGN_INS
from league.access.models import Account
from league.access.tokens import make_token
from league.access.viewer import OPERATOR
from league.commands.accounts import lock_account
from league.commands.desk import desk_of
from rules.season.inputs import TokenIssued
from rules.season.members import roles_of

TOKEN_NAME = "Signed in"

_MAILED_LASTS = timedelta(hours=1)
_PRINTED_LASTS = timedelta(days=1)


class PrintedLink(Struct, frozen=True, kw_only=True):
    account: int
    link: str
    expires_at: datetime


class SignedIn(Struct, frozen=True):
    name: str
    token: str
    """It is shown this once, and is good for the whole account."""


@transaction.atomic
def request_sign_in(email: str, *, client: str, now: datetime) -> None:
    """Mail a link if an account has this address. The caller cannot tell whether one has."""
    check_details(email=email)
    letters.check_mail_works()
    address = email_key(email)
    letters.count_letter("sign-in", sender=client, to=address, now=now)
    if account := Account.objects.select_for_update(no_key=True).filter(email=address).first():
        letters.send_sign_in(address, SIGN_INS.make(now=now, lasts=_MAILED_LASTS, account=account))


@transaction.atomic
def print_sign_in(account: Account, *, now: datetime) -> PrintedLink:
    """Give the operator a link to pass on."""
    announce_access(account)
    made = SIGN_INS.make(now=now, lasts=_PRINTED_LASTS, account=account)
    return PrintedLink(account=account.pk, link=made.url, expires_at=made.link.expires_at)


@transaction.atomic
def announce_access(account: Account) -> None:
    """Tell each of an account's leagues that the operator made a way in, which he could use."""
    for membership in lock_account(account).memberships.order_by("league"):
        with desk_of(membership.league_id) as desk:
            for role in roles_of(desk.league.member(membership.number)):
                desk.enter(TokenIssued(by=OPERATOR, member=membership.number, role=role))


@transaction.atomic
def sign_in(secret: str, token_name: str, *, now: datetime) -> SignedIn:
    """Use a link up, and with it any others for the same account."""
    check_details(name=token_name)
    link = SIGN_INS.find(secret, now)
    account = lock_account(link.account)
    SIGN_INS.use_up(link)
    account.sign_in_links.all().delete()
    return SignedIn(account.name, make_token(account, token_name.strip()))
