"""Where Django finds the app's tables. Each is defined beside the code that owns it."""

from league.access.models import Account, Membership, Token
from league.api.idempotency import KeyedWrite
from league.batches.models import BatchCount, Chunk, StoredPlan
from league.deadlines.models import Pulse, Setback
from league.forecasts.models import PublishedForecast
from league.hosting import HostedLeague
from league.installation import Installation
from league.notices.models import Channel, Cursor, Message, Subscription
from league.projections.models import PROJECTIONS, Snapshot
from league.tasks.models import Job
from league.tickets import Ticket
from league.uploads import HeldUpload

__all__ = [
    "PROJECTIONS",
    "Account",
    "BatchCount",
    "Channel",
    "Chunk",
    "Cursor",
    "HeldUpload",
    "HostedLeague",
    "Installation",
    "Job",
    "KeyedWrite",
    "Membership",
    "Message",
    "PublishedForecast",
    "Pulse",
    "Setback",
    "Snapshot",
    "StoredPlan",
    "Subscription",
    "Ticket",
    "Token",
]
