"""Clubs, their players and what stands against them."""

from functools import partial
from operator import attrgetter

from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from league.api.base import LeagueView, Page, PageQuery, SeasonQuery, whole_list
from league.api.schema import route
from league.queries import cards, clubs, entries

_SEQ = attrgetter("seq")


class LedgerQuery(PageQuery, SeasonQuery):
    pass


class EntryQuery(PageQuery, SeasonQuery):
    club = serializers.CharField(required=False)


class Clubs(LeagueView):
    @route("list_clubs", returns=Page[clubs.Club])
    def get(self, request: Request, league: str) -> Response:
        """The clubs, from the top division down."""
        return whole_list(clubs.clubs(self.viewer))


class Players(LeagueView):
    @route("list_players", returns=Page[clubs.Player])
    def get(self, request: Request, league: str, club: str) -> Response:
        """The club's squad. Hidden ratings are only for those who see the books."""
        return whole_list(clubs.players(self.viewer, club))


class Pool(LeagueView):
    @route("list_pool", returns=Page[clubs.Player])
    def get(self, request: Request, league: str) -> Response:
        """The players who have no club."""
        return whole_list(cards.pool(self.viewer))


class Card(LeagueView):
    @route("get_card", returns=cards.ExplainedCard)
    def get(self, request: Request, league: str, player: int) -> Response:
        """A player's card, with the statistics behind each rating."""
        return Response(cards.card(self.viewer, str(player)))


class Ledger(LeagueView):
    @route("list_postings", query=LedgerQuery, returns=Page[entries.Posting])
    def get(self, request: Request, league: str, club: str) -> Response:
        """The club's money, over every season unless one is named. Rivals may not see it."""
        return self.paged(LedgerQuery, partial(entries.ledger, self.viewer, club), _SEQ)


class Injuries(LeagueView):
    @route("list_injuries", query=EntryQuery, returns=Page[entries.Absence])
    def get(self, request: Request, league: str) -> Response:
        """A season's injuries, each with its rule and its cause."""
        return self.paged(EntryQuery, partial(entries.absences, self.viewer, "injury"), _SEQ)


class Suspensions(LeagueView):
    @route("list_suspensions", query=EntryQuery, returns=Page[entries.Absence])
    def get(self, request: Request, league: str) -> Response:
        """A season's suspensions, each with its rule and its cause."""
        return self.paged(EntryQuery, partial(entries.absences, self.viewer, "suspension"), _SEQ)


class Fines(LeagueView):
    @route("list_fines", query=EntryQuery, returns=Page[entries.Fine])
    def get(self, request: Request, league: str) -> Response:
        """A season's fines, each with its rule and its cause."""
        return self.paged(EntryQuery, partial(entries.fines, self.viewer), _SEQ)
