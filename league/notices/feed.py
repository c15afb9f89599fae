"""A league's deadlines, for calendar apps."""

from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from urllib.parse import urlsplit

from django.conf import settings
from icalendar import Calendar, Event, Timezone

from games import log
from league.access.viewer import Viewer
from league.deadlines.moments import in_words, zone_of
from league.deadlines.schedule import read_schedule
from league.notices.text import one_line
from league.projections.models import LeagueRow
from league.queries.leagues import league_row

_REFRESH = timedelta(hours=1)


def deadlines_feed(viewer: Viewer, *, now: datetime) -> bytes:
    """Return this week's deadline and those that the schedule gives the rest of the season."""
    league = league_row(viewer)
    name, zone = one_line(league.name), zone_of(league.schedule, league.time_zone)
    host, revision = urlsplit(settings.COMMISH_URL).hostname, log.tip(viewer.league).events
    calendar = Calendar()
    calendar.add("prodid", "-//Commish//Deadlines//EN")
    calendar.add("version", "2.0")
    calendar.add("name", name)
    calendar.add("x-wr-calname", name)
    calendar.add("refresh-interval", _REFRESH, parameters={"VALUE": "DURATION"})
    # A calendar must hold something, and a paused league has no deadlines.
    calendar.add_component(Timezone.from_tzid("UTC"))
    weeks = range(league.week, league.weeks + 1)
    for week, deadline in zip(weeks, _deadlines(league), strict=False):
        event = Event()
        # The id is the week's and not the time's, so a deadline that moves replaces itself.
        event.add("uid", f"{viewer.league}.{league.season}.week-{week}@{host}")
        event.add("sequence", revision)
        event.add("dtstamp", now.astimezone(UTC))
        event.add("dtstart", deadline.astimezone(UTC))
        event.add("summary", f"{name}: orders close for week {week}")
        event.add("description", f"Orders close on {in_words(deadline, zone)}.")
        event.add("status", "CONFIRMED" if week == league.week else "TENTATIVE")
        event.add("transp", "TRANSPARENT")
        calendar.add_component(event)
    return bytes(calendar.to_ical())


def _deadlines(league: LeagueRow) -> Iterator[datetime]:
    if league.paused or league.deadline is None:
        return
    yield (deadline := league.deadline)
    schedule = league.schedule and read_schedule(league.schedule, league.time_zone)
    while schedule:
        # As when a turn opens, a week gets at least half its usual time.
        yield (deadline := next(schedule.deadlines_after(deadline + schedule.shortest_gap / 2)))
