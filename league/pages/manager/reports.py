"""Reporting a game that was played elsewhere, and answering a report."""

from collections.abc import Sequence
from typing import Any, get_args

from league.commands.reports import answer_report, send_report
from league.pages.manager.base import DeskPage
from league.pages.manager.papers import PaperPage
from league.queries import paperwork
from league.queries.games import game_title
from league.queries.paperwork import Paper
from league.queries.reports import report
from rules.core.errors import Refused
from rules.core.events import Json
from rules.season.reasons import LONGEST_REASON
from rules.season.reported.events import Answer
from rules.season.sport import Caution


class Reporting(PaperPage):
    template = "manager/reporting.html"
    checks_itself = False

    def blank_paper(self) -> Paper:
        return paperwork.report_paper(self.viewer, self.kwargs["game"])

    def values(self) -> dict[str, Any]:
        return {"game": game_title(self.viewer, self.kwargs["game"])}

    def check(self, given: Json) -> Sequence[Caution]:
        send_report(self.viewer, self.kwargs["game"], given, now=self.now, dry_run=True)
        return ()

    def send(self, given: Json) -> str:
        sent = send_report(self.viewer, self.kwargs["game"], given, now=self.now)
        self.say("The report is in. It counts once it is confirmed.")
        return self.with_receipt(self.url("sent_report", number=sent.id), sent.receipt)


class SentReport(DeskPage):
    template = "manager/report.html"

    def values(self) -> dict[str, Any]:
        found = report(self.viewer, self.kwargs["number"])
        return {"report": found, "longest_reason": LONGEST_REASON}

    def press(self) -> str:
        answer = next((each for each in get_args(Answer) if each == self.posted("answer")), None)
        if answer is None:
            raise Refused("no_answer", "Confirm, decline or withdraw the report.")
        done = answer_report(
            self.viewer,
            self.kwargs["number"],
            answer,
            now=self.now,
            own="own" in self.request.POST,
            reason=self.posted("reason"),
        )
        self.say(f"The report is {done.status}.")
        return self.with_receipt(self.request.path, done.receipt)
