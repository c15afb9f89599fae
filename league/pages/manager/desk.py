"""The desk itself: what is due, and what has been sent."""

from functools import cached_property
from typing import Any

from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.utils.http import content_disposition_header

from league.pages.manager.base import DeskPage
from league.queries.agenda import agenda, latest_sent
from league.queries.clubs import clubs
from league.queries.questions import questions
from league.queries.receipts import receipt_of
from league.queries.timetable import timetable


class Desk(DeskPage):
    """A member's own, or with a club in the address the one that a commissioner acts at."""

    http_method_names = ["get", "head"]

    @cached_property
    def whose(self) -> str | None:
        return self.club if "club" in self.kwargs else self.viewer.club

    def templates(self) -> list[str]:
        return ["manager/desk.html" if self.whose else "manager/no_club.html"]

    def values(self) -> dict[str, Any]:
        others = {"clubs": clubs(self.viewer) if self.viewer.commissioner else []}
        if self.whose is None:
            return others | {"questions": questions(self.viewer, mine=True)}
        return others | {
            "agenda": agenda(self.viewer, self.whose),
            "sent": latest_sent(self.viewer, self.whose),
            "timetable": timetable(self.viewer),
        }


class ReceiptFile(DeskPage):
    http_method_names = ["get", "head"]

    def get(self, request: HttpRequest, **kwargs: Any) -> HttpResponseBase:
        receipt = receipt_of(self.viewer, kwargs["voucher"])
        name = f"receipt-{receipt.stream}-{receipt.seq}.json"
        return HttpResponse(
            f"{receipt.text}\n",
            content_type="application/json",
            headers={"Content-Disposition": content_disposition_header(True, name)},
        )
