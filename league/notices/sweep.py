"""What the sweep does for notices."""

from datetime import datetime

from league.notices.composing import compose
from league.notices.delivery import deliver, tidy
from league.notices.outbox import waiting


def send_notices(now: datetime) -> int:
    """Compose and send what is due, and return how many messages went.

    Call it outside any transaction. Any number of processes may call it at once.
    """
    compose(now)
    tidy(now)
    return deliver(waiting(), now)
