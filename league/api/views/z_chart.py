"""The Z-chart's news, its effects and its immunity tokens."""

from functools import partial
from operator import attrgetter

from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from league.api.base import Fields, LeagueView, Page, PageQuery, SeasonQuery, whole_list
from league.api.schema import route
from league.commands.z_chart import TokenGift, give_token
from league.queries.z_chart import ZEffect, ZEvent, z_effects, z_events


class ZEventQuery(PageQuery, SeasonQuery):
    pass


class ZEffectQuery(Fields):
    club = serializers.CharField(required=False)


class TokenRecipient(Fields):
    partner = serializers.CharField(help_text="The club that gets it, by name or slug.")


class ZEvents(LeagueView):
    @route("list_z_events", query=ZEventQuery, returns=Page[ZEvent])
    def get(self, request: Request, league: str) -> Response:
        """A season's Z-chart events, each with its story, its effects and its rolls."""
        return self.paged(ZEventQuery, partial(z_events, self.viewer), attrgetter("seq"))


class ZEffects(LeagueView):
    @route("list_z_effects", query=ZEffectQuery, returns=Page[ZEffect])
    def get(self, request: Request, league: str) -> Response:
        """The Z-chart's effects, loans and immunity tokens that are in force."""
        return whole_list(z_effects(self.viewer, **self.query(ZEffectQuery)))


class TokenGifts(LeagueView):
    @route("give_immunity_token", body=TokenRecipient, returns=TokenGift, status=201)
    def post(self, request: Request, league: str, club: str) -> Response:
        """Give one of the club's immunity tokens to another club, at once."""
        return Response(give_token(self.viewer, club, **self.body(TokenRecipient)), status=201)
