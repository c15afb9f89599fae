"""The page of a batch: its progress, and in the end its result."""

from contextlib import suppress
from functools import cached_property
from http import HTTPStatus
from typing import Any, ClassVar

import msgspec
from django.http import HttpRequest, HttpResponse
from msgspec import Struct

from league.batches.batch import Batch
from league.commands.jobs import cancel_job
from league.pages.base import LeaguePage
from league.pages.manager.base import ButtonPage
from league.queries.jobs import JobView, one_batch
from rules.core.errors import Conflict

_REFRESH_SECONDS = {"queued": 1, "running": 2, "waiting": 15}


def refresh_seconds(request: HttpRequest, job: JobView) -> int | None:
    """Return when the browser should ask again by itself, unless its reader has said not to."""
    return None if "still" in request.GET else _REFRESH_SECONDS.get(job.status)


class BatchPage(ButtonPage, LeaguePage):
    """Its address has a `job`. Its template includes `frame/batch.html` until it has a `result`."""

    batch_type: ClassVar[type[Batch]]
    result_type: ClassVar[type[Struct]]

    @cached_property
    def job(self) -> JobView:
        return one_batch(self.viewer, self.kwargs["job"], self.batch_type.kind())

    @cached_property
    def result(self) -> Any:
        return self.job.result and msgspec.convert(self.job.result, self.result_type)

    def press(self) -> str:
        """If it has just ended, he is shown its answer."""
        with suppress(Conflict):
            cancel_job(self.viewer, self.job.id, now=self.now)
        return self.request.path

    def render(self, status: int = HTTPStatus.OK, **more: Any) -> HttpResponse:
        seconds = refresh_seconds(self.request, self.job)
        response = super().render(status, job=self.job, result=self.result, refresh=seconds, **more)
        if seconds:
            response["Refresh"] = str(seconds)
        return response
