"""Pages that are one long form: orders, club orders, a ballot, an offer or a report."""

from collections.abc import Sequence
from functools import cached_property
from http import HTTPStatus
from typing import Any

from django.http import HttpRequest, HttpResponseBase
from msgspec.structs import replace

from league.api.problems import status_of
from league.commands.awards import send_ballot
from league.commands.club_orders import send_club_orders
from league.commands.orders import send_orders, withdraw_standing_orders
from league.pages.base import onward, see_other
from league.pages.manager.base import DeskPage
from league.pages.manager.filling import Filling
from league.pages.manager.verdict import Verdict
from league.pages.responses import render_page
from league.queries import games, paperwork
from league.queries.club_orders import failed_orders
from league.queries.paperwork import Paper
from rules.core.errors import Refused
from rules.core.events import Json
from rules.core.words import money
from rules.season.paperwork.layout import Box, Row, Section
from rules.season.sport import Caution

_NONCE = Section(
    "Your word for the dice",
    [Row([Box("nonce", "Any word or phrase", "text")])],
    help="It goes into the dice, so that nobody can know them beforehand. It is shown afterwards.",
    folded=True,
)
_FAILURES_SHOWN = 10


class PaperPage(DeskPage):
    """Any button but Send only checks. So does the page's script, which asks for just the notes."""

    checks_itself = True
    """Whether it is checked as it opens, and as it is filled in."""

    def blank_paper(self) -> Paper:
        raise NotImplementedError

    def check(self, given: Json) -> Sequence[Caution]:
        return ()

    def send(self, given: Json, /) -> str | HttpResponseBase:
        """Call the command, and return the address to go on to."""
        raise NotImplementedError

    @cached_property
    def paper(self) -> Paper:
        return self.blank_paper()

    def get(self, request: HttpRequest, **kwargs: Any) -> HttpResponseBase:
        filling = Filling(self.paper)
        if self.checks_itself and self.paper.start:
            return self._judge(filling, sending=False)
        return self._show(filling, None, HTTPStatus.OK)

    def post(self, request: HttpRequest, **kwargs: Any) -> HttpResponseBase:
        return self._judge(Filling(self.paper, request.POST), sending="send" in request.POST)

    def _judge(self, filling: Filling, *, sending: bool) -> HttpResponseBase:
        given, verdict, status = filling.read(), Verdict(filling), HTTPStatus.BAD_REQUEST
        try:
            if given is not None and sending:
                return onward(self.send(given))
            if given is not None:
                verdict.warn(self.check(given))
        except Refused as refusal:
            verdict.refuse(refusal)
            status = status_of(refusal)
        return self._show(filling, verdict, status if sending else HTTPStatus.OK)

    def _show(self, filling: Filling, verdict: Verdict | None, status: int) -> HttpResponseBase:
        if "notes" in self.request.POST:
            return render_page(
                self.request, ["manager/paper/notes_only.html"], {"verdict": verdict}, status
            )
        return self.render(
            status,
            filling=filling,
            verdict=verdict,
            source=self.paper.source,
            live=self.checks_itself,
            refused=status != HTTPStatus.OK,
        )


class OrdersPage(PaperPage):
    """Orders for one game or, with none in the address, standing orders."""

    template = "manager/orders/{sport}.html"

    @property
    def game(self) -> str | None:
        return str(self.kwargs["game"]) if "game" in self.kwargs else None

    def blank_paper(self) -> Paper:
        paper = paperwork.orders_paper(self.viewer, self.game, self.club)
        return replace(paper, layout=[*paper.layout, _NONCE])

    def values(self) -> dict[str, Any]:
        return {"game": self.game and games.game_title(self.viewer, self.game)}

    def check(self, given: Json) -> Sequence[Caution]:
        return send_orders(
            self.viewer, self.game, self.club, given, now=self.now, dry_run=True
        ).warnings

    def send(self, given: Json) -> str:
        accepted = send_orders(self.viewer, self.game, self.club, given, now=self.now)
        fines = sum(each.fine for each in accepted.warnings)
        cost = f" As they stand, they will cost {money(fines)} in fines." if fines else ""
        self.say(f"The {'orders' if self.game else 'standing orders'} are in.{cost}")
        return self.with_receipt(self.desk, accepted.receipt)


class StandingWithdrawal(DeskPage):
    http_method_names = ["post"]

    def post(self, request: HttpRequest, **kwargs: Any) -> HttpResponseBase:
        withdraw_standing_orders(self.viewer, self.club, now=self.now)
        self.say("The standing orders are withdrawn.")
        return see_other(self.desk)


class ClubOrdersPage(PaperPage):
    template = "manager/club_orders.html"

    def blank_paper(self) -> Paper:
        return paperwork.club_orders_paper(self.viewer, self.club)

    def values(self) -> dict[str, Any]:
        return {"failures": failed_orders(self.viewer, self.club)[::-1][:_FAILURES_SHOWN]}

    def check(self, given: Json) -> Sequence[Caution]:
        return send_club_orders(self.viewer, self.club, given, now=self.now, dry_run=True).warnings

    def send(self, given: Json) -> str:
        accepted = send_club_orders(self.viewer, self.club, given, now=self.now)
        self.say("The club orders are in.")
        return self.with_receipt(self.desk, accepted.receipt)


class BallotPage(PaperPage):
    template = "manager/ballot.html"
    checks_itself = False

    def blank_paper(self) -> Paper:
        return paperwork.ballot_paper(self.viewer, self.club)

    def send(self, given: Json) -> str:
        voted = send_ballot(self.viewer, self.club, given, now=self.now)
        self.say("The votes are in.")
        return self.with_receipt(self.desk, voted.receipt)
