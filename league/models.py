"""Where Django finds the app's tables. Each is defined beside the code that owns it."""

from league.access.models import Account, Membership, Token
from league.api.idempotency import KeyedWrite
from league.hosting import HostedLeague
from league.notices.models import Channel, Cursor, Message, Subscription
from league.projections.models import PROJECTIONS, Snapshot

__all__ = [
    "PROJECTIONS",
    "Account",
    "Channel",
    "Cursor",
    "HostedLeague",
    "KeyedWrite",
    "Membership",
    "Message",
    "Snapshot",
    "Subscription",
    "Token",
]
