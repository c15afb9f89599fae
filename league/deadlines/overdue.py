"""The sweep's part in questions: taking the default of each one whose time is up."""

from datetime import datetime

from league.commands import defaults
from league.commands.desk import Desk, desk_of
from league.deadlines import outages
from league.deadlines.questions import extend_questions, pending
from league.deadlines.turns import CALENDAR, deadline_of, is_open, set_deadline
from league.projections.snapshots import load_league
from rules.core.company import Answer
from rules.season.state import League


def keep_questions(slug: str, now: datetime) -> bool:
    """Return whether any question was settled. A paused league's are left alone."""
    # Most visits find nothing to do, and need not hold up the league's writers.
    if not _needs_attention(load_league(slug).league, now):
        return False
    with desk_of(slug) as desk:
        if not _needs_attention(desk.league, now):
            return False
        desk.now = max(desk.now, now)
        taken = defaults.leave_to_bots(desk)
        overdue = [each.deadline for each in pending(desk.league) if each.is_overdue(now)]
        if any(outages.spoiled(deadline) for deadline in overdue if deadline):
            extend_questions(desk, CALENDAR, desk.now)
        missed = Answer(by=CALENDAR, missed=True)
        taken += defaults.take_defaults(desk, lambda each: each.is_overdue(now), missed)
        _put_off_turn(desk, now)
    return bool(taken)


def _needs_attention(league: League, now: datetime) -> bool:
    return not league.timetable.paused and any(
        each.is_overdue(now)
        or each.is_unattended(league)
        or (each.blocks and _is_late(league, now))
        for each in pending(league)
    )


def _is_late(league: League, now: datetime) -> bool:
    deadline = deadline_of(league)
    return is_open(league) and deadline is not None and deadline <= now


def _put_off_turn(desk: Desk, now: datetime) -> None:
    """Orders cannot lock while a question holds the league up, so they stay open as long."""
    awaited = [each.deadline for each in pending(desk.league) if each.blocks and each.deadline]
    if awaited and _is_late(desk.league, now):
        set_deadline(desk, CALENDAR, max(awaited), now, "The league waits for an answer.")
