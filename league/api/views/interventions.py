"""The report of interventions."""

from typing import get_args

from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from league.api.base import Flag, LeagueView, SeasonQuery
from league.api.schema import route
from league.projections.deeds import InterventionKind
from league.queries.interventions import Interventions, interventions


class InterventionQuery(SeasonQuery):
    by = serializers.CharField(required=False, help_text="An author, such as `member 3`.")
    club = serializers.CharField(required=False, help_text="A club that they touched.")
    kind = serializers.ChoiceField(get_args(InterventionKind), required=False)
    own = Flag("Only those that touched their author's own club.")


class Report(LeagueView):
    @route("get_interventions", query=InterventionQuery, returns=Interventions)
    def get(self, request: Request, league: str) -> Response:
        """Whatever people did in a season in the place of the rules, the dice or a manager."""
        return Response(interventions(self.viewer, **self.query(InterventionQuery)))
