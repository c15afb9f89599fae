"""What the pages of the manager's desk share."""

import re
from functools import cached_property
from http import HTTPStatus
from typing import Any
from urllib.parse import urlencode

from django.http import HttpRequest, HttpResponse, HttpResponseBase

from games.signatures import Receipt
from league.api.problems import status_of
from league.pages.base import LeaguePage, Page, onward
from league.queries.clubs import known_club
from league.queries.receipts import voucher_for
from rules.core.errors import Refused

_VOUCHER = re.compile(r"[\w:-]+")


class ButtonPage(Page):
    """A page whose buttons call commands. After a refusal it is shown again, with the reason."""

    def press(self) -> str | HttpResponseBase:
        """Call the command, and return the address to go on to, or a whole response."""
        raise NotImplementedError

    def post(self, request: HttpRequest, **kwargs: Any) -> HttpResponseBase:
        try:
            done = self.press()
        except Refused as refusal:
            return self.render(status_of(refusal), refusal=self.reworded(refusal))
        return onward(done)

    def posted(self, name: str) -> str:
        return self.request.POST.get(name, "").strip()

    def posted_number(self, name: str) -> int:
        typed = self.posted(name)
        if not (typed.isascii() and typed.isdigit() and len(typed) < 10):
            raise Refused("bad_number", f"No {name} was chosen.")
        return int(typed)


class DeskPage(ButtonPage, LeaguePage):
    section = "desk"

    def admit(self) -> None:
        self.viewer.check_has_role()
        if "club" in self.kwargs:
            self.viewer.as_manager(self.club)

    @cached_property
    def club(self) -> str:
        return known_club(self.viewer, self.kwargs["club"])

    @property
    def desk(self) -> str:
        """The address of the desk that the page was reached from."""
        acting = "club" in self.kwargs and not self.viewer.runs(self.club)
        return self.url("club_desk", club=self.club) if acting else self.url("desk")

    def render(self, status: int = HTTPStatus.OK, **more: Any) -> HttpResponse:
        club = self.club if "club" in self.kwargs else None
        voucher = _VOUCHER.fullmatch(self.request.GET.get("receipt", ""))
        shared = {"desk": self.desk, "side": club, "voucher": voucher and voucher[0]}
        return super().render(status, **shared | more)

    def with_receipt(self, address: str, receipt: Receipt | None) -> str:
        if receipt is None:
            return address
        voucher = voucher_for(self.viewer, receipt.stream, receipt.seq)
        return f"{address}?{urlencode({'receipt': voucher})}"
