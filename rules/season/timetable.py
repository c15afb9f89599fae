"""Deadlines, pauses and the beacon. They are on the record, so that none is moved unseen."""

from rules.core.errors import Conflict
from rules.core.events import Input
from rules.core.visibility import Public
from rules.season.decision import Decision
from rules.season.fold import folds
from rules.season.inputs import Act
from rules.season.reasons import check_reason
from rules.season.state import League


class ScheduleSet(Act, tag="schedule_set", frozen=True, kw_only=True):
    schedule: Public[str | None]
    play_early: Public[bool]
    uses_beacon: Public[bool]


class DeadlineSet(Act, tag="deadline_set", frozen=True, kw_only=True):
    """This turn's deadline was set or moved. With no time, it waits for the commissioner."""

    deadline: Public[str | None]
    reason: Public[str | None] = None
    """Given when a person moved it."""


class Paused(Act, tag="league_paused", frozen=True, kw_only=True):
    reason: Public[str]


class Resumed(Act, tag="league_resumed", frozen=True, kw_only=True):
    pass


class BeaconNamed(Act, tag="beacon_named", frozen=True, kw_only=True):
    """The round of a public beacon that this turn's dice will use. None if they will use none."""

    round: Public[str | None]


class BeaconRead(Act, tag="beacon_read", frozen=True, kw_only=True):
    round: Public[str]
    value: Public[str]


def _check_still_open(league: League, event: DeadlineSet | BeaconNamed) -> None:
    if league.season.locked:
        raise Conflict("orders_locked", "This week's orders have locked already.")


def _check_pause(league: League, event: Paused) -> None:
    check_reason(event.reason)


def _check_reading(league: League, event: BeaconRead) -> None:
    timetable = league.timetable
    if not league.season.locked or event.round != timetable.beacon_round or timetable.beacon_value:
        raise Conflict("beacon_not_due", "The league is not waiting for that beacon round.")


@folds
def _schedule_set(league: League, seq: int, event: ScheduleSet) -> None:
    timetable = league.timetable
    timetable.schedule = event.schedule
    timetable.play_early, timetable.uses_beacon = event.play_early, event.uses_beacon


@folds
def _deadline_set(league: League, seq: int, event: DeadlineSet) -> None:
    league.timetable.deadline = event.deadline


@folds
def _paused(league: League, seq: int, event: Paused) -> None:
    league.timetable.paused = event.reason


@folds
def _resumed(league: League, seq: int, event: Resumed) -> None:
    league.timetable.paused = None


@folds
def _beacon_named(league: League, seq: int, event: BeaconNamed) -> None:
    league.timetable.beacon_round = event.round


@folds
def _beacon_read(league: League, seq: int, event: BeaconRead) -> None:
    league.timetable.beacon_value = event.value


DECISIONS: dict[type[Input], Decision] = {
    ScheduleSet: Decision(),
    DeadlineSet: Decision(_check_still_open),
    Paused: Decision(_check_pause),
    Resumed: Decision(),
    BeaconNamed: Decision(_check_still_open),
    BeaconRead: Decision(_check_reading),
}
