"""Who reads a league's notices, and the messages that carry a notice to each."""

from collections.abc import Iterator
from typing import NamedTuple

from django.conf import settings

from league.access.admission import member_in
from league.access.members import recipients
from league.access.viewer import Viewer
from league.notices.kinds import all_but
from league.notices.models import Channel, Message, Subscription
from league.notices.news import News, Notice
from league.notices.outbox import SHELF_LIFE
from league.notices.services import SERVICES, Post
from league.notices.text import one_line
from rules.core.visibility import redact


class Reader(NamedTuple):
    """A mailbox or a channel, with the viewer whose notices it takes."""

    viewer: Viewer
    kinds: list[str]
    membership: int | None
    address: str = ""
    channel: Channel | None = None


def readers(slug: str) -> list[Reader]:
    people = recipients(slug)
    subscriptions = Subscription.objects.filter(membership__league=slug)
    muted = dict(subscriptions.values_list("membership", "muted"))
    mailboxes = [
        Reader(viewer, all_but(muted.get(membership.pk, ())), membership.pk, account.email)
        for account, membership, viewer in people
        if account.email and settings.COMMISH_SENDS_MAIL
    ]
    channels = Channel.objects.filter(league=slug, stopped="").select_related("owner", "token")
    return mailboxes + [
        Reader(viewer, all_but(channel.muted), channel.owner_id, channel=channel)
        for channel in channels.order_by("id")
        if (viewer := _viewer(channel))
    ]


def messages(reader: Reader, kind: str, notice: Notice, news: News) -> Iterator[Message]:
    """Yield the notice as the reader takes it. A chat service may need it in several parts."""
    slug, channel = news.league.slug, reader.channel
    subject = one_line(f"{news.league.name}: {notice.subject}")
    if channel is None:
        to, bodies = f"member-{reader.viewer.member}", [notice.text]
    else:
        post = Post(
            kind=kind,
            at=news.now,
            league=slug,
            subject=subject,
            text=notice.text,
            deadline=news.deadline,
            tip=news.tip,
            events=[
                {"seq": seq, "type": event.type_name(), **fields}
                for seq, event in notice.events
                if (fields := redact(event, reader.viewer.sight))
            ],
        )
        to, bodies = f"channel-{channel.pk}", SERVICES[channel.service].bodies(post)
    for part, body in enumerate(bodies, start=1):
        yield Message(
            key=f"{slug}/{kind}/{notice.key}/{to}/{part}",
            league_id=slug,
            membership_id=reader.membership,
            channel=channel,
            address=reader.address,
            kind=kind,
            subject=subject,
            body=body,
            queued_at=news.now,
            expires_at=notice.expires_at or news.now + SHELF_LIFE,
        )


def _viewer(channel: Channel) -> Viewer | None:
    if channel.owner is None:
        return Viewer(league=channel.league_id)
    role = channel.token.role if channel.token else ""
    return member_in(channel.league_id, channel.owner.account_id, role)
