"""When a league's orders close, and what it is waiting for."""

from datetime import datetime

from msgspec import Struct

from league.access.viewer import Viewer
from league.deadlines import beacon
from league.deadlines.moments import in_words, zone_of
from league.projections.models import LeagueRow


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
    paused: str | None
    """Why, if it is. A paused league takes orders whatever its deadline."""
    play_early: bool
    uses_beacon: bool
    beacon: BeaconRound | None


def timetable(viewer: Viewer) -> TimetableView:
    return timetable_of(LeagueRow.objects.get(league=viewer.league))


def timetable_of(league: LeagueRow) -> TimetableView:
    zone, deadline = zone_of(league.schedule, league.time_zone), league.deadline
    return TimetableView(
        turn=league.turn,
        schedule=league.schedule or None,
        time_zone=zone.key,
        deadline=deadline and deadline.astimezone(zone),
        deadline_in_words=in_words(deadline, zone) if deadline else None,
        locked=league.locked,
        paused=league.paused or None,
        play_early=league.play_early,
        uses_beacon=league.uses_beacon,
        beacon=_round(league.beacon_round, league.beacon_value) if league.beacon_round else None,
    )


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
