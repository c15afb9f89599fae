"""A league, its tables and its log."""

from collections.abc import Sequence
from functools import partial
from operator import attrgetter, itemgetter
from typing import get_args

from msgspec import Struct
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from league.api.base import Fields, LeagueView, Page, PageQuery, SeasonQuery, whole_list
from league.api.schema import route
from league.commands import deleting
from league.queries import events, leagues, standings
from league.queries.news import Story, news
from league.queries.paging import Window
from league.queries.places import Places, places
from rules.core.events import Json


class EventPage(Struct, frozen=True):
    """A stretch of the log. Every event up to `cursor` is here, came before, or is hidden."""

    results: Sequence[Json]
    next: str | None
    cursor: int


class StatsQuery(SeasonQuery):
    competition = serializers.CharField(required=False, help_text="By default, `league`.")
    by = serializers.CharField(required=False, help_text="The statistic to rank players by.")


class StandingsQuery(SeasonQuery):
    by = serializers.ChoiceField(
        get_args(standings.Grouping),
        required=False,
        help_text="Ranks divisions that play one another together.",
    )


class DeletionQuery(Fields):
    confirm = serializers.CharField(default="", help_text="The league's slug, typed again.")


class LeagueDetail(LeagueView):
    @route("get_league", returns=leagues.LeagueSummary)
    def get(self, request: Request, league: str) -> Response:
        """Where the league stands, and the head hash of its history."""
        return Response(leagues.summary(self.viewer))

    @route("delete_league", query=DeletionQuery, status=204, returns=None)
    def delete(self, request: Request, league: str) -> Response:
        """Delete the league with its whole history. Only an archive can bring it back."""
        deleting.delete_league(self.viewer, **self.query(DeletionQuery))
        return Response(status=204)


class Standings(LeagueView):
    @route("list_standings", query=StandingsQuery, returns=Page[standings.DivisionTable])
    def get(self, request: Request, league: str) -> Response:
        """Each division's table, best first."""
        return whole_list(standings.standings(self.viewer, **self.query(StandingsQuery)))


class SeasonPlaces(LeagueView):
    @route("get_places", query=SeasonQuery, returns=Places)
    def get(self, request: Request, league: str) -> Response:
        """How each table has moved from week to week, and what its places lead to."""
        season = leagues.season_of(
            leagues.league_row(self.viewer), self.query(SeasonQuery).get("season")
        )
        return Response(places(self.viewer, season))


class News(LeagueView):
    @route("list_news", query=PageQuery, returns=Page[Story])
    def get(self, request: Request, league: str) -> Response:
        """Z-chart events, rulings, transfers and titles, the latest first."""

        def read(window: Window) -> list[Story]:
            assert window.limit
            return news(self.viewer, limit=window.limit, before=window.after)

        return self.paged(PageQuery, read, attrgetter("seq"))


class Stats(LeagueView):
    @route("list_stats", query=StatsQuery, returns=Page[Json])
    def get(self, request: Request, league: str) -> Response:
        """Players' totals in one competition, the leaders first."""
        return whole_list(standings.stats(self.viewer, **self.query(StatsQuery)))


class Events(LeagueView):
    @route("list_events", query=PageQuery, returns=EventPage)
    def get(self, request: Request, league: str) -> Response:
        """The log, less what you may not see. To follow it, pass `cursor` as the next `after`."""
        # Read first, so that the cursor never passes an event that was appended in between.
        end = leagues.summary(self.viewer).events
        page = self.page(PageQuery, partial(events.league_events, self.viewer), itemgetter("seq"))
        last = page.results[-1]["seq"] if page.results else 0
        return Response(EventPage(page.results, page.next, last if page.next else max(last, end)))
