"""Sending a report, and answering one."""

from rules.core.errors import Conflict
from rules.core.events import ClubId, Input
from rules.season.decision import Decision
from rules.season.office import Office
from rules.season.reasons import check_reason
from rules.season.reported.checks import bad_report, report_faults
from rules.season.reported.entering import enter_report
from rules.season.reported.events import ReportAnswered, ReportClosed, ReportSent, close_report
from rules.season.reported.waiting import check_takes_reports, earlier_games
from rules.season.seals import fixture_of
from rules.season.sport import Sport
from rules.season.state import Fixture, League
from rules.season.state.reports import PendingReport


def reportable(league: League, sport: Sport, game: str, side: ClubId | None = None) -> Fixture:
    """Return the fixture, or refuse unless it takes a report now."""
    if sport.has_boards:
        raise sport.lacks("reported_games")
    fixture = fixture_of(league, game, side) if side else league.fixture(game)
    check_takes_reports(league, fixture)
    return fixture


def pending_report(league: League, number: int) -> PendingReport:
    if number not in league.season.reports:
        raise Conflict("stale_report", f"Report {number} is not waiting for an answer.")
    return league.season.reports[number]


def _take(office: Office, sport: Sport, event: ReportSent) -> None:
    league, number = office.league, office.last
    fixture = reportable(league, sport, event.game, event.side)
    if faults := list(report_faults(league, fixture, sport.reporting, event.report)):
        raise bad_report(faults)
    for pending in list(league.season.reports.values()):
        if pending.game == event.game and pending.number != number:
            close_report(office, pending, "replaced", number)


def _check_answer(league: League, event: ReportAnswered) -> None:
    own = pending_report(league, event.report).is_own(event.by, event.side)
    if event.reason:
        check_reason(event.reason)
    if event.answer == "withdrawn" and not own:
        raise Conflict("not_their_report", "Only its sender withdraws a report. Decline it.")
    if event.answer == "declined" and own:
        raise Conflict("own_report", "That is your own report. Withdraw it.")
    if event.own != (own and event.answer == "confirmed"):
        raise Conflict(
            "own_report",
            "Nobody confirms his own report, or his own side's. A commissioner may, "
            'by saying "own", which everyone will see in the log.',
        )


def _answer(office: Office, sport: Sport, event: ReportAnswered) -> None:
    league, pending = office.league, office.league.season.reports[event.report]
    close_report(office, pending, event.answer, office.last)
    if event.answer != "confirmed":
        return
    fixture = reportable(league, sport, pending.game, event.side)
    for club in fixture.clubs:
        for earlier in earlier_games(league, fixture, club):
            raise Conflict(
                "earlier_game",
                f"{league.clubs[club].name} must first finish {earlier.game}, "
                "which may change who could play in this one.",
            )
    if faults := list(report_faults(league, fixture, sport.reporting, pending.report)):
        raise Conflict("outdated_report", "The report no longer fits. Send a new one.", faults)
    enter_report(office, sport, fixture, pending.report)


FACTS = (ReportClosed,)

DECISIONS: dict[type[Input], Decision] = {
    ReportSent: Decision(follow=_take),
    ReportAnswered: Decision(_check_answer, _answer),
}
