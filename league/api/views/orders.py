"""A club's orders for a game, and its standing orders."""

from django.http import HttpResponse
from django.utils import timezone
from django.utils.cache import add_never_cache_headers
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from league.api.base import DryRunQuery, Fields, LeagueView, Page, whole_list
from league.api.schema import SportsOrders, route
from league.api.wire import JsonParser, TextParser
from league.commands.order_review import Typed
from league.commands.orders import Accepted, send_orders, withdraw_standing_orders
from league.commands.preconditions import Precondition
from league.queries.orders import Arrival, arrivals, as_sheet, draft_orders, sent_orders
from rules.core.events import Json

_CONDITIONS = {
    "If-Match": "The ETag that you last saw. If the orders have changed since, the answer is 412.",
    "If-None-Match": "With *, the answer is 412 if there are orders already.",
}
_VERSION = {"ETag": "The `seq` of the orders' receipt, in quotes. A dry run has none."}
_ENTRY = {
    **_VERSION,
    "Commish-Entered-By": "`operator`, or a member by his number.",
    "Commish-Entered-At": "When they arrived, in ISO 8601.",
    "Commish-Standing": "`true` if they are standing orders.",
}


class FormQuery(Fields):
    format = serializers.ChoiceField(
        ("json", "text"), required=False, help_text="By default, as the Accept header prefers."
    )


class OrdersView(LeagueView):
    parser_classes = (JsonParser, TextParser)

    def show(self, game: str | None, club: str, orders: Json) -> HttpResponse:
        preferred = self.request.get_preferred_type(["application/json", "text/plain"])
        form = self.query(FormQuery).get("format", "text" if preferred == "text/plain" else "json")
        response: HttpResponse = Response(orders)
        if form == "text":
            sheet = as_sheet(self.viewer, game, club, orders)
            response = HttpResponse(sheet, content_type="text/plain; charset=utf-8")
        add_never_cache_headers(response)
        return response

    def show_sent(self, game: str | None, club: str) -> HttpResponse:
        sent = sent_orders(self.viewer, game, club)
        response = self.show(game, club, sent.orders)
        response["ETag"] = f'"{sent.seq}"'
        response["Commish-Entered-By"] = sent.by
        response["Commish-Entered-At"] = sent.at
        response["Commish-Standing"] = str(sent.standing).lower()
        return response

    def send(self, game: str | None, club: str) -> Response:
        self.viewer.as_manager(club)
        body: object = self.request.data
        charset = (self.request.content_params or {}).get("charset")
        accepted = send_orders(
            self.viewer,
            game,
            club,
            Typed(body, charset) if isinstance(body, bytes) else dict(self.request.data),
            now=timezone.now(),
            only_if=self.precondition,
            **self.query(DryRunQuery),
        )
        receipt = accepted.receipt
        return Response(accepted, headers={"ETag": f'"{receipt.seq}"'} if receipt else None)

    @property
    def precondition(self) -> Precondition:
        headers = self.request.headers
        return Precondition(
            one_of=_versions(headers["If-Match"]) if "If-Match" in headers else None,
            none_of=_versions(headers.get("If-None-Match", "")),
        )


class Draft(OrdersView):
    @route("draft_orders", query=FormQuery, returns=SportsOrders)
    def get(self, request: Request, league: str, game: str, club: str) -> HttpResponse:
        """Legal orders, ready to send unchanged."""
        return self.show(game, club, draft_orders(self.viewer, game, club))


class Orders(OrdersView):
    @route("get_orders", query=FormQuery, returns=SportsOrders, gives=_ENTRY)
    def get(self, request: Request, league: str, game: str, club: str) -> HttpResponse:
        """The orders as they were stored. Until the deadline, only the club's manager sees them."""
        return self.show_sent(game, club)

    @route(
        "send_orders",
        query=DryRunQuery,
        body=SportsOrders,
        returns=Accepted,
        takes=_CONDITIONS,
        gives=_VERSION,
    )
    def put(self, request: Request, league: str, game: str, club: str) -> Response:
        """Send orders. The last that are accepted before the deadline count. Keep the receipt."""
        return self.send(game, club)


class StandingOrders(OrdersView):
    @route("get_standing_orders", query=FormQuery, returns=SportsOrders, gives=_ENTRY)
    def get(self, request: Request, league: str, club: str) -> HttpResponse:
        """Only the club's manager sees them."""
        return self.show_sent(None, club)

    @route(
        "send_standing_orders",
        query=DryRunQuery,
        body=SportsOrders,
        returns=Accepted,
        takes=_CONDITIONS,
        gives=_VERSION,
    )
    def put(self, request: Request, league: str, club: str) -> Response:
        """Set the orders for any game that the club sends none for."""
        return self.send(None, club)

    @route("withdraw_standing_orders", returns=None, status=204, takes=_CONDITIONS)
    def delete(self, request: Request, league: str, club: str) -> Response:
        """Leave missed weeks to the auto-manager again."""
        withdraw_standing_orders(self.viewer, club, now=timezone.now(), only_if=self.precondition)
        return Response(status=204)


class Arrivals(LeagueView):
    @route("list_arrivals", returns=Page[Arrival])
    def get(self, request: Request, league: str) -> Response:
        """For commissioners: who has sent this week's orders, and who has not."""
        return whole_list(arrivals(self.viewer))


def _versions(header: str) -> frozenset[str]:
    """A proxy that compresses makes a tag weak, and a shell eats its quotes. Both still count."""
    tags = (tag.strip().removeprefix("W/").strip('"') for tag in header.split(","))
    return frozenset(filter(None, tags))
