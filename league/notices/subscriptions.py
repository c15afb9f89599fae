"""What a member chooses for himself: which kinds he is mailed, and his calendar's address."""

import secrets
from collections.abc import Collection, Sequence

from django.conf import settings
from django.core.signing import BadSignature, Signer
from django.db import transaction
from msgspec import Struct

from league.access.admission import member_in
from league.access.links import DeadLink
from league.access.models import Membership
from league.access.tokens import digest
from league.access.viewer import Viewer
from league.notices.kinds import KINDS, all_but, kind_faults, muted_for
from league.notices.models import Subscription
from league.notices.outbox import waiting
from league.queries.leagues import league_row
from rules.core.errors import NotFound, Refused

_SALT = "league.notices.unsubscribe"


class KindChoice(Struct, frozen=True):
    kind: str
    description: str
    wanted: bool
    optional: bool


class NoticeChoices(Struct, frozen=True, kw_only=True):
    mailed: bool
    """False if the server sends no mail, or the member's account has no address."""
    kinds: list[KindChoice]
    public_calendar: str | None
    """The address of the calendar of deadlines, if the league is public."""
    has_calendar_address: bool
    """Whether the member has a secret address for it."""


class CalendarAddress(Struct, frozen=True):
    url: str


def own_membership(viewer: Viewer) -> Membership:
    members = Membership.objects.filter(league=viewer.league).select_related("account")
    return members.get(number=viewer.own_number())


def choices(viewer: Viewer) -> NoticeChoices:
    membership = own_membership(viewer)
    return NoticeChoices(
        mailed=bool(settings.COMMISH_SENDS_MAIL and membership.account.email),
        kinds=kind_choices(membership),
        public_calendar=public_calendar(viewer),
        has_calendar_address=_subscription(membership).calendar_digest is not None,
    )


def kind_choices(membership: Membership) -> list[KindChoice]:
    wanted = all_but(_subscription(membership).muted)
    return [
        KindChoice(name, kind.description, name in wanted, kind.optional)
        for name, kind in KINDS.items()
    ]


def choose_kinds(viewer: Viewer, wanted: Sequence[str]) -> NoticeChoices:
    """Mail a member just these kinds from now on, besides those that cannot be stopped."""
    membership = own_membership(viewer)
    if faults := kind_faults(wanted):
        raise Refused("bad_kinds", "Some of those are not kinds of notice.", faults)
    _want(membership, wanted)
    return choices(viewer)


def unsubscribe_link(membership: int) -> str:
    return f"{settings.COMMISH_URL}/unsubscribe/{Signer(salt=_SALT).sign(str(membership))}/"


def subscriber(secret: str) -> Membership:
    """Return whom an unsubscribe link was sent to."""
    try:
        return Membership.objects.get(pk=Signer(salt=_SALT).unsign(secret))
    except (BadSignature, Membership.DoesNotExist) as error:
        raise DeadLink(
            "dead_link", "The link is cut short, or you have left the league."
        ) from error


def unsubscribe(membership: Membership, kind: str | None) -> None:
    """Stop mail of one kind, or of all. A link that is forwarded can do nothing worse."""
    wanted = all_but(_subscription(membership).muted) if kind else []
    _want(membership, [name for name in wanted if name != kind])


def public_calendar(viewer: Viewer) -> str | None:
    return _calendar_url(viewer.league) if league_row(viewer).public else None


def make_calendar_address(viewer: Viewer) -> CalendarAddress:
    """Give a member a secret address for the calendar, in place of any that he had."""
    secret = secrets.token_urlsafe(32)
    _store(own_membership(viewer), calendar_digest=digest(secret))
    return CalendarAddress(_calendar_url(f"{viewer.league}/{secret}"))


def revoke_calendar_address(viewer: Viewer) -> None:
    _store(own_membership(viewer), calendar_digest=None)


def calendar_viewer(slug: str, secret: str) -> Viewer:
    """Return whose calendar address this is. It works only while he has a role."""
    found = Subscription.objects.filter(calendar_digest=digest(secret), membership__league=slug)
    account = found.values_list("membership__account", flat=True).first()
    if account is None or (viewer := member_in(slug, account)) is None:
        raise NotFound("no_such_calendar", "There is no such calendar. It may have been revoked.")
    return viewer


def _calendar_url(path: str) -> str:
    return f"{settings.COMMISH_URL}/calendar/{path}/deadlines.ics"


def _subscription(membership: Membership) -> Subscription:
    return Subscription.objects.filter(membership=membership).first() or Subscription()


def _store(membership: Membership, **values: object) -> None:
    Subscription.objects.update_or_create(membership=membership, defaults=values)


def _want(membership: Membership, kinds: Collection[str]) -> None:
    muted = muted_for(kinds)
    with transaction.atomic():
        _store(membership, muted=muted)
        unsent = waiting().filter(membership=membership, channel=None)
        unsent.exclude(kind__in=all_but(muted)).delete()
