"""Bodies in and out: JSON, plain text and uploaded files."""

from collections.abc import Iterable, Mapping
from typing import IO, Any

import msgspec
from django.core.exceptions import SuspiciousOperation
from rest_framework.exceptions import ParseError
from rest_framework.negotiation import DefaultContentNegotiation
from rest_framework.parsers import BaseParser, MultiPartParser
from rest_framework.renderers import BaseRenderer
from rest_framework.request import Request

from league.api.problems import LengthNeeded, TooLarge
from rules.core.documents import TOO_DEEP, is_too_deep
from rules.core.limits import LARGEST_BODY, LARGEST_UPLOAD, megabytes

_TOO_DEEP = f"The body cannot be read. {TOO_DEEP}"


def check_length(request: Request) -> None:
    """Refuse a body that comes in chunks, which Django would take for an empty one."""
    if "Transfer-Encoding" in request.headers and not request.headers.get("Content-Length"):
        raise LengthNeeded("Send the body in one piece, with a Content-Length header.")


def read_body(stream: IO[bytes]) -> bytes:
    body = stream.read(LARGEST_BODY + 1)
    if len(body) > LARGEST_BODY:
        raise TooLarge(f"The body may have at most {LARGEST_BODY:,} bytes.")
    return body


class JsonParser(BaseParser):
    """Takes only a JSON object, and none that holds text which could not be stored."""

    media_type = "application/json"

    def parse(
        self,
        stream: IO[Any],
        media_type: str | None = None,
        parser_context: Mapping[str, Any] | None = None,
    ) -> Any:
        try:
            body = msgspec.json.decode(read_body(stream).removeprefix(b"\xef\xbb\xbf"))
        except RecursionError as error:
            raise ParseError(_TOO_DEEP) from error
        except ValueError as error:
            raise ParseError(f"The body is not JSON: {error}") from error
        if not isinstance(body, dict):
            raise ParseError("The body must be a JSON object.")
        if is_too_deep(body):
            raise ParseError(_TOO_DEEP)
        return body


class TextParser(BaseParser):
    """Gives the bytes as they came. What reads them works out their encoding."""

    media_type = "text/plain"

    def parse(
        self,
        stream: IO[Any],
        media_type: str | None = None,
        parser_context: Mapping[str, Any] | None = None,
    ) -> Any:
        return read_body(stream)


class FormParser(MultiPartParser):
    largest, advice = LARGEST_UPLOAD, ""

    def parse(
        self,
        stream: IO[Any],
        media_type: str | None = None,
        parser_context: Mapping[str, Any] | None = None,
    ) -> Any:
        assert parser_context is not None
        if int(parser_context["request"].headers["Content-Length"]) > self.largest:
            raise TooLarge(f"An upload may have at most {megabytes(self.largest)}.{self.advice}")
        try:
            return super().parse(stream, media_type, parser_context)
        except SuspiciousOperation as error:
            raise TooLarge("The form has too many parts, or too much text.") from error


class JsonRenderer(BaseRenderer):
    media_type = "application/json"
    format = "json"
    charset = None

    def render(
        self,
        data: Any,
        accepted_media_type: str | None = None,
        renderer_context: Mapping[str, Any] | None = None,
    ) -> bytes:
        return b"" if data is None else msgspec.json.encode(data, enc_hook=str)


class AlwaysJson(DefaultContentNegotiation):
    """Answers in JSON whatever the client says that it accepts."""

    def select_renderer(
        self, request: Request, renderers: Iterable[BaseRenderer], format_suffix: str | None = None
    ) -> tuple[BaseRenderer, str]:
        renderer = next(iter(renderers))
        return renderer, renderer.media_type
