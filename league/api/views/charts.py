"""A league's charts, and its clubs as team files."""

from django.http import HttpResponse
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from league.api.base import DryRunQuery, LeagueView, Page, whole_list
from league.api.schema import route
from league.api.views.rule_changes import ChangeTiming
from league.commands.charts import ChartsLoaded, load_charts
from league.importers.upload import Upload
from league.queries import charts
from rules.core.events import Json


class ChartChanges(ChangeTiming):
    charts = serializers.DictField(
        child=serializers.CharField(trim_whitespace=False),
        allow_empty=False,
        help_text="Each chart's new text, by its name.",
    )


class LeagueCharts(LeagueView):
    @route("list_charts", returns=Page[charts.LeagueChart])
    def get(self, request: Request, league: str) -> Response:
        """Every chart that the league plays by, with its text."""
        return whole_list(charts.charts(self.viewer))

    @route("load_charts", query=DryRunQuery, body=ChartChanges, returns=ChartsLoaded)
    def patch(self, request: Request, league: str) -> Response:
        """Correct charts. Games that have been played keep the old ones."""
        self.viewer.as_commissioner()
        body = self.body(ChartChanges) | self.query(DryRunQuery)
        uploads = [Upload(name, text.encode()) for name, text in body.pop("charts").items()]
        return Response(load_charts(self.viewer, uploads, **body))


class TeamFile(LeagueView):
    @route("get_team_file", returns=Json)
    def get(self, request: Request, league: str, club: str) -> HttpResponse:
        """The club as `commish play` takes it. It holds hidden ratings."""
        return HttpResponse(charts.team_file(self.viewer, club), content_type="application/json")
