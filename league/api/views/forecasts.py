"""Forecasts: asking for one, and reading those that were published."""

from functools import partial
from operator import attrgetter

from django.utils import timezone
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from league.api.base import Fields, LeagueView, Page, PageQuery, SeasonQuery
from league.api.fields import seed_field
from league.api.schema import route
from league.api.views.jobs import LOCATION, accepted
from league.commands.batches import start_batch
from league.forecasts.batch import MOST_RUNS, MakeForecast
from league.forecasts.odds import Forecast
from league.queries.forecasts import forecasts, latest_forecast
from league.queries.jobs import JobView


class ForecastFields(Fields):
    runs = serializers.IntegerField(
        required=False, min_value=1, max_value=MOST_RUNS, help_text="How many seasons."
    )
    seed = seed_field()
    full = serializers.BooleanField(default=False, help_text="Play every game of every run.")
    hidden_ratings = serializers.BooleanField(
        default=False, help_text="Use the true ones. It is for those who see the books."
    )
    publish = serializers.BooleanField(
        default=False, help_text="Make it this week's odds on the site. It is for commissioners."
    )


class ForecastsQuery(PageQuery, SeasonQuery):
    pass


class Forecasts(LeagueView):
    @route("list_forecasts", query=ForecastsQuery, returns=Page[Forecast])
    def get(self, request: Request, league: str) -> Response:
        """A season's published odds, week by week."""
        return self.paged(ForecastsQuery, partial(forecasts, self.viewer), attrgetter("week"))

    @route("start_forecast", body=ForecastFields, returns=JobView, status=202, gives=LOCATION)
    def post(self, request: Request, league: str) -> Response:
        """Play out the rest of the season many times. The job's result is the forecast."""
        self.viewer.check_has_role()
        batch = MakeForecast(**self.body(ForecastFields))
        return accepted(league, start_batch(self.viewer, batch, now=timezone.now()))


class Latest(LeagueView):
    @route("get_latest_forecast", query=SeasonQuery, returns=Forecast)
    def get(self, request: Request, league: str) -> Response:
        """Each club's chance of every place, the title, promotion, the play-offs and relegation."""
        return Response(latest_forecast(self.viewer, **self.query(SeasonQuery)))
