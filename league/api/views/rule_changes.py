"""Rule changes, payments and friendlies."""

from functools import partial
from operator import attrgetter
from typing import get_args

from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from league.api.base import LARGEST_NUMBER, Fields, LeagueView, Page, PageQuery
from league.api.schema import route
from league.commands.friendlies import cancel_friendly, schedule_friendly
from league.commands.payments import Payment, make_payment
from league.commands.rule_changes import withdraw_change
from league.queries.games import Game
from league.queries.rule_changes import ChangeStatus, RuleChange, rule_changes
from rules.season.business.money import MOST_CASH
from rules.season.names import LONGEST_NAME
from rules.season.reasons import LONGEST_REASON


class ChangeTiming(Fields):
    at_once = serializers.BooleanField(default=False, help_text="Do not wait for the next season.")
    reason = serializers.CharField(
        default="",
        max_length=LONGEST_REASON,
        help_text="Everyone can read it. In a season under way, `at_once` needs one.",
    )


class RuleChangeQuery(PageQuery):
    status = serializers.ChoiceField(get_args(ChangeStatus), required=False)


class NewPayment(Fields):
    payer = serializers.CharField(required=False, help_text="A club. By default, the league.")
    payee = serializers.CharField(required=False, help_text="A club. By default, the league.")
    amount = serializers.IntegerField(min_value=1, max_value=MOST_CASH)
    label = serializers.CharField(max_length=LONGEST_NAME, help_text="For the clubs' ledgers.")  # type: ignore[assignment]


class NewFriendly(Fields):
    home = serializers.CharField()
    away = serializers.CharField()
    week = serializers.IntegerField(
        required=False,
        min_value=1,
        max_value=LARGEST_NUMBER,
        help_text="By default, the first that takes orders.",
    )
    neutral = serializers.BooleanField(default=False)


class FriendlyCancellation(Fields):
    reason = serializers.CharField(max_length=LONGEST_REASON, help_text="Everyone can read it.")


class RuleChanges(LeagueView):
    @route("list_rule_changes", query=RuleChangeQuery, returns=Page[RuleChange])
    def get(self, request: Request, league: str) -> Response:
        """Every change to options, charts and awards, with the values before and after."""
        return self.paged(RuleChangeQuery, partial(rule_changes, self.viewer), attrgetter("id"))


class Withdraw(LeagueView):
    @route("withdraw_rule_change", returns=RuleChange)
    def post(self, request: Request, league: str, change: int) -> Response:
        """Take back a change that waits for the next season."""
        self.body(Fields)
        return Response(withdraw_change(self.viewer, change))


class Payments(LeagueView):
    @route("make_payment", body=NewPayment, returns=Payment, status=201)
    def post(self, request: Request, league: str) -> Response:
        """Make a labelled payment. Everyone can see it."""
        self.viewer.as_commissioner()
        return Response(make_payment(self.viewer, **self.body(NewPayment)), 201)


class Friendlies(LeagueView):
    @route("schedule_friendly", body=NewFriendly, returns=Game, status=201)
    def post(self, request: Request, league: str) -> Response:
        """Schedule a game that counts in no table or record."""
        self.viewer.as_commissioner()
        return Response(schedule_friendly(self.viewer, **self.body(NewFriendly)), 201)


class Cancellation(LeagueView):
    @route("cancel_friendly", body=FriendlyCancellation, returns=Game)
    def post(self, request: Request, league: str, game: str) -> Response:
        """Cancel a friendly whose orders have not closed."""
        self.viewer.as_commissioner()
        return Response(cancel_friendly(self.viewer, game, **self.body(FriendlyCancellation)))
