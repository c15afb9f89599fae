"""What happens around every request, to the pages and the API alike."""

from collections.abc import Callable
from time import thread_time
from typing import TypeAlias

from django.http import HttpRequest, HttpResponseBase
from rest_framework.permissions import SAFE_METHODS

from league.access import pace
from league.pages.responses import too_many_requests

Handler: TypeAlias = Callable[[HttpRequest], HttpResponseBase]


def keep_pace(respond: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponseBase:
        if seconds := pace.count_request(request):
            return too_many_requests(request, seconds)
        start = thread_time()
        response = respond(request)
        # A long import is a commissioner's right. It is reading that anyone may ask for.
        if request.method in SAFE_METHODS:
            pace.count_reading(request, thread_time() - start)
        return response

    return middleware
