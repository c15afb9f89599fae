"""Single moments, as people type and read them."""

import re
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

from league.deadlines.schedule import read_schedule
from rules.core.errors import Fault, Refused

_FURTHEST = timedelta(days=366)
_DATE_AND_TIME = re.compile(r"\d{4}-\d\d-\d\d[T ]\d\d:\d\d.*", re.ASCII)


def zone_of(schedule: str | None, league_zone: str) -> ZoneInfo:
    """Return the zone that a league's deadlines are told in."""
    return ZoneInfo(read_schedule(schedule, league_zone).zone if schedule else league_zone)


def read_deadline(text: str, zone: ZoneInfo, now: datetime) -> datetime:
    """Read a date and time that is still to come. Without an offset, it is in `zone`."""
    try:
        typed = datetime.fromisoformat(text.strip())
    except ValueError:
        typed = None
    if typed is None or not _DATE_AND_TIME.fullmatch(text.strip()):
        raise _refusal(f'Write a date and a time, like "{now.astimezone(zone):%Y-%m-%d} 20:00".')
    moment = typed.replace(tzinfo=typed.tzinfo or zone, microsecond=0)
    if moment <= now:
        raise _refusal(f"That time has passed. It is now {in_words(now, zone)}.")
    if moment > now + _FURTHEST:
        raise _refusal("That is more than a year away. Pause the league instead.")
    return moment.astimezone(UTC)


def in_words(moment: datetime, zone: ZoneInfo) -> str:
    local = moment.astimezone(zone)
    return f"{local:%A} {local.day} {local:%B %Y, %H:%M} {zone.key}"


def _refusal(problem: str) -> Refused:
    return Refused("bad_deadline", "The deadline cannot be used.", [Fault("deadline", problem)])
