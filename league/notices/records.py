"""What became of a league's messages. Their bodies are never shown."""

from datetime import datetime
from typing import Literal, TypeAlias, cast

from django.db.models import Q
from msgspec import Struct

from league.access.viewer import Viewer, member_name
from league.notices.mail import masked_address
from league.notices.models import Message
from league.queries.paging import EVERYTHING, Window

DeliveryStatus: TypeAlias = Literal["waiting", "sent", "failed"]


class Delivery(Struct, frozen=True, kw_only=True):
    id: int
    to: str
    """A member by his number, a masked address, or the league."""
    service: str
    """`email`, or the channel's."""
    channel: int | None
    kind: str | None
    subject: str | None
    """Null, like `kind`, if the message is a rival's business."""
    status: DeliveryStatus
    """A failed message has been given up."""
    attempts: int
    problem: str | None
    queued_at: datetime
    retry_at: datetime | None


def deliveries(
    viewer: Viewer, *, status: DeliveryStatus | None = None, window: Window = EVERYTHING
) -> list[Delivery]:
    """Return a member's own messages, or for a commissioner the league's.

    A reminder shows that a club has sent no orders. So of his rivals' messages, a commissioner
    who manages a club sees only that some are in trouble.
    """
    rows = Message.objects.filter(league=viewer.league).select_related("membership", "channel")
    if not viewer.commissioner:
        rows = rows.filter(membership__number=viewer.own_number())
    elif not viewer.books:
        rows = rows.filter(
            Q(membership=None) | Q(membership__number=viewer.member) | ~Q(problem="")
        )
    if status:
        rows = rows.filter(status=status)
    return [delivery(viewer, message) for message in window.of(rows.defer("body"), "id")]


def delivery(viewer: Viewer, message: Message) -> Delivery:
    member = message.membership.number if message.membership else None
    told = viewer.books or member in (None, viewer.member)
    return Delivery(
        id=message.pk,
        to=member_name(member) if member else masked_address(message.address) or "the league",
        service=message.channel.service if message.channel else "email",
        channel=message.channel_id,
        kind=message.kind if told else None,
        subject=message.subject if told else None,
        status=cast(DeliveryStatus, message.status),
        attempts=message.attempts,
        problem=message.problem or None,
        queued_at=message.queued_at,
        retry_at=message.retry_at,
    )
