"""Channels, what was sent, and a member's own choices."""

from functools import partial
from operator import attrgetter
from typing import Any, get_args

from django.utils import timezone
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from league.api.base import Fields, LeagueView, Page, PageQuery, whole_list
from league.api.schema import route
from league.api.views.accounts import shown_once
from league.notices import channels, records, subscriptions
from league.notices.guard import LONGEST_URL
from league.notices.kinds import KINDS
from league.notices.services import SERVICES


def _kinds(**options: Any) -> serializers.ListField:
    kind = serializers.ChoiceField(list(KINDS))
    return serializers.ListField(child=kind, max_length=len(KINDS), **options)


class ChannelFields(Fields):
    service = serializers.ChoiceField(list(SERVICES))
    url = serializers.CharField(max_length=LONGEST_URL)
    personal = serializers.BooleanField(
        default=False, help_text="Send it your own notices, and not the league's public ones."
    )
    kinds = _kinds(required=False, help_text="By default, all of them.")


class ChoiceFields(Fields):
    kinds = _kinds(help_text="The kinds that you want by email.")


class DeliveryQuery(PageQuery):
    status = serializers.ChoiceField(get_args(records.DeliveryStatus), required=False)


class Channels(LeagueView):
    @route("list_channels", returns=Page[channels.NoticeChannel])
    def get(self, request: Request, league: str) -> Response:
        """Your own channels and, for a commissioner, the league's."""
        return whole_list(channels.channels(self.viewer))

    @route("add_channel", body=ChannelFields, returns=channels.AddedChannel, status=201)
    def post(self, request: Request, league: str) -> Response:
        """Add a channel. Only a commissioner adds one that is not personal."""
        self.viewer.own_number()
        fields = self.body(ChannelFields)
        return shown_once(channels.add_channel(self.viewer, token=self.token, **fields))


class OneChannel(LeagueView):
    @route("remove_channel", returns=None, status=204)
    def delete(self, request: Request, league: str, channel: int) -> Response:
        channels.remove_channel(self.viewer, channel)
        return Response(status=204)


class ChannelTest(LeagueView):
    @route("test_channel", returns=records.Delivery, status=202)
    def post(self, request: Request, league: str, channel: int) -> Response:
        """Queue a test message for the next sweep. `deliveries/` then says how it fared."""
        message = channels.queue_test(self.viewer, channel, now=timezone.now())
        return Response(records.delivery(self.viewer, message), status=202)


class Deliveries(LeagueView):
    @route("list_deliveries", query=DeliveryQuery, returns=Page[records.Delivery])
    def get(self, request: Request, league: str) -> Response:
        """What became of your messages or, for a commissioner, the league's."""
        return self.paged(DeliveryQuery, partial(records.deliveries, self.viewer), attrgetter("id"))


class Subscription(LeagueView):
    @route("get_subscription", returns=subscriptions.NoticeChoices)
    def get(self, request: Request, league: str) -> Response:
        """The kinds of notice, and which of them you are mailed."""
        return Response(subscriptions.choices(self.viewer))

    @route("set_subscription", body=ChoiceFields, returns=subscriptions.NoticeChoices)
    def put(self, request: Request, league: str) -> Response:
        self.viewer.own_number()
        return Response(subscriptions.choose_kinds(self.viewer, self.body(ChoiceFields)["kinds"]))


class SecretCalendar(LeagueView):
    @route("make_calendar_address", returns=subscriptions.CalendarAddress, status=201)
    def post(self, request: Request, league: str) -> Response:
        """Make a secret address for the calendar of deadlines. Your last one stops working."""
        return shown_once(subscriptions.make_calendar_address(self.viewer))

    @route("revoke_calendar_address", returns=None, status=204)
    def delete(self, request: Request, league: str) -> Response:
        subscriptions.revoke_calendar_address(self.viewer)
        return Response(status=204)
