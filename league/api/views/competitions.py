"""Cups and play-offs, and the nations."""

from rest_framework.request import Request
from rest_framework.response import Response

from league.api.base import LeagueView, Page, SeasonQuery, whole_list
from league.api.schema import route
from league.queries import competitions, nations


class Competitions(LeagueView):
    @route("list_competitions", query=SeasonQuery, returns=Page[competitions.Competition])
    def get(self, request: Request, league: str) -> Response:
        """A season's cups and play-offs, with their groups, ties and placings."""
        return whole_list(competitions.competitions(self.viewer, **self.query(SeasonQuery)))


class OneCompetition(LeagueView):
    @route("get_competition", query=SeasonQuery, returns=competitions.Competition)
    def get(self, request: Request, league: str, competition: str) -> Response:
        """One of them, by the id that its games have as their `competition`."""
        query = self.query(SeasonQuery)
        return Response(competitions.competition(self.viewer, competition, **query))


class Nations(LeagueView):
    @route("list_nations", returns=Page[nations.Nation])
    def get(self, request: Request, league: str) -> Response:
        """Who runs each nation now, and its games that take orders."""
        return whole_list(nations.nations(self.viewer))


class Internationals(LeagueView):
    @route("list_internationals", returns=Page[nations.International])
    def get(self, request: Request, league: str, nation: str) -> Response:
        """The players of that nationality, with their clubs and their international bans."""
        return whole_list(nations.internationals(self.viewer, nation))
