"""Archives, out and in."""

import zlib
from collections.abc import Iterable, Iterator, Mapping
from itertools import chain, islice
from pathlib import Path
from typing import IO, Any

from django.core.files.uploadhandler import TemporaryFileUploadHandler
from django.http import HttpResponseBase, StreamingHttpResponse
from django.utils.http import content_disposition_header
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from games.archive import archive_lines
from games.streams import Stream
from league.access.admission import check_may_found, viewer_of
from league.api.base import ApiView, Fields, Flag, LeagueView
from league.api.fields import name_of
from league.api.idempotency import Answer
from league.api.schema import GZIP, Download, route
from league.api.views.founding import founded
from league.api.wire import FormParser
from league.commands.archives import export_league
from league.commands.founders import found_from_archive
from league.queries.archives import exported_history
from league.queries.audits import game_archive
from league.queries.leagues import LeagueSummary
from rules.core.limits import LARGEST_ARCHIVE

_ARCHIVE = Download("application/x-ndjson", zipped=True)
_HEAD, _EVENTS = "Commish-Head", "Commish-Events"
_HEADERS = {
    "Content-Disposition": "A name for the file.",
    _HEAD: "The head hash of the archive's first stream.",
    _EVENTS: "How many events that stream has.",
}
_LINES_A_CHUNK = 500
_GZIP_FRAMING = 31


class ArchiveQuery(Fields):
    gzip = Flag("Compress the file.")


class ArchiveUpload(Fields):
    file = serializers.FileField(help_text="A league's archive, compressed or not.")


class ArchiveParser(FormParser):
    """Takes more than any other form, so it first asks who is sending it."""

    largest = LARGEST_ARCHIVE
    advice = " Compress the archive, or ask whoever runs this server to use `commish restore`."

    def parse(
        self,
        stream: IO[Any],
        media_type: str | None = None,
        parser_context: Mapping[str, Any] | None = None,
    ) -> Any:
        assert parser_context is not None
        check_may_found(parser_context["view"].token)
        request = parser_context["request"]._request
        request.upload_handlers = [TemporaryFileUploadHandler(request)]
        return super().parse(stream, media_type, parser_context)


class Export(LeagueView):
    @route("export_league", query=ArchiveQuery, returns=_ARCHIVE, gives=_HEADERS)
    def post(self, request: Request, league: str) -> HttpResponseBase:
        """Download the league's whole history. Its log tells everyone that you did."""
        zipped = self.query(ArchiveQuery)["gzip"]
        return archive_download(export_league(self.viewer), zipped)

    def answer_again(self, first: Answer) -> HttpResponseBase:
        viewer = viewer_of(self.kwargs["league"], self.token)
        streams = exported_history(viewer, int(first.headers[_EVENTS]), first.headers[_HEAD])
        return archive_download(streams, self.query(ArchiveQuery)["gzip"])


class GameArchive(LeagueView):
    @route("export_game", query=ArchiveQuery, returns=_ARCHIVE, gives=_HEADERS)
    def get(self, request: Request, league: str, game: str) -> HttpResponseBase:
        """Download a game with its charts, to be checked by `commish verify`."""
        stream = game_archive(self.viewer, game)
        return archive_download(iter([stream]), self.query(ArchiveQuery)["gzip"])


class LeagueFromArchive(ApiView):
    parser_classes = (ArchiveParser,)

    @route(
        "restore_league",
        body=ArchiveUpload,
        returns=LeagueSummary,
        status=201,
        gives={"Location": "The restored league."},
    )
    def post(self, request: Request) -> Response:
        """Verify an archive, load its league, and become its commissioner. It starts paused."""
        check_may_found(self.token)
        file = self.body(ArchiveUpload)["file"]
        path = Path(file.temporary_file_path())
        return founded(self, found_from_archive(self.token, path, name_of(file)))


def archive_download(streams: Iterator[Stream], zipped: bool) -> StreamingHttpResponse:
    first = next(streams)
    chunks = _chunks(archive_lines(chain([first], streams)))
    name = f"{first.id}.jsonl{'.gz' if zipped else ''}"
    return StreamingHttpResponse(
        _compressed(chunks) if zipped else chunks,
        content_type=GZIP if zipped else _ARCHIVE.media_type,
        headers={
            "Content-Disposition": content_disposition_header(True, name),
            "Cache-Control": "no-store",
            _HEAD: first.head,
            _EVENTS: str(first.events),
        },
    )


def _chunks(lines: Iterator[bytes]) -> Iterator[bytes]:
    while chunk := b"".join(islice(lines, _LINES_A_CHUNK)):
        yield chunk


def _compressed(chunks: Iterable[bytes]) -> Iterator[bytes]:
    compressor = zlib.compressobj(wbits=_GZIP_FRAMING)
    yield from filter(None, map(compressor.compress, chunks))
    yield compressor.flush()
