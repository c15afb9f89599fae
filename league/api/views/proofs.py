"""Signed head hashes."""

from functools import partial
from operator import attrgetter

from rest_framework.request import Request
from rest_framework.response import Response

from games.signatures import Receipt
from league.api.base import LeagueView, Page, PageQuery, SeasonQuery
from league.api.schema import route
from league.queries import heads


class HeadQuery(PageQuery, SeasonQuery):
    pass


class WeeklyHeads(LeagueView):
    @route("list_heads", query=HeadQuery, returns=Page[heads.WeeklyHead])
    def get(self, request: Request, league: str) -> Response:
        """The signed head hash of each week of a season. Only a copy that you keep is proof."""
        return self.paged(HeadQuery, partial(heads.weekly_heads, self.viewer), attrgetter("seq"))


class LatestHead(LeagueView):
    @route("get_latest_head", returns=Receipt)
    def get(self, request: Request, league: str) -> Response:
        """A receipt for the league's whole history so far."""
        return Response(heads.latest_head(self.viewer))
