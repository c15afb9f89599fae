"""Games that were played elsewhere."""

from typing import get_args

from django.utils import timezone
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from league.api.base import DryRunQuery, Fields, LeagueView, Page, SeasonQuery, whole_list
from league.api.schema import route
from league.commands.reports import EnteredReport, answer_report, send_report
from league.queries import reports
from league.queries.reports import ReportStatus, ReportView
from rules.season.reasons import LONGEST_REASON
from rules.season.reported.events import Answer
from rules.season.reported.form import ReportForm


class ReportQuery(SeasonQuery):
    game = serializers.CharField(required=False)
    club = serializers.CharField(required=False)
    status = serializers.ChoiceField(get_args(ReportStatus), required=False)


class ReportConfirmation(Fields):
    own = serializers.BooleanField(
        default=False,
        help_text="For a commissioner whose own report it is, or his side's. The log says so.",
    )


class ReportObjection(Fields):
    reason = serializers.CharField(
        required=False, max_length=LONGEST_REASON, help_text="Everyone in the league can read it."
    )


class Reports(LeagueView):
    @route("list_reports", query=ReportQuery, returns=Page[ReportView])
    def get(self, request: Request, league: str) -> Response:
        """A season's reports, whatever became of them."""
        return whole_list(reports.reports(self.viewer, **self.query(ReportQuery)))


class GameReports(LeagueView):
    @route("send_report", query=DryRunQuery, body=ReportForm, returns=EnteredReport, status=201)
    def post(self, request: Request, league: str, game: str) -> Response:
        """Report a game that was played elsewhere. It counts once someone else confirms it."""
        given, query = request.data or {}, self.query(DryRunQuery)
        return Response(send_report(self.viewer, game, given, now=timezone.now(), **query), 201)


class OneReport(LeagueView):
    @route("get_report", returns=ReportView)
    def get(self, request: Request, league: str, report: int) -> Response:
        """A report, and where it stands."""
        return Response(reports.report(self.viewer, report))


class _Answering(LeagueView):
    def answer(self, report: int, answer: Answer, fields: type[Fields]) -> Response:
        given = self.body(fields)
        return Response(answer_report(self.viewer, report, answer, now=timezone.now(), **given))


class Confirm(_Answering):
    @route("confirm_report", body=ReportConfirmation, returns=EnteredReport)
    def post(self, request: Request, league: str, report: int) -> Response:
        """Confirm the other side's report. The game then counts, and is not rolled."""
        return self.answer(report, "confirmed", ReportConfirmation)


class Decline(_Answering):
    @route("decline_report", body=ReportObjection, returns=EnteredReport)
    def post(self, request: Request, league: str, report: int) -> Response:
        """Decline the other side's report."""
        return self.answer(report, "declined", ReportObjection)


class Withdraw(_Answering):
    @route("withdraw_report", returns=EnteredReport)
    def post(self, request: Request, league: str, report: int) -> Response:
        """Withdraw your own report, if it has no answer yet."""
        return self.answer(report, "withdrawn", Fields)
