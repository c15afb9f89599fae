"""The league's own channels, and what became of its messages."""

from typing import Any

from django import forms
from django.conf import settings

from league.notices import channels, records
from league.notices.kinds import KINDS
from league.pages.commissioner.actions import Action, Done, OnRow
from league.pages.commissioner.base import OfficePage
from league.pages.fields import service_field, webhook_field
from league.queries.paging import Window

_MOST_SHOWN = 25


class AddChannel(Action):
    button = "Add the channel"

    service = service_field()
    url = webhook_field("Discord and Slack give one in a channel's settings, under integrations.")
    kinds = forms.MultipleChoiceField(
        label="What to send",
        choices=[(name, kind.description) for name, kind in KINDS.items() if kind.optional],
        initial=list(KINDS),
        widget=forms.CheckboxSelectMultiple,
        help_text="Only what is public goes to a league's channel, whatever you tick.",
    )

    def run(self, **channel: Any) -> Done:
        added = channels.add_channel(self.viewer, **channel)
        if added.secret:
            advice = "Its requests are signed with this secret, which is not shown again."
            return Done(f"The channel is added. {advice}", secret=added.secret)
        return Done("The channel is added. Send it a test to see that it works.")


class TryChannel(OnRow):
    def run(self, row: int) -> str:
        channels.queue_test(self.viewer, row, now=self.page.now)
        return "A test is on its way. If it does not arrive, this page will say why."


class RemoveChannel(OnRow):
    def run(self, row: int) -> str:
        channels.remove_channel(self.viewer, row)
        return "The channel is removed."


class Notices(OfficePage):
    template = "commissioner/notices.html"
    actions = (AddChannel, TryChannel, RemoveChannel)

    def values(self) -> dict[str, Any]:
        few = Window(limit=_MOST_SHOWN)
        return {
            "channels": [each for each in channels.channels(self.viewer) if not each.personal],
            "undelivered": [
                *records.deliveries(self.viewer, status="waiting", window=few),
                *records.deliveries(self.viewer, status="failed", window=few),
            ],
            "sends_mail": settings.COMMISH_SENDS_MAIL,
        }
