"""Rendering a page with its headers, and the pages that say no."""

import sys
from collections.abc import Mapping, Sequence
from http import HTTPStatus
from typing import Any, TypeVar

from django.core.exceptions import DisallowedHost
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import render
from django.urls import is_valid_path
from rest_framework.permissions import SAFE_METHODS

from league.access.viewer import SignInNeeded
from league.api import problems
from league.config.trouble import trouble_behind
from league.config.uploading import UploadTooLarge
from rules.core.errors import Refused
from rules.core.words import count

R = TypeVar("R", bound=HttpResponseBase)

_HEADERS = {
    # Pico draws its ticks and arrows with data: images.
    "Content-Security-Policy": (
        "default-src 'none'; style-src 'self'; script-src 'self'; img-src 'self' data:; "
        "connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
    ),
    # What a page holds depends on who reads it, and sealed orders must not outlast a sign-out.
    "Cache-Control": "no-store",
    # With no-referrer a browser would withhold the Origin that the CSRF check needs.
    "Referrer-Policy": "same-origin",
}
_HEADINGS = {
    HTTPStatus.UNAUTHORIZED: "Sign in to see this",
    HTTPStatus.FORBIDDEN: "This is not open to you",
    HTTPStatus.NOT_FOUND: "There is nothing here",
    HTTPStatus.TOO_MANY_REQUESTS: "Not so fast",
    HTTPStatus.INTERNAL_SERVER_ERROR: "Something went wrong",
    HTTPStatus.SERVICE_UNAVAILABLE: "The server is in trouble",
}
_PASSING = (
    HTTPStatus.TOO_MANY_REQUESTS,
    HTTPStatus.INTERNAL_SERVER_ERROR,
    HTTPStatus.SERVICE_UNAVAILABLE,
)
_RETRY_SECONDS = 5


def guard(response: R) -> R:
    for name, value in _HEADERS.items():
        response.setdefault(name, value)
    return response


def render_page(
    request: HttpRequest, templates: Sequence[str], values: Mapping[str, Any], status: int
) -> HttpResponse:
    return guard(render(request, templates, values, status=status))


def refusal_page(request: HttpRequest, refusal: Refused, frame: Mapping[str, Any]) -> HttpResponse:
    status = problems.status_of(refusal)
    if not isinstance(refusal, SignInNeeded):
        return _error(request, status, refusal.message, {**frame, "faults": refusal.faults})
    message = refusal.message.removesuffix(" Send your token.")
    response = _error(request, status, message, {**frame, "sign_in_needed": True})
    response["WWW-Authenticate"] = "Bearer"
    return response


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    if _for_api(request):
        return problems.no_such_route(request, exception)
    values: dict[str, Any] = {**_UNKNOWN}
    if is_valid_path(f"{request.path_info}/"):
        values["meant"] = request.get_full_path(force_append_slash=True)
    return _error(request, HTTPStatus.NOT_FOUND, "No page has this address.", values)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if _for_api(request):
        return problems.bad_request(request, exception)
    if isinstance(exception, UploadTooLarge):
        return _error(request, HTTPStatus.REQUEST_ENTITY_TOO_LARGE, str(exception), _UNKNOWN)
    message = "What was sent is too large or garbled. Nothing was changed."
    if isinstance(exception, DisallowedHost):
        message = "The server is not known by this name. Its host can add it to COMMISH_HOSTS."
    return _error(request, HTTPStatus.BAD_REQUEST, message, _UNKNOWN)


def server_error(request: HttpRequest) -> HttpResponse:
    if trouble := trouble_behind(sys.exception()):
        return _unavailable(request, trouble)
    if _for_api(request):
        return problems.server_error(request)
    message = "Try again. If it happens again, tell whoever runs this server: its log says why."
    return _error(request, HTTPStatus.INTERNAL_SERVER_ERROR, message, _UNKNOWN)


def too_many_requests(request: HttpRequest, seconds: int) -> HttpResponse:
    status = HTTPStatus.TOO_MANY_REQUESTS
    message = (
        "Too many requests, slow reads or wrong tokens have come from your address in this minute. "
        f"Nothing was changed. Try again in {count(seconds, 'second')}."
    )
    if _for_api(request):
        response = problems.problem(status, "too_many_requests", message)
    else:
        response = _error(request, status, message, _UNKNOWN)
    response["Retry-After"] = seconds
    return response


def stale_form(request: HttpRequest, reason: str = "") -> HttpResponse:
    message = "Nothing was changed. Go back, reload the page and send it again. It needs cookies."
    values = {**_UNKNOWN, "heading": "That form is out of date"}
    return _error(request, HTTPStatus.FORBIDDEN, message, values)


# These pages do not ask the database who is reading: it may be what failed.
_UNKNOWN = {"reader_unknown": True}


def _unavailable(request: HttpRequest, trouble: str) -> HttpResponse:
    """A connection may be lost just after a commit, so nobody is told that nothing changed."""
    status, message = HTTPStatus.SERVICE_UNAVAILABLE, f"{trouble} Try again in a moment."
    if request.method not in SAFE_METHODS:
        message += " What you sent was stored whole or not at all."
    if _for_api(request):
        response = problems.problem(status, "unavailable", message)
    else:
        response = _error(request, status, message, _UNKNOWN)
    response["Retry-After"] = _RETRY_SECONDS
    return response


def _for_api(request: HttpRequest) -> bool:
    return request.path.startswith("/api/")


def _error(
    request: HttpRequest, status: HTTPStatus, message: str, values: Mapping[str, Any]
) -> HttpResponse:
    heading = _HEADINGS.get(status, "That cannot be done")
    may_retry = status in _PASSING and request.method in SAFE_METHODS
    values = {"heading": heading, "message": message, "may_retry": may_retry, **values}
    return render_page(request, ["frame/error.html"], values, status)
