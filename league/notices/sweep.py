"""What the sweep does for notices."""

from datetime import datetime

from league.notices.delivery import deliver, tidy, waiting


def send_notices(now: datetime) -> int:
    """Send what is due, and return how many messages went. Call it outside any transaction."""
    tidy(now)
    return deliver(waiting(), now)
