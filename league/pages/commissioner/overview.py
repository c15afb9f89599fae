"""The desk's first page: what the league waits for, and playing it on."""

from collections.abc import Iterable
from http import HTTPStatus
from typing import Any

from django import forms
from django.http import HttpResponse

from league.commands import jobs as commands
from league.commands.trades import veto_trade
from league.pages.batches import refresh_seconds
from league.pages.commissioner.actions import Action, Done
from league.pages.commissioner.base import OfficePage
from league.pages.commissioner.fields import pick, tick
from league.pages.fields import ReasonField
from league.queries import jobs
from league.queries.choices import awaiting_reports
from league.queries.club_orders import club_arrivals
from league.queries.disputes import disputes
from league.queries.leagues import league_row
from league.queries.orders import Arrival, ArrivalStatus, arrivals
from league.queries.paging import LAST_EVENT
from league.queries.questions import questions
from league.queries.reports import reports
from league.queries.trades import trades

_SPANS: dict[str, tuple[str, dict[str, Any]]] = {
    "turn": ("Just the next games", {}),
    "month": ("Four weeks", {"weeks": 4}),
    "season": ("To the end of the season", {"seasons": 1}),
}


class Advance(Action):
    button = "Close orders and play"

    turn = forms.IntegerField(widget=forms.HiddenInput, min_value=0, max_value=LAST_EVENT)
    span = forms.ChoiceField(
        label="How far", choices=[(key, span[0]) for key, span in _SPANS.items()]
    )
    take_defaults = tick(
        "Wait for nobody", "Where a manager owes an answer or a roll, the default is taken for him."
    )

    def prepare(self) -> None:
        self.initial["turn"] = league_row(self.viewer).turn

    def run(self, span: str, **terms: Any) -> Done:
        job = commands.start_advance(self.viewer, **_SPANS[span][1], **terms)
        return Done(then=self.address("office_job", job.id))


class Overview(OfficePage):
    template = "commissioner/overview.html"
    actions = (Advance,)

    def values(self) -> dict[str, Any]:
        viewer, league = self.viewer, league_row(self.viewer)
        if not league.season:
            return {}
        business = club_arrivals(viewer)
        managed = [club for club in business if club.managed]
        return {
            "orders": _by_status(arrivals(viewer)),
            "managed": managed,
            "clubs": len(business),
            "club_orders": [club.name for club in managed if club.orders],
            "ballots": [club.name for club in managed if club.ballot],
            "questions": questions(viewer),
            "unreported": awaiting_reports(viewer),
            "reports": reports(viewer, status="pending"),
            "disputes": disputes(viewer, status="open"),
            "trades": trades(viewer, status="accepted"),
            "jobs": jobs.unfinished_jobs(viewer),
        }


def _by_status(found: Iterable[Arrival]) -> dict[ArrivalStatus, list[str]]:
    """A club with two games is named once, and as missing if either lacks its orders."""
    worst: dict[str, ArrivalStatus] = {}
    for each in found:
        if each.name not in worst or each.status == "missing":
            worst[each.name] = each.status
    return {
        status: sorted(name for name in worst if worst[name] == status)
        for status in set(worst.values())
    }


class CancelJob(Action):
    button = "Stop after this step"

    def run(self) -> str:
        commands.cancel_job(self.viewer, self.about["job"], now=self.page.now)
        return "It is stopped. What has been played stands."


class Progress(OfficePage):
    """The browser asks again by itself until the job is over."""

    template = "commissioner/job.html"
    tab = "office"
    actions = (CancelJob,)

    def render(self, status: int = HTTPStatus.OK, **more: Any) -> HttpResponse:
        job = jobs.one_job(self.viewer, min(self.kwargs["job"], LAST_EVENT))
        seconds = refresh_seconds(self.request, job)
        response = super().render(status, job=job, refresh=seconds, **more)
        if seconds:
            response["Refresh"] = str(seconds)
        return response


class Veto(Action):
    button, grave = "Veto the trade", True

    def prepare(self) -> None:
        self.agreed = trades(self.viewer, status="accepted")
        self.fields["trade"] = pick("Trade", [(each.id, str(each)) for each in self.agreed])
        self.fields["reason"] = ReasonField()

    def run(self, trade: str, reason: str) -> str:
        veto_trade(self.viewer, int(trade), reason, now=self.page.now)
        return "The trade is vetoed."


class Trades(OfficePage):
    template = "commissioner/trades.html"
    tab = "office"
    actions = (Veto,)
