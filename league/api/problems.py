"""Every error, as an RFC 9457 problem document."""

from collections.abc import Iterable, Iterator, Mapping
from http import HTTPStatus
from typing import Any

import msgspec
from django.http import HttpRequest, HttpResponse
from msgspec import Struct
from rest_framework import exceptions

from league.access.viewer import Forbidden, SignInNeeded, TooOften
from league.api.idempotency import KeyReused
from league.commands.preconditions import Stale
from league.projections.models import LeagueRow
from rules.core.errors import Conflict, Fault, NotFound, Refused

MEDIA_TYPE = "application/problem+json"

_STATUSES = {
    SignInNeeded: HTTPStatus.UNAUTHORIZED,
    Forbidden: HTTPStatus.FORBIDDEN,
    NotFound: HTTPStatus.NOT_FOUND,
    Conflict: HTTPStatus.CONFLICT,
    Stale: HTTPStatus.PRECONDITION_FAILED,
    KeyReused: HTTPStatus.UNPROCESSABLE_ENTITY,
    TooOften: HTTPStatus.TOO_MANY_REQUESTS,
}
_OUR_CODES = {
    "not_authenticated": "token_needed",
    "authentication_failed": "unknown_token",
    "parse_error": "bad_request",
}
"""For those of DRF's errors that Commish has a code of its own for."""


class LengthNeeded(exceptions.APIException):
    status_code = 411
    default_code = "length_needed"


class TooLarge(exceptions.APIException):
    status_code = 413
    default_code = "too_large"


class FieldError(Struct, frozen=True):
    field: str
    """Such as `starters[3].player`, or the line of a file."""
    detail: str


class Problem(Struct, frozen=True, kw_only=True):
    """What went wrong. `code` is stable, and `detail` says what to do next."""

    type: str
    title: str
    status: int
    code: str
    detail: str
    errors: list[FieldError]


def handle(error: Exception, context: Mapping[str, Any]) -> HttpResponse | None:
    """Answer for a refusal or one of DRF's errors. Anything else is a server error."""
    match error:
        case Refused():
            return problem(status_of(error), error.code, error.message, error.faults)
        case LeagueRow.DoesNotExist():
            return problem(404, "no_such_league", "The league has just been deleted.")
        case exceptions.ValidationError():
            return problem(400, "bad_fields", "Some fields are wrong.", _faults(error.detail, ""))
        case exceptions.UnsupportedMediaType():
            kinds = " or ".join(parser.media_type for parser in context["request"].parsers)
            detail = f"{error.detail} Send the header Content-Type: {kinds}."
            return problem(error.status_code, error.default_code, detail)
        case exceptions.APIException():
            code = _OUR_CODES.get(error.default_code, error.default_code)
            return problem(error.status_code, code, str(error.detail))
    return None


def status_of(refusal: Refused) -> HTTPStatus:
    kinds = (status for kind, status in _STATUSES.items() if isinstance(refusal, kind))
    return next(kinds, HTTPStatus.BAD_REQUEST)


def problem(status: int, code: str, detail: str, faults: Iterable[Fault] = ()) -> HttpResponse:
    document = Problem(
        type="about:blank",
        title=HTTPStatus(status).phrase,
        status=int(status),
        code=code,
        detail=detail,
        errors=[FieldError(fault.place, fault.message) for fault in faults],
    )
    headers = {"WWW-Authenticate": "Bearer"} if status == HTTPStatus.UNAUTHORIZED else {}
    body = msgspec.json.encode(document)
    return HttpResponse(body, status=status, content_type=MEDIA_TYPE, headers=headers)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    detail = "The request cannot be read, or its Host is not among this server's COMMISH_HOSTS."
    return problem(400, "bad_request", detail)


def no_such_route(request: HttpRequest, exception: Exception) -> HttpResponse:
    hint = "/api/v1/schema/ lists them." if request.path.endswith("/") else "Routes end in a slash."
    return problem(404, "no_such_route", f"There is no such route. {hint}")


def server_error(request: HttpRequest) -> HttpResponse:
    return problem(500, "server_error", "Something went wrong. The server's log says what.")


def _faults(detail: object, field: str) -> Iterator[Fault]:
    if isinstance(detail, dict):
        for key, inner in detail.items():
            step = f"[{key}]" if isinstance(key, int) else f".{key}"
            yield from _faults(inner, f"{field}{step}".removeprefix("."))
    elif isinstance(detail, list):
        for inner in detail:
            yield from _faults(inner, field)
    else:
        yield Fault(field, str(detail))
