"""Club orders, the transfer list and a club's money."""

from functools import partial
from operator import attrgetter
from typing import Any

from django.utils import timezone
from django.utils.cache import add_never_cache_headers
from rest_framework import serializers
from rest_framework.exceptions import ParseError
from rest_framework.request import Request
from rest_framework.response import Response

from games.rulebooks import installed, rulebook
from league.api.base import (
    LARGEST_NUMBER,
    DryRunQuery,
    Flag,
    LeagueView,
    Page,
    SeasonQuery,
    whole_list,
)
from league.api.schema import Schema, SportsOrders, route
from league.api.views.clubs import EntryQuery, LedgerQuery
from league.api.views.orders import OrdersView
from league.api.wire import JsonParser
from league.commands.club_orders import send_club_orders
from league.commands.orders import Accepted
from league.queries import club_orders, market, statements

_SEQ = attrgetter("seq")
_AS_FOR_A_GAME = "As for a game's orders."


class WeekQuery(SeasonQuery):
    week = serializers.IntegerField(
        required=False, min_value=1, max_value=LARGEST_NUMBER, help_text="By default, this one."
    )


class SalesQuery(EntryQuery):
    unsold = Flag("Also the lots that found no buyer.")


class ClubOrdersSchema(Schema):
    """Here a sport's orders are its club orders, which are only ever JSON."""

    def _content(self, kind: object) -> dict[str, Any]:
        if kind is not SportsOrders:
            return super()._content(kind)
        kinds = (rulebook(name).club_orders_type for name in installed())
        shapes = [self._schema(each) for each in kinds if each]
        return {JsonParser.media_type: {"schema": {"anyOf": shapes}}}


class ClubOrdersDraft(LeagueView):
    schema = ClubOrdersSchema()

    @route("draft_club_orders", returns=SportsOrders)
    def get(self, request: Request, league: str, club: str) -> Response:
        """Club orders that change nothing, ready to edit."""
        return Response(club_orders.draft_club_orders(self.viewer, club))


class ClubOrders(OrdersView):
    parser_classes = (JsonParser,)  # type: ignore[assignment]
    schema = ClubOrdersSchema()

    @route(
        "get_club_orders",
        query=WeekQuery,
        returns=SportsOrders,
        gives=dict.fromkeys(("ETag", "Commish-Entered-By", "Commish-Entered-At"), _AS_FOR_A_GAME),
    )
    def get(self, request: Request, league: str, club: str) -> Response:
        """A week's club orders. Until the deadline, only the club's manager sees them."""
        orders, sealing = club_orders.sent_club_orders(self.viewer, club, **self.query(WeekQuery))
        return as_sealed(orders, sealing)

    @route(
        "send_club_orders",
        query=DryRunQuery,
        body=SportsOrders,
        returns=Accepted,
        takes=dict.fromkeys(("If-Match", "If-None-Match"), _AS_FOR_A_GAME),
        gives={"ETag": _AS_FOR_A_GAME},
    )
    def put(self, request: Request, league: str, club: str) -> Response:
        """Send the week's bids and other business, in place of all that you sent before."""
        if request.stream is None:
            raise ParseError("The body is empty. To order nothing, send {}.")
        accepted = send_club_orders(
            self.viewer,
            club,
            dict(request.data),
            now=timezone.now(),
            only_if=self.precondition,
            **self.query(DryRunQuery),
        )
        receipt = accepted.receipt
        return Response(accepted, headers={"ETag": f'"{receipt.seq}"'} if receipt else None)


class FailedOrders(LeagueView):
    @route("list_failed_orders", query=LedgerQuery, returns=Page[club_orders.FailedOrder])
    def get(self, request: Request, league: str, club: str) -> Response:
        """A season's losing bids and failed orders, with the reasons. Rivals may not see them."""
        return self.paged(LedgerQuery, partial(club_orders.failed_orders, self.viewer, club), _SEQ)


class ClubArrivals(LeagueView):
    @route("list_club_arrivals", returns=Page[club_orders.ClubArrival])
    def get(self, request: Request, league: str) -> Response:
        """For commissioners: whose club orders and ballots are waiting, sealed."""
        return whole_list(club_orders.club_arrivals(self.viewer))


class TransferList(LeagueView):
    @route("get_transfer_list", returns=market.TransferList)
    def get(self, request: Request, league: str) -> Response:
        """The lots to bid for, and the players who wait for the next list."""
        return Response(market.transfer_list(self.viewer))


class Sales(LeagueView):
    @route("list_sales", query=SalesQuery, returns=Page[market.Sale])
    def get(self, request: Request, league: str) -> Response:
        """A season's sales from the transfer list."""
        return self.paged(SalesQuery, partial(market.sales, self.viewer), _SEQ)


class Statement(LeagueView):
    @route("get_statement", query=SeasonQuery, returns=statements.Statement)
    def get(self, request: Request, league: str, club: str) -> Response:
        """The club's money for a season, by account. Rivals may not see it."""
        return Response(statements.statement(self.viewer, club, **self.query(SeasonQuery)))


class TrialBalance(LeagueView):
    @route("get_trial_balance", query=SeasonQuery, returns=statements.TrialBalance)
    def get(self, request: Request, league: str) -> Response:
        """For those who see the books: the balance of every account. They sum to 0."""
        return Response(statements.trial_balance(self.viewer, **self.query(SeasonQuery)))


def as_sealed(body: object, sealing: club_orders.Sealing) -> Response:
    """Answer with something that a club sent sealed, and say who entered it."""
    response = Response(body)
    response["ETag"] = f'"{sealing.seq}"'
    response["Commish-Entered-By"], response["Commish-Entered-At"] = sealing.by, sealing.at
    add_never_cache_headers(response)
    return response
