"""Uploading results and squads: into a league, or to found one."""

from collections.abc import Mapping
from functools import partial
from typing import Any, get_args

from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from league.access.admission import check_may_found
from league.access.viewer import Viewer
from league.api.base import ApiView, DryRunQuery, Fields, LeagueView
from league.api.fields import OptionValues, upload_of
from league.api.schema import route
from league.api.wire import FormParser
from league.commands import importing
from league.commands.founders import found_by_import
from league.commands.importing import Imported, PlayersImported, ResultsImported
from league.importers.aliases import read_aliases
from league.importers.dates import DateOrder
from league.importers.results import read_results
from rules.core.limits import MOST_FILES


class Spellings(Fields):
    encoding = serializers.CharField(required=False, help_text="Only if the text is misread.")
    alias = serializers.ListField(
        child=serializers.CharField(),
        required=False,
        help_text="Another spelling to remember, as SPELLING=NAME. Repeat the field for each.",
    )


class Tables(Spellings):
    options = OptionValues(required=False)


class ResultsUpload(Tables):
    file = serializers.FileField(help_text="A table of games with their scores: CSV, XLSX or JSON.")
    date_order = serializers.ChoiceField(get_args(DateOrder), required=False)


class PlayersUpload(Tables):
    file = serializers.ListField(
        child=serializers.FileField(),
        min_length=1,
        max_length=MOST_FILES,
        help_text="Tables of players, CSV or XLSX. Repeat the field for each.",
    )


class Founding(Fields):
    league = serializers.CharField(help_text="The new league's slug.")
    name = serializers.CharField(required=False, help_text="By default, its slug.")
    sport = serializers.CharField(required=False, help_text="If it is not the default sport.")


class FoundingResults(Founding, ResultsUpload):
    pass


class FoundingPlayers(Founding, PlayersUpload):
    seed = serializers.CharField(required=False, trim_whitespace=False)


class Results(LeagueView):
    parser_classes = (FormParser,)

    @route("import_results", query=DryRunQuery, body=ResultsUpload, returns=ResultsImported)
    def post(self, request: Request, league: str) -> Response:
        """Enter results of games that were played elsewhere: all of them, or none."""
        self.viewer.as_commissioner()
        return Response(_results(self.body(ResultsUpload) | self.query(DryRunQuery), self.viewer))


class Squads(LeagueView):
    parser_classes = (FormParser,)

    @route("import_players", query=DryRunQuery, body=PlayersUpload, returns=PlayersImported)
    def post(self, request: Request, league: str) -> Response:
        """Sign squads. Any hidden rating that the files leave out is rolled."""
        self.viewer.as_commissioner()
        return Response(_players(self.body(PlayersUpload) | self.query(DryRunQuery), self.viewer))


class LeagueFromResults(ApiView):
    parser_classes = (FormParser,)

    @route(
        "found_from_results",
        query=DryRunQuery,
        body=FoundingResults,
        returns=ResultsImported,
        status=201,
        also={200: ResultsImported},
    )
    def post(self, request: Request) -> Response:
        """Found a league of the clubs in a file of results, and become its commissioner."""
        check_may_found(self.token)
        given = self.body(FoundingResults) | self.query(DryRunQuery)
        return _founded(found_by_import(self.token, given["league"], partial(_results, given)))


class LeagueFromSquads(ApiView):
    parser_classes = (FormParser,)

    @route(
        "found_from_players",
        query=DryRunQuery,
        body=FoundingPlayers,
        returns=PlayersImported,
        status=201,
        also={200: PlayersImported},
    )
    def post(self, request: Request) -> Response:
        """Found a league of the clubs in squad files, and become its commissioner."""
        check_may_found(self.token)
        given = self.body(FoundingPlayers) | self.query(DryRunQuery)
        return _founded(found_by_import(self.token, given["league"], partial(_players, given)))


def _results(given: Mapping[str, Any], viewer: Viewer) -> ResultsImported:
    file = read_results(
        upload_of(given["file"]), encoding=given.get("encoding"), date_order=given.get("date_order")
    )
    return importing.import_results(
        viewer,
        file,
        _new(given),
        options=given.get("options", {}),
        aliases=read_aliases(given.get("alias")),
        dry_run=given["dry_run"],
    )


def _players(given: Mapping[str, Any], viewer: Viewer) -> PlayersImported:
    return importing.import_players(
        viewer,
        [upload_of(file) for file in given["file"]],
        _new(given),
        encoding=given.get("encoding"),
        options=given.get("options", {}),
        aliases=read_aliases(given.get("alias")),
        dry_run=given["dry_run"],
    )


def _new(given: Mapping[str, Any]) -> importing.NewLeague:
    return importing.NewLeague(
        rulebook=given.get("sport"),
        name=given.get("name"),
        seed=given.get("seed"),
    )


def _founded(done: Imported) -> Response:
    return Response(done, status=200 if done.dry_run else 201)
