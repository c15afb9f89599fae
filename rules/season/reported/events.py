"""The life of a report: it is sent, and then closed in one of five ways."""

from typing import Literal, TypeAlias

from rules.core.events import ClubId
from rules.core.visibility import Public
from rules.season.facts import PublicFact
from rules.season.fold import folds
from rules.season.inputs import Act
from rules.season.office import Office
from rules.season.reported.waiting import takes_reports
from rules.season.state import League
from rules.season.state.reports import GameReport, PendingReport

RULE = "reports"

Answer: TypeAlias = Literal["confirmed", "declined", "withdrawn"]
Ending: TypeAlias = Literal[Answer, "replaced", "lapsed"]


class ReportSent(Act, tag="report_sent", frozen=True, kw_only=True):
    game: Public[str]
    side: Public[ClubId | None] = None
    """The side that the sender runs. There is none for a commissioner who runs neither."""
    report: Public[GameReport]


class ReportAnswered(Act, tag="report_answered", frozen=True, kw_only=True):
    report: Public[int]
    side: Public[ClubId | None] = None
    answer: Public[Answer]
    own: Public[bool] = False
    """A commissioner confirmed what he or his own side had sent."""
    reason: Public[str] = ""


class ReportClosed(PublicFact, tag="report_closed", frozen=True, kw_only=True):
    report: Public[int]
    game: Public[str]
    ending: Public[Ending]


def close_report(office: Office, pending: PendingReport, ending: Ending, *because: int) -> None:
    office.note(
        ReportClosed(
            report=pending.number,
            game=pending.game,
            ending=ending,
            rule=RULE,
            because=(pending.number, *because),
        )
    )


def lapse_reports(office: Office) -> None:
    """Close the reports that can no longer be confirmed."""
    league = office.league
    for pending in list(league.season.reports.values()):
        if not takes_reports(league, league.fixture(pending.game)):
            close_report(office, pending, "lapsed")


@folds
def _sent(league: League, seq: int, event: ReportSent) -> None:
    league.season.reports[seq] = PendingReport(
        number=seq, game=event.game, by=event.by, side=event.side, report=event.report
    )


@folds
def _closed(league: League, seq: int, event: ReportClosed) -> None:
    del league.season.reports[event.report]
