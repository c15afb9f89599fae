"""Putting messages in the outbox. The sweep sends them, so no command waits for a server."""

from datetime import timedelta
from uuid import uuid4

from django.conf import settings
from django.db.models import QuerySet
from django.utils import timezone

from league.notices.models import Message
from league.notices.text import one_line

SHELF_LIFE = timedelta(days=3)
"""A message that has not gone by then is given up."""


def waiting() -> QuerySet[Message]:
    return Message.objects.filter(status=Message.Status.WAITING)


def queue_email(to: str, subject: str, body: str, *, league: str | None = None) -> bool:
    """Queue an email in the caller's transaction. If mail is not set up, return False instead.

    The body may hold a secret: it is erased once it is sent or given up. With `league`, that
    league's commissioners can see whether it went.
    """
    if not settings.COMMISH_SENDS_MAIL:
        return False
    now = timezone.now()
    Message.objects.create(
        key=uuid4().hex,
        league_id=league,
        address=to,
        kind="account",
        subject=one_line(subject),
        body=body,
        queued_at=now,
        expires_at=now + SHELF_LIFE,
    )
    return True


def forget_address(address: str) -> None:
    """Drop the mail that waits to go to an address, as when its account is deleted."""
    Message.objects.filter(address__iexact=address).delete()
