"""Letting whoever installed Commish into it, with no password to guess or to leave unchanged."""

from datetime import datetime

from django.db import transaction
from msgspec import Struct

from league.access.admission import member_in
from league.access.models import Account
from league.commands.accounts import open_account
from league.commands.members import appoint_founder
from league.commands.signing_in import print_sign_in
from league.projections.models import MemberRow

FIRST_NAME = "Commissioner"


class Welcome(Struct, frozen=True):
    link: str
    league: str | None
    """One that he is a commissioner of. With none, he has yet to found one."""


@transaction.atomic
def adopt_league(slug: str) -> None:
    """Give a league that has no commissioner to the install's owner."""
    if not MemberRow.objects.filter(league=slug, commissioner=True).exists():
        appoint_founder(slug, _owner() or _new_owner())


@transaction.atomic
def welcome_owner(*, asked: bool, now: datetime) -> Welcome | None:
    """Make the owner a link, in place of any earlier one. Unasked, only until he has come in."""
    owner = _owner()
    if not asked and (owner.tokens if owner else Account.objects).exists():
        return None
    owner = owner or _new_owner()
    owner.sign_in_links.all().delete()
    slugs = owner.memberships.order_by("pk").values_list("league", flat=True)
    runs = (slug for slug in slugs if (it := member_in(slug, owner.pk)) and it.commissioner)
    return Welcome(print_sign_in(owner, now=now).link, next(runs, None))


def _owner() -> Account | None:
    """He is the first whom the operator let found leagues."""
    return Account.objects.filter(founder=True).order_by("pk").first()


def _new_owner() -> Account:
    return open_account(FIRST_NAME, founder=True)
