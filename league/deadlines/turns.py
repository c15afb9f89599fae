"""A turn's deadline, and the beacon round that must always come after it."""

from datetime import datetime

from league.deadlines import beacon
from league.deadlines.moments import zone_of
from league.deadlines.schedule import Schedule, read_schedule
from rules.season.clerk import LiveClerk
from rules.season.state import League
from rules.season.timetable import BeaconNamed, DeadlineSet

CALENDAR = "calendar"
"""What the log calls the server, when it acts because the time has come."""


def deadline_of(league: League) -> datetime | None:
    deadline = league.timetable.deadline
    return datetime.fromisoformat(deadline) if deadline else None


def is_open(league: League) -> bool:
    """Whether there is a turn whose orders have yet to lock."""
    return not (league.season.locked or league.season.ended)


def scheduled_after(league: League, moment: datetime) -> datetime | None:
    schedule = _schedule_of(league)
    return next(schedule.deadlines_after(moment)) if schedule else None


def all_orders_in(league: League) -> bool:
    """Whether there are managers with games to play, and each has sent orders for every one.

    Standing orders do not count, or a league that had them all would never wait.
    """
    sent = [
        club in fixture.seals
        for fixture in league.season.this_week()
        for club in fixture.clubs
        if fixture.stage == "open" and league.run_by(club)
    ]
    return bool(sent) and all(sent)


def set_first_deadline(clerk: LiveClerk, now: datetime) -> None:
    """Give a new turn its deadline. However early or late it opened, it gets half a usual turn."""
    if schedule := _schedule_of(clerk.league):
        notice = schedule.shortest_gap / 2
        set_deadline(clerk, CALENDAR, next(schedule.deadlines_after(now + notice)), now)


def set_deadline(
    clerk: LiveClerk, by: str, at: datetime | None, now: datetime, reason: str | None = None
) -> None:
    league = clerk.league
    zone = zone_of(league.timetable.schedule, league.time_zone)
    text = at.astimezone(zone).isoformat(timespec="seconds") if at else None
    clerk.enter(DeadlineSet(by=by, deadline=text, reason=reason))
    name_round(clerk, by, at, now)


def name_round(clerk: LiveClerk, by: str, closing: datetime | None, now: datetime) -> None:
    """Name a round that is still to come when orders close at `closing`, if one is wanted."""
    timetable = clerk.league.timetable
    name = beacon.round_after(max(closing, now)) if closing and timetable.uses_beacon else None
    if name != timetable.beacon_round:
        clerk.enter(BeaconNamed(by=by, round=name))


def name_round_for_lock(clerk: LiveClerk, now: datetime) -> None:
    """Orders that closed at their deadline keep its round. Any others close now, and need one."""
    deadline = deadline_of(clerk.league)
    if deadline is None or now < deadline or clerk.league.timetable.paused:
        name_round(clerk, CALENDAR, now, now)


def _schedule_of(league: League) -> Schedule | None:
    text = league.timetable.schedule
    return read_schedule(text, league.time_zone) if text else None
