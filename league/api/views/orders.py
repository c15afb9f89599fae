"""A club's orders for a game."""

from django.utils import timezone
from rest_framework.request import Request
from rest_framework.response import Response

from league.api.base import LeagueView
from league.api.schema import SportsOrders, route
from league.commands.orders import Accepted, send_orders
from league.queries.orders import draft_orders, sent_orders


class Draft(LeagueView):
    @route("draft_orders", returns=SportsOrders)
    def get(self, request: Request, league: str, game: str, club: str) -> Response:
        """Legal orders, ready to send unchanged."""
        return Response(draft_orders(self.viewer, game, club))


class Orders(LeagueView):
    @route("get_orders", returns=SportsOrders)
    def get(self, request: Request, league: str, game: str, club: str) -> Response:
        """The orders as they were stored. Until the deadline, only the club's manager sees them."""
        return Response(sent_orders(self.viewer, game, club).orders)

    @route("send_orders", body=SportsOrders, returns=Accepted)
    def put(self, request: Request, league: str, game: str, club: str) -> Response:
        """Send orders. The last that are accepted before the deadline count. Keep the receipt."""
        return Response(
            send_orders(self.viewer, game, club, dict(request.data), now=timezone.now())
        )
