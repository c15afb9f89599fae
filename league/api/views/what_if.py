"""Forking a league's past, and comparing house rules."""

from collections.abc import Mapping
from typing import Any

import msgspec
from django.utils import timezone
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from league.api.base import LARGEST_NUMBER, Fields, LeagueView
from league.api.fields import OptionValues, seed_field
from league.api.schema import route
from league.api.views.jobs import LOCATION, accepted
from league.commands.batches import start_batch
from league.queries.jobs import JobView
from league.whatif import supposing
from league.whatif.comparing import batch as comparing
from league.whatif.comparing.plan import Rules
from league.whatif.forks.batch import WhatIf
from league.whatif.forks.planning import check_may_fork
from rules.core.limits import LONGEST_DOCUMENT
from rules.season.rulings.kinds import KINDS


def _number(help_text: str, most: int = LARGEST_NUMBER, least: int = 1) -> serializers.IntegerField:
    return serializers.IntegerField(
        required=False, min_value=least, max_value=most, help_text=help_text
    )


def _list(child: Any, help_text: str) -> serializers.ListField:
    return serializers.ListField(
        child=child, required=False, max_length=supposing.MOST_CHANGES, help_text=help_text
    )


class OtherRules(Fields):
    options = OptionValues(required=False, help_text="New values, by name.")
    charts = serializers.DictField(
        child=serializers.CharField(trim_whitespace=False, max_length=LONGEST_DOCUMENT),
        required=False,
        help_text="Each chart's new text, by its name.",
    )


class SupposedRuling(Fields):
    kind = serializers.ChoiceField(list(KINDS))
    terms = serializers.DictField(help_text="The fields that `POST rulings/` takes for that kind.")


class AlteredRuling(Fields):
    event = serializers.IntegerField(min_value=1, max_value=LARGEST_NUMBER, help_text="Its `seq`.")
    terms = serializers.DictField(help_text="Those that are to differ.")


class SupposedOrders(Fields):
    game = serializers.CharField()
    club = serializers.CharField(help_text="Its name or slug.")
    orders = serializers.JSONField(
        allow_null=True, help_text="Orders, the text of a team sheet, or null for none at all."
    )

    def validate_orders(self, orders: object) -> str | None:
        if isinstance(orders, dict):
            return msgspec.json.encode(orders).decode()
        if orders is None or isinstance(orders, str):
            return orders
        raise serializers.ValidationError("It must be an object, text or null.")


class SupposedAnswer(Fields):
    event = serializers.CharField(help_text="The real answer in a game, as `STREAM#SEQ`.")
    answer = serializers.CharField()


class WhatIfFields(OtherRules):
    event = _number("New rules and rulings come just after this event.")
    season = _number("Or at the start of this season. By default, the current one.")
    week = _number("Or of this week of it.")
    rulings = _list(SupposedRuling(), "Rulings that nobody made.")
    alter = _list(AlteredRuling(), "Real rulings, with other terms.")
    leave_out = _list(_number("Its `seq`."), "Rulings, or anything else that a person did.")
    orders = _list(SupposedOrders(), "Other orders, for games that have been played.")
    answers = _list(SupposedAnswer(), "Other answers to questions in games.")
    seasons = _number("How many to follow. By default, 2.", supposing.MOST_SEASONS)
    seed = seed_field("For rolls that were never really made.")


class RuleComparisonFields(OtherRules):
    against = OtherRules(required=False, help_text="By default, the rules of the next season.")
    runs = _number("By default, 30.", comparing.MOST_RUNS, least=comparing.FEWEST_RUNS)
    seasons = _number("How many each run plays in a row. By default, 1.", comparing.MOST_SEASONS)
    seed = seed_field()


class WhatIfs(LeagueView):
    @route("ask_what_if", body=WhatIfFields, returns=JobView, status=202, gives=LOCATION)
    def post(self, request: Request, league: str) -> Response:
        """Play the league's past again with something changed. The job's result has both."""
        check_may_fork(self.viewer)
        batch = WhatIf(supposed=msgspec.convert(self.body(WhatIfFields), supposing.Supposition))
        return accepted(league, start_batch(self.viewer, batch, now=timezone.now()))


class RuleComparisons(LeagueView):
    @route("compare_rules", body=RuleComparisonFields, returns=JobView, status=202, gives=LOCATION)
    def post(self, request: Request, league: str) -> Response:
        """Play the coming seasons many times, with and without a change of rules."""
        self.viewer.check_oversees()
        body = self.body(RuleComparisonFields)
        batch = comparing.CompareRules(
            rules=_rules(body),
            against=_rules(body.get("against", {})),
            runs=body.get("runs"),
            seasons=body.get("seasons", 1),
            seed=body.get("seed", ""),
        )
        return accepted(league, start_batch(self.viewer, batch, now=timezone.now()))


def _rules(given: Mapping[str, Any]) -> Rules:
    return Rules(options=given.get("options", {}), charts=given.get("charts", {}))
