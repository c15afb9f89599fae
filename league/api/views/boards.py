"""Boards, at which several clubs sit and play one another."""

from functools import partial
from operator import attrgetter

from rest_framework.request import Request
from rest_framework.response import Response

from league.api.base import LeagueView, Page, PageQuery, SeasonQuery
from league.api.schema import route
from league.queries import boards


class BoardQuery(PageQuery, SeasonQuery):
    pass


class Boards(LeagueView):
    @route("list_boards", query=BoardQuery, returns=Page[boards.Board])
    def get(self, request: Request, league: str) -> Response:
        """A season's boards as they stand. A manager also sees his own team."""
        return self.paged(BoardQuery, partial(boards.boards, self.viewer), attrgetter("number"))


class OneBoard(LeagueView):
    @route("get_board", returns=boards.Board)
    def get(self, request: Request, league: str, board: str) -> Response:
        """One board as it stands. A manager also sees his own team."""
        return Response(boards.board(self.viewer, board))
