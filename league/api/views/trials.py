"""Trying orders before sending them."""

from typing import Any

from django.utils import timezone
from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from league.api.base import Fields, LeagueView
from league.api.fields import seed_field
from league.api.schema import route
from league.api.views.jobs import LOCATION, accepted
from league.commands.batches import start_batch
from league.commands.order_review import Typed
from league.commands.trials import Offered, trial_request
from league.queries.jobs import JobView
from league.trials.batch import FEWEST_RUNS, MOST_CANDIDATES, MOST_RUNS, USUAL_RUNS
from rules.core.events import Json


@extend_schema_field({"anyOf": [{"type": "object"}, {"type": "string"}]})
class OrdersField(serializers.Field[Json | Typed, object, Json, Any]):
    def to_internal_value(self, data: object) -> Json | Typed:
        if isinstance(data, str):
            return Typed(data.encode(), "utf-8")
        if not isinstance(data, dict):
            raise serializers.ValidationError("It must be orders in JSON, or a typed sheet.")
        return data


class CandidateFields(Fields):
    name = serializers.CharField(required=False, help_text="By default, `Sheet 1` and so on.")
    orders = OrdersField(help_text="As you would send them: in JSON, or as a typed sheet.")


class TrialFields(Fields):
    candidates = serializers.ListField(
        child=CandidateFields(),
        min_length=1,
        max_length=MOST_CANDIDATES,
        help_text="One alone is compared with the draft.",
    )
    runs = serializers.IntegerField(
        default=USUAL_RUNS,
        min_value=FEWEST_RUNS,
        max_value=MOST_RUNS,
        help_text="Games for each candidate.",
    )
    seed = seed_field()


class Trials(LeagueView):
    @route("try_orders", body=TrialFields, returns=JobView, status=202, gives=LOCATION)
    def post(self, request: Request, league: str, game: str, club: str) -> Response:
        """Play orders many times against the opponent's last public line-up. None is sent."""
        self.viewer.as_manager(club)
        fields = self.body(TrialFields)
        sheets = [
            Offered(each.get("name", f"Sheet {n + 1}"), each["orders"], f"candidates[{n}].orders.")
            for n, each in enumerate(fields.pop("candidates"))
        ]
        trial = trial_request(self.viewer, game, club, sheets, **fields)
        return accepted(league, start_batch(self.viewer, trial, now=timezone.now()))
