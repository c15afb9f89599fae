"""Why a thing is so, a game step by step, and a league as it stood."""

from functools import partial
from operator import attrgetter

from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from games.steps import Step
from league.api.base import (
    LARGEST_NUMBER,
    Flag,
    LeagueView,
    Page,
    PageQuery,
    SeasonQuery,
    whole_list,
)
from league.api.schema import route
from league.queries import game_reports, past, steps, why
from rules.core.scoreboard import GameState


def _subject(help_text: str) -> serializers.CharField:
    return serializers.CharField(required=False, max_length=250, help_text=help_text)


def _number(help_text: str) -> serializers.IntegerField:
    return serializers.IntegerField(
        required=False, min_value=1, max_value=LARGEST_NUMBER, help_text=help_text
    )


class WhyQuery(SeasonQuery):
    event = _subject("An event as `STREAM#SEQ`, such as the `cause` of a fine. `#` is `%23`.")
    place = _subject("A club, for its place in the table.")
    suspension = _subject("A player, by name or number.")
    injury = _subject("A player, by name or number.")
    fines = _subject("A club.")
    balance = _subject("A club.")


class StepQuery(PageQuery):
    states = Flag("Add how the game stands after each step.")


class MomentQuery(SeasonQuery):
    week = _number("As this week ended. By default, the season's latest.")
    event = _number("Just after this event of the league's stream.")
    club = _subject("Only this club's squad, bans and injuries.")


class Why(LeagueView):
    @route("explain", query=WhyQuery, returns=Page[why.Link])
    def get(self, request: Request, league: str) -> Response:
        """The chain of events behind one event, place, ban, injury, balance or club's fines."""
        return whole_list(why.explain(self.viewer, **self.query(WhyQuery)))


class ReportOfGame(LeagueView):
    @route("get_game_summary", returns=game_reports.GameReport)
    def get(self, request: Request, league: str, game: str) -> Response:
        """A game or a board in full, with the bans, injuries and fines that it led to."""
        return Response(game_reports.game_report(self.viewer, game))


class GameSteps(LeagueView):
    @route("list_game_steps", query=StepQuery, returns=Page[Step])
    def get(self, request: Request, league: str, game: str) -> Response:
        """The game's events in sentences, less what you may not see."""
        read = partial(steps.game_steps, self.viewer, game)
        return self.paged(StepQuery, read, attrgetter("seq"))


class StateOfGame(LeagueView):
    @route("get_game_state", returns=GameState)
    def get(self, request: Request, league: str, game: str, seq: int) -> Response:
        """How the game stood after one of its events."""
        return Response(steps.game_state(self.viewer, game, seq))


class AsOf(LeagueView):
    @route("get_league_as_of", query=MomentQuery, returns=past.PastLeague)
    def get(self, request: Request, league: str) -> Response:
        """Tables, squads, bans, injuries and balances, as of a week or an event."""
        return Response(past.league_as_of(self.viewer, **self.query(MomentQuery)))
