"""Pages that are one long form: orders, club orders, a ballot, an offer or a report."""

from collections.abc import Callable, Sequence
from functools import cached_property, partial
from http import HTTPStatus
from typing import Any, TypeAlias

from django.http import HttpRequest, HttpResponseBase
from msgspec.structs import replace

from league.api.problems import status_of
from league.commands.awards import send_ballot
from league.commands.club_orders import send_club_orders
from league.commands.orders import send_orders, withdraw_standing_orders
from league.pages.base import onward, see_other
from league.pages.manager.base import DeskPage
from league.pages.manager.filling import Filling
from league.pages.manager.trials import tried_in, try_beside
from league.pages.manager.verdict import Verdict
from league.pages.responses import render_page
from league.queries import games, paperwork
from league.queries.club_orders import failed_orders
from league.queries.jobs import latest_batch
from league.queries.paperwork import Paper
from league.trials.batch import TryOrders
from league.trials.plan import Candidate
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

Act: TypeAlias = Callable[[Json], str | HttpResponseBase]


class PaperPage(DeskPage):
    """Most buttons only check. So does the page's script, which asks for just the notes."""

    checks_itself = True
    """Whether it is checked as it opens, and as it is filled in."""

    def blank_paper(self) -> Paper:
        raise NotImplementedError

    def check(self, given: Json) -> Sequence[Caution]:
        return ()

    def send(self, given: Json, /) -> str | HttpResponseBase:
        """Call the command, and return the address to go on to."""
        raise NotImplementedError

    def buttons(self) -> dict[str, Act]:
        """Return those that do more than check, by name."""
        return {"send": self.send}

    @cached_property
    def paper(self) -> Paper:
        return self.blank_paper()

    def get(self, request: HttpRequest, **kwargs: Any) -> HttpResponseBase:
        filling = Filling(self.paper)
        if self.checks_itself and self.paper.start:
            return self._judge(filling)
        return self._show(filling, None, HTTPStatus.OK)

    def post(self, request: HttpRequest, **kwargs: Any) -> HttpResponseBase:
        pressed = (act for button, act in self.buttons().items() if button in request.POST)
        return self._judge(Filling(self.paper, request.POST), next(pressed, None))

    def _judge(self, filling: Filling, act: Act | None = None) -> HttpResponseBase:
        given, verdict, status = filling.read(), Verdict(filling), HTTPStatus.BAD_REQUEST
        try:
            if given is not None and act:
                return onward(act(given))
            if given is not None:
                verdict.warn(self.check(given))
        except Refused as refusal:
            verdict.refuse(self.reworded(refusal))
            status = status_of(refusal)
        return self._show(filling, verdict, status if act else HTTPStatus.OK)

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
        start = self.opened.orders if self.opened else paper.start
        return replace(paper, layout=[*paper.layout, _NONCE], start=start)

    @cached_property
    def tried(self) -> Sequence[Candidate]:
        """The sheets of the trial that the editor was reached from."""
        job = self.number("trial")
        return [] if job is None else tried_in(self.viewer, job, self.game, self.club)

    @property
    def opened(self) -> Candidate | None:
        return dict(enumerate(self.tried, start=1)).get(self.number("sheet") or 0)

    def values(self) -> dict[str, Any]:
        game = self.game and games.game_title(self.viewer, self.game)
        trial = self.game and latest_batch(
            self.viewer, TryOrders.kind(), game=self.game, club=self.club
        )
        return {"game": game, "opened": self.opened, "last_trial": trial}

    def check(self, given: Json) -> Sequence[Caution]:
        return send_orders(
            self.viewer, self.game, self.club, given, now=self.now, dry_run=True
        ).warnings

    def buttons(self) -> dict[str, Act]:
        trying: dict[str, Act] = {"try": partial(self.try_out, self.game)} if self.game else {}
        return trying | super().buttons()

    def try_out(self, game: str, given: Json) -> str:
        read = send_orders(self.viewer, game, self.club, given, now=self.now, dry_run=True).orders
        read.pop("nonce", None)
        job = try_beside(self.viewer, game, self.club, read, self.tried, self.now)
        return self.url("trial", job=job.id)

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
