"""A commissioner's say over when orders close."""

from datetime import datetime, timedelta

from msgspec import UNSET, UnsetType

from league.access.viewer import Viewer
from league.commands.desk import Desk, desk_for
from league.deadlines import beacon, turns
from league.deadlines.moments import in_words, read_deadline, zone_of
from league.deadlines.questions import extend_questions
from league.deadlines.schedule import read_schedule
from rules.core.errors import Conflict, Fault, Refused
from rules.season.reasons import check_reason
from rules.season.timetable import BeaconRead, Paused, Resumed, ScheduleSet

_STILL_GOOD = timedelta(hours=1)
"""On resuming, a deadline stands if it is at least this far off."""
_FRESH_NOTICE = timedelta(hours=12)
"""Otherwise managers get at least this long."""


def set_timetable(
    viewer: Viewer,
    *,
    schedule: str | UnsetType | None = UNSET,
    play_early: bool | None = None,
    uses_beacon: bool | None = None,
) -> None:
    """Change what is given, and leave the rest. A new schedule moves an open turn's deadline."""
    by = viewer.as_commissioner()
    with desk_for(viewer) as desk:
        league, now = desk.league, desk.now
        held = league.timetable
        if isinstance(schedule, str):
            schedule = str(read_schedule(schedule, league.time_zone))
        old = ScheduleSet(
            by=by, schedule=held.schedule, play_early=held.play_early, uses_beacon=held.uses_beacon
        )
        new = _changed(old, schedule, play_early, uses_beacon)
        if new == old:
            return
        desk.enter(new)
        if turns.is_open(league) and new.schedule != old.schedule:
            deadline = turns.scheduled_after(league, now)
            turns.set_deadline(desk, by, deadline, now, "The schedule was changed.")
        elif turns.is_open(league) and new.uses_beacon != old.uses_beacon:
            turns.name_round(desk, by, turns.deadline_of(league), now)


def move_deadline(viewer: Viewer, deadline: str, reason: str) -> None:
    """Set this turn's deadline. Later turns keep to the schedule."""
    by = viewer.as_commissioner()
    check_reason(reason)
    with desk_for(viewer) as desk:
        turns.set_deadline(desk, by, _typed_deadline(desk, deadline), desk.now, reason)


def pause(viewer: Viewer, reason: str) -> None:
    """Stop deadlines from being kept. A turn whose orders have locked is still played."""
    by = viewer.as_commissioner()
    with desk_for(viewer) as desk:
        if paused := desk.league.timetable.paused:
            raise Conflict("already_paused", f"{desk.league.name} is paused already: {paused}")
        desk.enter(Paused(by=by, reason=reason))


def resume(viewer: Viewer, deadline: str | None = None) -> None:
    """Keep deadlines again. One that has passed, or nearly, gives way to the schedule's next."""
    by = viewer.as_commissioner()
    with desk_for(viewer) as desk:
        league, now = desk.league, desk.now
        if not league.timetable.paused:
            raise Conflict("not_paused", f"{league.name} is not paused.")
        desk.enter(Resumed(by=by))
        extend_questions(desk, by, now)
        old = turns.deadline_of(league)
        if deadline is not None:
            new: datetime | None = _typed_deadline(desk, deadline)
        elif turns.is_open(league) and (old is None or old < now + _STILL_GOOD):
            new = turns.scheduled_after(league, now + _FRESH_NOTICE)
        else:
            return
        if new != old:
            turns.set_deadline(desk, by, new, now, "The league was resumed.")


def enter_beacon(viewer: Viewer, round: str, value: str) -> None:  # noqa: A002
    """Take the value of the round that the league waits for. It cannot be changed afterwards."""
    by = viewer.as_commissioner()
    name, value = beacon.read_name(round), beacon.read_value(value)
    with desk_for(viewer) as desk:
        league = desk.league
        desk.enter(BeaconRead(by=by, round=name, value=value))
        published = beacon.time_of(name)
        if desk.now < published:
            when = in_words(published, zone_of(league.timetable.schedule, league.time_zone))
            raise Conflict("beacon_not_out", f"That round does not come out until {when}.")


def _changed(
    old: ScheduleSet,
    schedule: str | UnsetType | None,
    play_early: bool | None,
    uses_beacon: bool | None,
) -> ScheduleSet:
    schedule = old.schedule if schedule is UNSET else schedule
    if play_early and schedule is None:
        fault = Fault("play_early", "Set a schedule too, for the turns when orders never come.")
        raise Refused("no_schedule", "Playing early needs a schedule.", [fault])
    return ScheduleSet(
        by=old.by,
        schedule=schedule,
        play_early=old.play_early and schedule is not None if play_early is None else play_early,
        uses_beacon=old.uses_beacon if uses_beacon is None else uses_beacon,
    )


def _typed_deadline(desk: Desk, typed: str) -> datetime:
    league = desk.league
    if league.season.ended:
        raise Conflict("no_season", f"{league.name} has no season under way.")
    return read_deadline(typed, zone_of(league.timetable.schedule, league.time_zone), desk.now)
