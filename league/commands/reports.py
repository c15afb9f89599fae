"""Reporting a game that was played elsewhere, and answering a report."""

from datetime import datetime

from msgspec.structs import asdict

from games.notary import receipt_for
from games.signatures import Receipt
from league.access.viewer import Viewer
from league.commands.desk import Desk, desk_for, rehearsal
from league.commands.sealing import check_in_time
from league.deadlines.sweep import see_turn_finished
from league.queries.games import game_row
from league.queries.reports import ReportView, report
from rules.core.errors import Conflict
from rules.core.events import ClubId
from rules.season.reported.decisions import reportable
from rules.season.reported.events import Answer, ReportAnswered, ReportSent
from rules.season.reported.form import read_report
from rules.season.reported.waiting import is_awaited
from rules.season.state import Fixture, League
from rules.season.week import open_games


class EnteredReport(ReportView, frozen=True, kw_only=True):
    receipt: Receipt | None
    """A dry run has none."""


def send_report(
    viewer: Viewer, game: str, given: object, *, now: datetime, dry_run: bool = False
) -> EnteredReport:
    """Check a report and leave it to be confirmed, in place of any that the game has."""
    row = game_row(viewer, game)
    by = viewer.as_party(row.clubs)
    with rehearsal(dry_run):
        with desk_for(viewer) as desk:
            league = desk.league
            fixture = reportable(league, desk.sport, row.game)
            side = _side(viewer, league, fixture)
            _check_in_time(league, fixture, now)
            checked = read_report(league, fixture, desk.sport.reporting, given)
            number = desk.enter(ReportSent(by=by, game=row.game, side=side, report=checked))
        receipt = None if dry_run else receipt_for(desk.tip)
        return EnteredReport(**asdict(report(viewer, number)), receipt=receipt)


def answer_report(
    viewer: Viewer,
    number: int,
    answer: Answer,
    *,
    now: datetime,
    own: bool = False,
    reason: str = "",
) -> EnteredReport:
    """With `own`, a commissioner may confirm what he or his own side sent."""
    found = report(viewer, number)
    by = viewer.as_commissioner() if own else viewer.as_party((found.home, found.away))
    with desk_for(viewer) as desk:
        league, pending = desk.league, desk.league.season.reports.get(number)
        if pending is None:
            raise _stale(report(viewer, number))
        fixture = league.fixture(pending.game)
        side = _side(viewer, league, fixture)
        if answer == "confirmed":
            _check_in_time(league, fixture, now)
        own = own and pending.is_own(by, side)
        desk.enter(
            ReportAnswered(by=by, report=number, side=side, answer=answer, own=own, reason=reason)
        )
        _tidy_up(desk, fixture)
    if fixture.is_over:
        see_turn_finished(viewer.league, now)
    return EnteredReport(**asdict(report(viewer, number)), receipt=receipt_for(desk.tip))


def _side(viewer: Viewer, league: League, fixture: Fixture) -> ClubId | None:
    """It is the member's club that counts, even if his token leaves that role out."""
    club = league.member(viewer.member).club if viewer.member else None
    side = next((each for each in fixture.clubs if club and league.run_by(each) == club), None)
    if side is None:
        viewer.as_commissioner()
    return side


def _check_in_time(league: League, fixture: Fixture, now: datetime) -> None:
    if not is_awaited(league, fixture):
        check_in_time(league, now)


def _tidy_up(desk: Desk, fixture: Fixture) -> None:
    """A game that is over needs no secret or orders, and may have led to another's draw."""
    if fixture.is_over:
        desk.vault.forget(fixture.game)
        open_games(desk)


def _stale(found: ReportView) -> Conflict:
    ending = "has lapsed" if found.status == "lapsed" else f"was {found.status}"
    return Conflict("stale_report", f"Report {found.id} {ending}, and takes no answer.")
