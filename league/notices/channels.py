"""Adding, listing, testing and removing channels."""

from collections.abc import Sequence
from datetime import datetime
from typing import cast
from uuid import uuid4

from django.conf import settings
from django.db import transaction
from django.db.models import Q, QuerySet
from msgspec import Struct

from games import log
from league import hosting
from league.access.models import Token
from league.access.viewer import Viewer
from league.notices.encryption import KEY_CHANGED, decrypted, encrypted
from league.notices.guard import BadAddress, checked_target, masked_url
from league.notices.kinds import KINDS, all_but, kind_faults, muted_for
from league.notices.models import Channel, Message
from league.notices.outbox import SHELF_LIFE, waiting
from league.notices.services import SERVICES, Post, ServiceName, new_secret
from league.notices.subscriptions import own_membership
from league.notices.text import one_line
from league.queries.leagues import league_row
from rules.core.errors import Conflict, Fault, NotFound, Refused

MOST_CHANNELS = 5
"""For a league, and for each of its members."""

TEST = "test"


class NoticeChannel(Struct, frozen=True, kw_only=True):
    id: int
    service: ServiceName
    url: str
    """Masked."""
    personal: bool
    """Whether it takes one member's own notices, and not the league's public ones."""
    kinds: list[str]
    stopped: str | None
    """Why nothing is sent to it. A test starts it again."""


class AddedChannel(Struct, frozen=True):
    channel: NoticeChannel
    secret: str | None
    """What a plain webhook's requests are signed with. It is shown this once."""


def add_channel(
    viewer: Viewer,
    service: ServiceName,
    url: str,
    *,
    personal: bool = False,
    kinds: Sequence[str] | None = None,
    token: Token | None = None,
) -> AddedChannel:
    """Add a channel for the league, or for the viewer's own notices. `token` is what he holds."""
    owner = own_membership(viewer) if personal else None
    if owner is None:
        viewer.as_commissioner()
    if faults := [*_url_faults(url), *kind_faults(kinds or ())]:
        raise Refused("bad_channel", "The channel cannot be added.", faults)
    secret = new_secret() if SERVICES[service].signed else ""
    with transaction.atomic():
        hosting.lock(viewer.league)
        _check_room(Channel.objects.filter(league=viewer.league, owner=owner), url)
        channel = Channel.objects.create(
            league_id=viewer.league,
            owner=owner,
            token=token if owner and token and token.league_id else None,
            service=service,
            encrypted_url=encrypted(url),
            encrypted_secret=encrypted(secret),
            muted=muted_for(KINDS if kinds is None else kinds),
            since=log.tip(viewer.league).events,
        )
    return AddedChannel(_shown(channel), secret or None)


def channels(viewer: Viewer) -> list[NoticeChannel]:
    return [_shown(channel) for channel in _within_reach(viewer).order_by("id")]


def remove_channel(viewer: Viewer, number: int) -> None:
    """Remove a channel, and the messages that wait for it."""
    with transaction.atomic():
        hosting.lock(viewer.league)
        _channel(viewer, number).delete()


def queue_test(viewer: Viewer, number: int, *, now: datetime) -> Message:
    """Queue a test message, unless one waits already. Those ahead of it fall due at once."""
    with transaction.atomic():
        hosting.lock(viewer.league)
        channel = _channel(viewer, number)
        channel.stopped = ""
        channel.save(update_fields=["stopped"])
        queue = waiting().filter(channel=channel)
        queue.update(retry_at=None)
        return queue.filter(kind=TEST).first() or _queue_test(viewer, channel, now)


def _queue_test(viewer: Viewer, channel: Channel, now: datetime) -> Message:
    post = Post(
        kind=TEST,
        at=now,
        league=viewer.league,
        subject=one_line(f"{league_row(viewer).name}: A test"),
        text="This channel works. Notices will arrive here.",
        tip=log.tip(viewer.league),
    )
    [body] = SERVICES[channel.service].bodies(post)
    return Message.objects.create(
        key=uuid4().hex,
        league_id=viewer.league,
        membership_id=channel.owner_id,
        channel=channel,
        kind=TEST,
        subject=post.subject,
        body=body,
        queued_at=now,
        expires_at=now + SHELF_LIFE,
    )


def _url_faults(url: str) -> list[Fault]:
    try:
        checked_target(url, allow_private=settings.COMMISH_PRIVATE_WEBHOOKS)
    except BadAddress as problem:
        return [Fault("url", str(problem))]
    return []


def _check_room(others: QuerySet[Channel], url: str) -> None:
    if twin := next((each for each in others if decrypted(each.encrypted_url) == url), None):
        raise Conflict("channel_exists", f"Channel {twin.pk} has that address already.")
    if others.count() >= MOST_CHANNELS:
        raise Conflict("too_many_channels", f"The most is {MOST_CHANNELS} channels. Remove one.")


def _within_reach(viewer: Viewer) -> QuerySet[Channel]:
    """A member has his own channels. A commissioner has the league's too, and nobody else's."""
    rows = Channel.objects.filter(league=viewer.league)
    if viewer.commissioner:
        return rows.filter(Q(owner=None) | Q(owner__number=viewer.member))
    return rows.filter(owner__number=viewer.own_number())


def _channel(viewer: Viewer, number: int) -> Channel:
    channel = _within_reach(viewer).filter(pk=number).first()
    if channel is None:
        raise NotFound("no_such_channel", f"You have no channel {number} in this league.")
    return channel


def _shown(channel: Channel) -> NoticeChannel:
    url = decrypted(channel.encrypted_url)
    return NoticeChannel(
        id=channel.pk,
        service=cast(ServiceName, channel.service),
        url=masked_url(url) if url else "",
        personal=channel.owner_id is not None,
        kinds=all_but(channel.muted),
        stopped=(channel.stopped or None) if url else KEY_CHANGED,
    )
