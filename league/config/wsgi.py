"""The WSGI application, for `commish serve` or any other server."""

import os
from collections.abc import Iterable
from typing import Any
from wsgiref.types import StartResponse

from django.core.handlers.wsgi import WSGIRequest
from django.core.wsgi import get_wsgi_application

from league.config.environment import SERVING

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "league.config.settings")
os.environ[SERVING] = "1"

_django = get_wsgi_application()


def application(environ: dict[str, Any], start_response: StartResponse) -> Iterable[bytes]:
    """Refuse a charset such as `hex`, on which Django would fail as it reads the headers."""
    try:
        WSGIRequest(dict(environ)).accepts("application/json")
    except (LookupError, ValueError):
        # This needs the models, which load with Django.
        from league.api.problems import problem

        detail = "The Content-Type or Accept header names an encoding that cannot be used."
        refusal = problem(400, "unknown_encoding", detail)
        start_response("400 Bad Request", list(refusal.items()))
        return refusal
    return _django(environ, start_response)
