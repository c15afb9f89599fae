"""Trades between clubs."""

from typing import Any, get_args

from django.utils import timezone
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from league.api.base import Fields, LeagueView, Page, SeasonQuery, whole_list
from league.api.schema import route
from league.commands.trades import AnsweredTrade, Goods, answer_trade, offer_trade, veto_trade
from league.queries import trades
from league.queries.trades import TradeStatus, TradeView
from rules.core.errors import suggestion
from rules.season.business.money import MOST_CASH
from rules.season.names import LONGEST_NAME


class TradeQuery(SeasonQuery):
    club = serializers.CharField(required=False)
    status = serializers.ChoiceField(get_args(TradeStatus), required=False)


class TradeGoods(Fields):
    players = serializers.ListField(
        child=serializers.CharField(max_length=LONGEST_NAME),
        required=False,
        max_length=100,
        help_text="Each by number or name.",
    )
    cash = serializers.IntegerField(required=False, min_value=0, max_value=MOST_CASH)
    tokens = serializers.IntegerField(
        required=False, min_value=0, max_value=100, help_text="Immunity tokens of the Z-chart."
    )

    def to_internal_value(self, data: Any) -> Goods:
        """A misspelt field would otherwise leave its players or cash out of the offer."""
        given = super().to_internal_value(data)
        if unknown := [name for name in data if name not in self.fields]:
            problem = "There is no such field here."
            raise serializers.ValidationError(
                {name: [problem + suggestion(name, self.fields)] for name in unknown}
            )
        return Goods(**given)


class TradeOffer(Fields):
    partner = serializers.CharField(help_text="The other club, by name or slug.")
    gives = TradeGoods(default=Goods)
    takes = TradeGoods(default=Goods)


class Veto(Fields):
    reason = serializers.CharField(help_text="Both clubs read it.")


class Trades(LeagueView):
    @route("list_trades", query=TradeQuery, returns=Page[TradeView])
    def get(self, request: Request, league: str) -> Response:
        """A season's trades: your club's, and all that were completed.

        A commissioner also sees any that were agreed, and those who see the books see them all.
        """
        return whole_list(trades.trades(self.viewer, **self.query(TradeQuery)))


class Offers(LeagueView):
    @route("offer_trade", body=TradeOffer, returns=TradeView, status=201)
    def post(self, request: Request, league: str, club: str) -> Response:
        """Offer another club a trade."""
        return Response(offer_trade(self.viewer, club, **self.body(TradeOffer)), status=201)


class OneTrade(LeagueView):
    @route("get_trade", returns=TradeView)
    def get(self, request: Request, league: str, trade: int) -> Response:
        """A trade, and where it stands."""
        return Response(trades.trade(self.viewer, trade))


class Accept(LeagueView):
    @route("accept_trade", returns=AnsweredTrade)
    def post(self, request: Request, league: str, trade: int) -> Response:
        """Accept an offer. From then on, only a commissioner can stop it."""
        return Response(answer_trade(self.viewer, trade, "accept", now=timezone.now()))


class Decline(LeagueView):
    @route("decline_trade", returns=AnsweredTrade)
    def post(self, request: Request, league: str, trade: int) -> Response:
        """Decline an offer."""
        return Response(answer_trade(self.viewer, trade, "decline", now=timezone.now()))


class Withdraw(LeagueView):
    @route("withdraw_trade", returns=AnsweredTrade)
    def post(self, request: Request, league: str, trade: int) -> Response:
        """Withdraw your own offer, if it has no answer yet."""
        return Response(answer_trade(self.viewer, trade, "withdraw", now=timezone.now()))


class Vetoes(LeagueView):
    @route("veto_trade", body=Veto, returns=TradeView)
    def post(self, request: Request, league: str, trade: int) -> Response:
        """For commissioners: stop a trade, before the deadline."""
        return Response(veto_trade(self.viewer, trade, now=timezone.now(), **self.body(Veto)))
