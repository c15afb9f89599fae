"""When a league's orders close, and what it is waiting for."""

from datetime import datetime

from msgspec import Struct

from league.access.viewer import Viewer
from league.deadlines import beacon
from league.deadlines.moments import in_words, zone_of
from league.projections.models import LeagueRow
from league.projections.snapshots import load_league
from rules.season.closing import awaits_approval


class BeaconRound(Struct, frozen=True, kw_only=True):
    """The public random value that this turn's dice keys include."""

    round: str
    published_at: datetime
    path: str
    """Where any drand relay gives it."""
    value: str | None
    """Null until it has been read, after orders lock."""


class TimetableView(Struct, frozen=True, kw_only=True):
    turn: int
    """Counts the times that orders have opened. A turn has one deadline."""
    schedule: str | None
    time_zone: str
    deadline: datetime | None
    """With the offset of `time_zone`. If null, the turn waits for a commissioner."""
    deadline_in_words: str | None
    locked: bool
    """Whether the turn is being played, or waits for its beacon."""
    awaits_approval: bool
    """Whether the season is played out, and no deadline runs until its end is approved."""
    paused: str | None
    """Why, if it is. A paused league takes orders whatever its deadline."""
    play_early: bool
    uses_beacon: bool
    beacon: BeaconRound | None


def timetable(viewer: Viewer) -> TimetableView:
    return timetable_of(LeagueRow.objects.get(league=viewer.league))


def timetable_of(league: LeagueRow) -> TimetableView:
    zone, waits = zone_of(league.schedule, league.time_zone), waits_for_approval(league)
    deadline, beacon_round = (None, "") if waits else (league.deadline, league.beacon_round)
    return TimetableView(
        turn=league.turn,
        schedule=league.schedule or None,
        time_zone=zone.key,
        deadline=deadline and deadline.astimezone(zone),
        deadline_in_words=in_words(deadline, zone) if deadline else None,
        locked=league.locked,
        awaits_approval=waits,
        paused=league.paused or None,
        play_early=league.play_early,
        uses_beacon=league.uses_beacon,
        beacon=_round(beacon_round, league.beacon_value) if beacon_round else None,
    )


def waits_for_approval(league: LeagueRow) -> bool:
    in_last_turn = league.locked and league.week == league.weeks
    return in_last_turn and awaits_approval(load_league(league.league_id).league)


def awaited_round(league: LeagueRow) -> str | None:
    """Return the beacon round without which the league's locked turn cannot be played."""
    waits = league.locked and league.beacon_round and not league.beacon_value
    return league.beacon_round if waits else None


def _round(name: str, value: str) -> BeaconRound:
    return BeaconRound(
        round=name,
        published_at=beacon.time_of(name),
        path=beacon.path_of(name),
        value=value or None,
    )
