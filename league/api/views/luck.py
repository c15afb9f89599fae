"""Luck reports."""

from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from league.api.base import LeagueView, SeasonQuery
from league.api.schema import route
from league.queries.luck import LuckReport, game_luck, season_luck


class LuckQuery(SeasonQuery):
    club = serializers.CharField(required=False, help_text="Only this club's luck.")


class SeasonLuck(LeagueView):
    @route("get_luck", query=LuckQuery, returns=LuckReport)
    def get(self, request: Request, league: str) -> Response:
        """Each club's rolls against what was to be expected, and tests of the season's dice."""
        return Response(season_luck(self.viewer, **self.query(LuckQuery)))


class GameLuck(LeagueView):
    @route("get_game_luck", returns=LuckReport)
    def get(self, request: Request, league: str, game: str) -> Response:
        """Each side's rolls against what was to be expected, and tests of the game's dice."""
        return Response(game_luck(self.viewer, game))
