"""Fixtures, results and audits."""

from functools import partial
from operator import attrgetter, itemgetter
from typing import get_args

from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from league.api.base import LARGEST_NUMBER, LeagueView, Page, PageQuery, SeasonQuery
from league.api.schema import route
from league.queries import audits, dice, events, games
from rules.core.events import Json


class GameQuery(PageQuery, SeasonQuery):
    club = serializers.CharField(required=False)
    week = serializers.IntegerField(required=False, min_value=1, max_value=LARGEST_NUMBER)
    status = serializers.ChoiceField(
        get_args(games.Status), required=False, help_text="An open game takes orders now."
    )


class Games(LeagueView):
    @route("list_games", query=GameQuery, returns=Page[games.Game])
    def get(self, request: Request, league: str) -> Response:
        """A season's fixtures and results."""
        return self.paged(GameQuery, partial(games.games, self.viewer), attrgetter("number"))


class GameDetail(LeagueView):
    @route("get_game", returns=games.Game)
    def get(self, request: Request, league: str, game: str) -> Response:
        """One fixture, with its score once it is played."""
        return Response(games.game(self.viewer, game))


class GameEvents(LeagueView):
    @route("list_game_events", query=PageQuery, returns=Page[Json])
    def get(self, request: Request, league: str, game: str) -> Response:
        """The game's log, less what you may not see."""
        read = partial(events.game_events, self.viewer, game)
        return self.paged(PageQuery, read, itemgetter("seq"))


class GameAudit(LeagueView):
    @route("audit_game", returns=audits.GameAudit)
    def get(self, request: Request, league: str, game: str) -> Response:
        """Play the game again from its log, and check every roll, fact and hash."""
        return Response(audits.audit_game(self.viewer, game))


class GameDice(LeagueView):
    @route("get_dice", returns=dice.FairDice)
    def get(self, request: Request, league: str, game: str) -> Response:
        """The commitment, seals and beacon, and after the game all that its key is made from."""
        return Response(dice.fair_dice(self.viewer, game))
