"""The odds that a league has published. They rest on nothing but what the public knows."""

import msgspec
from django.db.models import Q, QuerySet

from league.access.viewer import Viewer
from league.forecasts.models import PublishedForecast
from league.forecasts.odds import Forecast
from league.projections.models import LeagueRow
from league.queries.leagues import league_row, season_of
from league.queries.paging import EVERYTHING, Window
from rules.core.errors import NotFound

SHOWS_ODDS = Q(options__odds=True) | ~Q(options__has_key="odds")
"""Of a `LeagueRow`. One that is older than the option has its default."""


def shows_odds(viewer: Viewer) -> bool:
    return LeagueRow.objects.filter(SHOWS_ODDS, league=viewer.league).exists()


def forecasts(
    viewer: Viewer, *, season: int | None = None, window: Window = EVERYTHING
) -> list[Forecast]:
    """Return a season's, one for each week that has one. With the option off there are none."""
    return [_view_of(row) for row in window.of(_published(viewer, season), "week")]


def latest_forecast(viewer: Viewer, *, season: int | None = None) -> Forecast:
    if row := _published(viewer, season).order_by("week").last():
        return _view_of(row)
    raise NotFound("no_forecast", "No odds have been published for that season.")


def _published(viewer: Viewer, season: int | None) -> QuerySet[PublishedForecast]:
    number = season_of(league_row(viewer), season)
    rows = PublishedForecast.objects.filter(league=viewer.league, season=number)
    return rows if shows_odds(viewer) else rows.none()


def _view_of(row: PublishedForecast) -> Forecast:
    return msgspec.convert(row.forecast, Forecast)
