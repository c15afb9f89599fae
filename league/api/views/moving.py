"""Moving a running league: out as a workbook, and in from one."""

from collections.abc import Mapping
from typing import Any

from django.http import HttpResponse
from django.utils.http import content_disposition_header
from rest_framework import serializers
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response

from league.access.admission import check_may_found
from league.api.base import ApiView, DryRunQuery, Flag, LeagueView
from league.api.fields import upload_of
from league.api.schema import Download, route
from league.api.views.imports import Spellings, Tables
from league.api.wire import FormParser
from league.commands import moving, reimporting
from league.commands.founders import found_by_import
from league.importers.aliases import read_aliases
from league.queries.leagues import league_row
from league.workbook.reading import ReadBook, read_book
from league.workbook.writing import MEDIA_TYPE
from rules.core.limits import MOST_FILES

_WORKBOOK = Download(MEDIA_TYPE)
_NAMED = {"Content-Disposition": "A name for the file."}
_LEFT_OUT = "Commish-Left-Out"


class WorkbookUpload(Spellings):
    file = serializers.ListField(
        child=serializers.FileField(),
        min_length=1,
        max_length=MOST_FILES,
        help_text="A workbook, or its sheets as CSV files. Repeat the field for each.",
    )


class FoundingWorkbook(WorkbookUpload, Tables):
    league = serializers.CharField(help_text="The new league's slug.")
    name = serializers.CharField(required=False, help_text="In place of the workbook's.")
    sport = serializers.CharField(required=False, help_text="If the workbook does not say.")
    seed = serializers.CharField(required=False, trim_whitespace=False)
    rehearse = Flag("Found a throwaway league that sends no notices.")


class ComparedWorkbook(WorkbookUpload):
    correct_cards = Flag("Give the league's cards the ratings in the file.")


class LeagueWorkbook(LeagueView):
    @route(
        "export_workbook",
        returns=_WORKBOOK,
        gives=_NAMED | {_LEFT_OUT: "What the league has now that a workbook cannot hold."},
    )
    def post(self, request: Request, league: str) -> HttpResponse:
        """Download the league as it stands. Its log tells everyone that you did."""
        written = moving.export_workbook(self.viewer)
        response = workbook_download(written.content, league)
        response[_LEFT_OUT] = " ".join(written.warnings)
        return response


class Template(ApiView):
    permission_classes = (AllowAny,)

    @route("get_workbook_template", returns=_WORKBOOK, gives=_NAMED)
    def get(self, request: Request, sport: str) -> HttpResponse:
        """Download an empty workbook, in which to type a league that is played elsewhere."""
        return workbook_download(moving.blank_workbook(sport), sport)


class LeagueFromWorkbook(ApiView):
    parser_classes = (FormParser,)

    @route(
        "found_from_workbook",
        query=DryRunQuery,
        body=FoundingWorkbook,
        returns=moving.MovedIn,
        status=201,
        also={200: moving.MovedIn},
    )
    def post(self, request: Request) -> Response:
        """Found a league from its workbook, at any week, and become its commissioner."""
        check_may_found(self.token)
        given = self.body(FoundingWorkbook) | self.query(DryRunQuery)
        book = _read(given, given.get("sport"))
        move = moving.Move(
            name=given.get("name"),
            seed=given.get("seed"),
            options=given.get("options", {}),
            rehearse=given["rehearse"],
            dry_run=given["dry_run"],
        )
        done = found_by_import(
            self.token, given["league"], lambda viewer: moving.move_in(viewer, book, move)
        )
        return Response(done, status=200 if done.dry_run else 201)


class Comparison(LeagueView):
    parser_classes = (FormParser,)

    @route(
        "compare_workbook", query=DryRunQuery, body=ComparedWorkbook, returns=reimporting.Compared
    )
    def post(self, request: Request, league: str) -> Response:
        """List how a workbook differs from the league. Only aliases and cards are taken from it."""
        self.viewer.as_commissioner()
        self.viewer.check_books()
        given = self.body(ComparedWorkbook) | self.query(DryRunQuery)
        book = _read(given, league_row(self.viewer).rulebook)
        return Response(
            reimporting.compare_workbook(
                self.viewer, book, correct_cards=given["correct_cards"], dry_run=given["dry_run"]
            )
        )


def _read(given: Mapping[str, Any], sport: str | None) -> ReadBook:
    uploads = [upload_of(file) for file in given["file"]]
    aliases = read_aliases(given.get("alias", ()))
    return read_book(uploads, sport=sport, aliases=aliases, encoding=given.get("encoding"))


def workbook_download(content: bytes, name: str) -> HttpResponse:
    disposition = content_disposition_header(True, f"{name}.xlsx")
    headers = {"Content-Disposition": disposition, "Cache-Control": "no-store"}
    return HttpResponse(content, content_type=MEDIA_TYPE, headers=headers)
