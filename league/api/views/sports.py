"""The sports that are installed."""

from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response

from league.api.base import ApiView, Page, whole_list
from league.api.schema import route
from league.queries.sports import SportOption, sport_options


class SportOptions(ApiView):
    permission_classes = (AllowAny,)

    @route("list_sport_options", returns=Page[SportOption])
    def get(self, request: Request, sport: str) -> Response:
        """Every option that a league of this sport has, with its default."""
        return whole_list(sport_options(sport))
