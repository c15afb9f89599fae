"""Awards, honours, careers and records."""

from functools import partial
from operator import attrgetter

from django.utils import timezone
from msgspec import Struct
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from league.api.base import LARGEST_NUMBER, Fields, LeagueView, Page, SeasonQuery, whole_list
from league.api.schema import route
from league.api.views.clubs import EntryQuery
from league.api.views.market import as_sealed
from league.api.views.rule_changes import ChangeTiming
from league.api.wire import JsonParser
from league.commands.awards import Chosen, Voted, choose_winner, send_ballot
from league.commands.house_awards import add_award, retire_award
from league.commands.players import Renamed, rename_player
from league.projections.records import MOST_HOLDERS
from league.queries import honours, records
from league.queries.careers import Career, career
from league.queries.club_orders import sent_ballot
from league.queries.rule_changes import RuleChange
from rules.season.business.money import MOST_CASH
from rules.season.names import LONGEST_NAME


class SentBallot(Struct, frozen=True):
    votes: dict[str, str]


class Votes(Fields):
    votes = serializers.DictField(
        child=serializers.CharField(), help_text="For each award's key, a club by name or slug."
    )


class NewAward(ChangeTiming):
    name = serializers.CharField(max_length=LONGEST_NAME)
    decided_by = serializers.ChoiceField(["vote", "commissioner"])
    prize = serializers.IntegerField(default=0, min_value=0, max_value=MOST_CASH)
    division = serializers.IntegerField(
        required=False, min_value=1, max_value=LARGEST_NUMBER, help_text="The only one to win it."
    )


class AwardChoice(Fields):
    club = serializers.CharField(allow_null=True, help_text="By name or slug. Null names nobody.")


class PlayerName(Fields):
    name = serializers.CharField()


class RecordsQuery(Fields):
    competition = serializers.CharField(required=False, help_text="By default, all together.")
    top = serializers.IntegerField(default=records.TOP, min_value=1, max_value=MOST_HOLDERS)


class Awards(LeagueView):
    @route("list_awards", returns=Page[honours.AwardRace])
    def get(self, request: Request, league: str) -> Response:
        """This season's awards, and who would win each now."""
        return whole_list(honours.awards(self.viewer))

    @route("add_award", body=NewAward, returns=RuleChange, status=201)
    def post(self, request: Request, league: str) -> Response:
        """Add a voted or chosen award, or give new terms to the one of that name."""
        self.viewer.as_commissioner()
        return Response(add_award(self.viewer, **self.body(NewAward)), 201)


class Retirement(LeagueView):
    @route("retire_award", body=ChangeTiming, returns=RuleChange)
    def post(self, request: Request, league: str, award: str) -> Response:
        """Give a voted or chosen award no more. Its past honours stand."""
        self.viewer.as_commissioner()
        return Response(retire_award(self.viewer, award, **self.body(ChangeTiming)))


class AwardWinner(LeagueView):
    @route("choose_winner", body=AwardChoice, returns=Chosen)
    def put(self, request: Request, league: str, award: str) -> Response:
        """For commissioners: name the winner of an award that is theirs to give."""
        return Response(choose_winner(self.viewer, award, **self.body(AwardChoice)))


class Ballot(LeagueView):
    parser_classes = (JsonParser,)

    @route("get_ballot", query=SeasonQuery, returns=SentBallot)
    def get(self, request: Request, league: str, club: str) -> Response:
        """A manager's votes. Until the season's last deadline, only he sees them."""
        votes, sealing = sent_ballot(self.viewer, club, **self.query(SeasonQuery))
        return as_sealed(SentBallot(votes), sealing)

    @route("send_ballot", body=Votes, returns=Voted)
    def put(self, request: Request, league: str, club: str) -> Response:
        """Vote, in place of all the votes that you have cast this season."""
        return Response(send_ballot(self.viewer, club, now=timezone.now(), **self.body(Votes)))


class Honours(LeagueView):
    @route("list_honours", query=EntryQuery, returns=Page[honours.Honour])
    def get(self, request: Request, league: str) -> Response:
        """Titles and awards, over every season unless one is named."""
        return self.paged(EntryQuery, partial(honours.honours, self.viewer), attrgetter("seq"))


class OnePlayer(LeagueView):
    @route("get_player", returns=Career)
    def get(self, request: Request, league: str, player: str) -> Response:
        """The career of the player who has that number or name, even if he has retired."""
        return Response(career(self.viewer, player))

    @route("rename_player", body=PlayerName, returns=Renamed)
    def patch(self, request: Request, league: str, player: str) -> Response:
        """For his manager, or a commissioner: rename him."""
        return Response(rename_player(self.viewer, player, **self.body(PlayerName)))


class Records(LeagueView):
    @route("get_records", query=RecordsQuery, returns=records.Records)
    def get(self, request: Request, league: str) -> Response:
        """All-time records: careers, single seasons, clubs and the biggest wins."""
        return Response(records.records(self.viewer, **self.query(RecordsQuery)))
