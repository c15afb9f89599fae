"""The end of a season, and the clubs that come and go."""

from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from league.api.base import Fields, LeagueView, Page, whole_list
from league.api.schema import route
from league.api.views.jobs import LOCATION, accepted
from league.commands import reshaping
from league.commands.jobs import start_closing
from league.queries.club_changes import ClubChange, club_changes
from league.queries.jobs import JobView
from league.queries.season_end import SeasonEnd, season_end
from rules.core.errors import Fault, Refused
from rules.season.names import LONGEST_NAME
from rules.season.reasons import LONGEST_REASON


class WithdrawalFields(Fields):
    reason = serializers.CharField(max_length=LONGEST_REASON, help_text="Everyone can read it.")


class Announcement(Fields):
    change = serializers.ChoiceField(["joining", "leaving"])
    club = serializers.CharField(
        max_length=LONGEST_NAME, help_text="A new club's name, or a leaver's name or slug."
    )
    founding_positions = serializers.ListField(
        child=serializers.CharField(max_length=LONGEST_NAME),
        required=False,
        help_text="The positions of a new club's founding players, youngest first.",
    )


class Preview(LeagueView):
    @route("preview_season_end", returns=SeasonEnd)
    def get(self, request: Request, league: str) -> Response:
        """For commissioners: what the season's end would bring, and what is still open."""
        return Response(season_end(self.viewer))


class Approval(LeagueView):
    @route("approve_season_end", returns=JobView, status=202, gives=LOCATION)
    def post(self, request: Request, league: str) -> Response:
        """Let a season that waits for approval end. A job closes it and opens the next."""
        return accepted(league, start_closing(self.viewer))


class Withdrawal(LeagueView):
    @route("withdraw_club", body=WithdrawalFields, returns=reshaping.Withdrawn, status=201)
    def post(self, request: Request, league: str, club: str) -> Response:
        """Withdraw a club now, for good. The option `withdrawal` settles its games."""
        self.viewer.as_commissioner()
        withdrawn = reshaping.withdraw_club(self.viewer, club, **self.body(WithdrawalFields))
        return Response(withdrawn, status=201)


class ClubChanges(LeagueView):
    @route("list_club_changes", returns=Page[ClubChange])
    def get(self, request: Request, league: str) -> Response:
        """The clubs that will join or leave when the next season opens."""
        return whole_list(club_changes(self.viewer))

    @route("announce_club_change", body=Announcement, returns=ClubChange, status=201)
    def post(self, request: Request, league: str) -> Response:
        """Announce that a club will join or leave."""
        self.viewer.as_commissioner()
        body = self.body(Announcement)
        club, positions = body["club"], body.get("founding_positions")
        if body["change"] == "joining":
            return Response(reshaping.announce_arrival(self.viewer, club, positions), status=201)
        if positions is not None:
            fault = Fault("founding_positions", "Only a club that is joining can have them.")
            raise Refused("bad_fields", "Some fields are wrong.", [fault])
        return Response(reshaping.announce_departure(self.viewer, club), status=201)


class OneClubChange(LeagueView):
    @route("cancel_club_change", returns=None, status=204)
    def delete(self, request: Request, league: str, club: str) -> Response:
        """Take an announcement back."""
        reshaping.cancel_announcement(self.viewer, club)
        return Response(status=204)
