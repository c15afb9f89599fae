"""A member's own notices: by mail, in a chat, and in his calendar."""

from typing import Any

from django import forms
from django.http import HttpResponseBase

from league.notices import channels, subscriptions
from league.pages.base import FormPage
from league.pages.fields import service_field, webhook_field
from league.pages.manager.base import DeskPage
from rules.core.errors import Refused


class Notices(DeskPage):
    template = "manager/notices.html"

    def values(self) -> dict[str, Any]:
        return {
            "choices": subscriptions.choices(self.viewer),
            "channels": [each for each in channels.channels(self.viewer) if each.personal],
        }

    def press(self) -> str | HttpResponseBase:
        viewer, posted = self.viewer, self.request.POST
        if "make_calendar" in posted:
            make = subscriptions.make_calendar_address
            return self.once(lambda: self.render(calendar=make(viewer)))
        if "revoke_calendar" in posted:
            subscriptions.revoke_calendar_address(viewer)
            self.say("Your calendar address no longer works.")
        elif "remove" in posted:
            channels.remove_channel(viewer, self.posted_number("remove"))
            self.say("The chat is removed.")
        elif "test" in posted:
            channels.queue_test(viewer, self.posted_number("test"), now=self.now)
            self.say("A test message is on its way.")
        elif "save" in posted:
            subscriptions.choose_kinds(viewer, posted.getlist("kinds"))
            self.say("Your choices are saved.")
        else:
            raise Refused("no_button", "Nothing was changed.")
        return self.request.path


class ChatForm(forms.Form):
    service = service_field()
    url = webhook_field("Your own notices go there, so use a channel that only you can read.")


class NewChat(FormPage[ChatForm], DeskPage):
    template = "manager/new_chat.html"
    form_class = ChatForm

    def act(self, form: ChatForm) -> str | HttpResponseBase:
        return self.once(lambda: self._add(form))

    def _add(self, form: ChatForm) -> str | HttpResponseBase:
        added = channels.add_channel(
            self.viewer, personal=True, token=self.token, **form.cleaned_data
        )
        if added.secret:
            return self.render(secret=added.secret)
        self.say("The chat is added.")
        return self.url("own_notices")
