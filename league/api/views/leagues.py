"""A league, its tables and its log."""

from functools import partial
from operator import itemgetter

from rest_framework.request import Request
from rest_framework.response import Response

from league.api.base import LeagueView, Page, PageQuery, SeasonQuery, whole_list
from league.api.schema import route
from league.queries import events, leagues, standings
from rules.core.events import Json


class LeagueDetail(LeagueView):
    @route("get_league", returns=leagues.LeagueSummary)
    def get(self, request: Request, league: str) -> Response:
        """Where the league stands, and the head hash of its history."""
        return Response(leagues.summary(self.viewer))


class Standings(LeagueView):
    @route("list_standings", query=SeasonQuery, returns=Page[standings.DivisionTable])
    def get(self, request: Request, league: str) -> Response:
        """Each division's table, best first."""
        return whole_list(standings.standings(self.viewer, **self.query(SeasonQuery)))


class Stats(LeagueView):
    @route("list_stats", query=SeasonQuery, returns=Page[Json])
    def get(self, request: Request, league: str) -> Response:
        """Players' totals in league games, the leaders first."""
        return whole_list(standings.stats(self.viewer, **self.query(SeasonQuery)))


class Events(LeagueView):
    @route("list_events", query=PageQuery, returns=Page[Json])
    def get(self, request: Request, league: str) -> Response:
        """The log, less what you may not see. To follow it, pass the last `seq` as `after`."""
        return self.paged(PageQuery, partial(events.league_events, self.viewer), itemgetter("seq"))
