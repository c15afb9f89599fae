"""Making news, and collecting the notices of it."""

from datetime import UTC, datetime

from django.utils import timezone

from league.commands.timetable import set_timetable
from league.notices.sweep import send_notices
from tests.league.access.cast import done

MONDAY = datetime(2026, 3, 2, 12, tzinfo=UTC)
FRIDAY = datetime(2026, 3, 6, 18, tzinfo=UTC)
"""The first deadline of `on_fridays`: 20:00 in Johannesburg."""


def sweep():
    return send_notices(timezone.now())


def on_fridays(viewer):
    set_timetable(viewer, schedule="Fridays 20:00 Africa/Johannesburg")


def send_draft(api, club, **changes):
    """Send the auto-manager's orders for the club's open game, and return them."""
    path = f"games/{api.open_game(club)}/orders/{club}/"
    orders = api.get(f"{path}draft/") | changes
    done(api, "PUT", path, orders)
    return orders


def add(api, hook, service="webhook", **fields):
    return done(api, "POST", "channels/", {"service": service, "url": hook.url, **fields})


class Inbox:
    def __init__(self, mails):
        self._mails = mails

    def take(self):
        """Sweep, and return the new mail by the name before the @."""
        sweep()
        taken = {}
        for mail in self._mails:
            taken.setdefault(mail.to[0].partition("@")[0], []).append(mail)
        self._mails.clear()
        return taken

    def subjects(self):
        return {
            name: [mail.subject.removeprefix("Harbour League: ") for mail in mails]
            for name, mails in self.take().items()
        }
