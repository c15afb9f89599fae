"""Disputes."""

from functools import partial
from operator import attrgetter
from typing import get_args

from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from league.api.base import LARGEST_NUMBER, Fields, LeagueView, Page, PageQuery
from league.api.schema import route
from league.commands import disputes as commands
from league.queries.disputes import Dispute, DisputeFile, DisputeStatus, dispute_file, disputes
from rules.season.disputes import LONGEST_COMMENT, Judgement
from rules.season.reasons import LONGEST_REASON


class DisputeQuery(PageQuery):
    season = serializers.IntegerField(
        required=False, min_value=1, max_value=LARGEST_NUMBER, help_text="By default, all."
    )
    club = serializers.CharField(required=False, help_text="The club that opened them.")
    status = serializers.ChoiceField(get_args(DisputeStatus), required=False)


class NewDispute(Fields):
    subject = serializers.CharField(help_text="A game's id, or an event as `STREAM#SEQ`.")
    reason = serializers.CharField(max_length=LONGEST_REASON, help_text="Everyone can read it.")
    club = serializers.CharField(required=False, help_text="By default, your own.")


class NewComment(Fields):
    text = serializers.CharField(
        max_length=LONGEST_COMMENT, help_text="The parties, auditors and commissioners can read it."
    )


class DisputeDecision(Fields):
    decision = serializers.ChoiceField(get_args(Judgement))
    reason = serializers.CharField(max_length=LONGEST_REASON, help_text="Everyone can read it.")
    ruling = serializers.CharField(
        required=False, help_text="The `event` of a ruling that you have made on it."
    )


class Disputes(LeagueView):
    @route("list_disputes", query=DisputeQuery, returns=Page[Dispute])
    def get(self, request: Request, league: str) -> Response:
        """Every dispute, and where it stands."""
        return self.paged(DisputeQuery, partial(disputes, self.viewer), attrgetter("id"))

    @route("open_dispute", body=NewDispute, returns=DisputeFile, status=201)
    def post(self, request: Request, league: str) -> Response:
        """Dispute a game or an event, of any season. Its audit is attached."""
        self.viewer.as_disputant()
        return Response(commands.open_dispute(self.viewer, **self.body(NewDispute)), 201)


class OneDispute(LeagueView):
    @route("get_dispute", returns=DisputeFile)
    def get(self, request: Request, league: str, dispute: int) -> Response:
        """A dispute, with its comments and the chain behind what is disputed."""
        return Response(dispute_file(self.viewer, dispute))


class Comments(LeagueView):
    @route("comment_on_dispute", body=NewComment, returns=DisputeFile, status=201)
    def post(self, request: Request, league: str, dispute: int) -> Response:
        """Comment on an open dispute, as a party, an auditor or a commissioner."""
        self.viewer.check_has_role()
        text = self.body(NewComment)["text"]
        return Response(commands.comment_on_dispute(self.viewer, dispute, text), 201)


class Decision(LeagueView):
    @route("decide_dispute", body=DisputeDecision, returns=DisputeFile)
    def post(self, request: Request, league: str, dispute: int) -> Response:
        """Uphold or reject a dispute. Only a ruling changes what was disputed."""
        self.viewer.as_commissioner()
        return Response(commands.decide_dispute(self.viewer, dispute, **self.body(DisputeDecision)))


class Withdraw(LeagueView):
    @route("withdraw_dispute", returns=DisputeFile)
    def post(self, request: Request, league: str, dispute: int) -> Response:
        """Withdraw your own dispute, if it is still open."""
        self.body(Fields)
        return Response(commands.withdraw_dispute(self.viewer, dispute))
