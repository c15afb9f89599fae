"""Schedules, such as "Fridays 20:00 Africa/Johannesburg". Nothing here reads a clock."""

import re
from collections.abc import Iterator
from datetime import UTC, datetime, time, timedelta
from functools import cache
from itertools import count, pairwise
from zoneinfo import ZoneInfo, available_timezones

from msgspec import Struct

from rules.core.errors import Fault, Refused, suggestion
from rules.season.names import name_problem

DAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")

_EVERY_DAY = tuple(range(7))
_GROUPS = {"daily": _EVERY_DAY, "day": _EVERY_DAY, "weekday": range(5), "weekend": (5, 6)}
_FILLERS = ("every", "each", "weekly", "on", "at", "and", "in", "time")
_TIME = re.compile(r"(\d{1,2})(?:[:.h]?(\d\d))?(am|pm)?", re.ASCII | re.IGNORECASE)


class Schedule(Struct, frozen=True):
    days: tuple[int, ...]
    """In order, with Monday as 0."""
    at: time
    zone: str

    def __str__(self) -> str:
        *others, last = (f"{DAYS[day]}s" for day in self.days)
        days = f"{', '.join(others)} and {last}" if others else last
        return f"{'Daily' if self.days == _EVERY_DAY else days} {self.at:%H:%M} {self.zone}"

    @property
    def shortest_gap(self) -> timedelta:
        days = (*self.days, self.days[0] + 7)
        return timedelta(days=min(later - earlier for earlier, later in pairwise(days)))

    def deadlines_after(self, moment: datetime) -> Iterator[datetime]:
        """Yield every deadline later than `moment`, in UTC, without end.

        A time that the clocks skip comes as long after the change as it would have without one.
        A time that they pass twice comes once, the first time.
        """
        zone = ZoneInfo(self.zone)
        today = moment.astimezone(zone).date()
        # A skipped time can fall on the day after its own.
        for day in (today + timedelta(days=offset) for offset in count(-1)):
            deadline = datetime.combine(day, self.at, zone).astimezone(UTC)
            if day.weekday() in self.days and deadline > moment:
                yield deadline


def read_schedule(text: str, default_zone: str) -> Schedule:
    """Read days, a time and perhaps a zone, in any order. Raises `Refused` with every fault."""
    if problem := name_problem(text, longest=200):
        raise _refusal([problem])
    days: set[int] = set()
    times: list[time] = []
    zones: list[str] = []
    problems = []
    for word in _words(text):
        if named := _days(word.casefold()):
            days.update(named)
        elif (at := _time(word)) is not None:
            times.append(at)
        elif zone := _zone(word, default_zone):
            zones.append(zone)
        else:
            problems.append(_not_understood(word))
    if problems := problems or list(_gaps(days, times, zones)):
        raise _refusal(problems)
    return Schedule(tuple(sorted(days)), times[0], zones[0] if zones else default_zone)


def _words(text: str) -> list[str]:
    text = re.sub(r"(?i)(?<=\d)\s*([ap])\.?m\b\.?", r"\1m", text)
    text = re.sub(r"(?i)\s+(?:to|-)\s+|\s*\N{EN DASH}\s*", "-", text)
    words = (word.strip(".") for word in re.split(r"[\s,;&@()]+", text))
    return [word for word in words if word and word.casefold() not in _FILLERS]


def _days(word: str) -> list[int]:
    """Return the days that a word names, as `fri`, `weekdays`, `tue/fri` and `mon-thu` do."""
    if group := _GROUPS.get(word.removesuffix("s")):
        return list(group)
    parts = re.split("[-/]", word)
    days = [number for part in parts for number, name in enumerate(DAYS) if _is_day(part, name)]
    if len(days) != len(parts) or ("-" in word and len(days) != 2):
        return []
    if "-" in word:
        return [(days[0] + step) % 7 for step in range((days[1] - days[0]) % 7 + 1)]
    return days


def _is_day(word: str, name: str) -> bool:
    stem = word.removesuffix("s")
    return len(stem) >= 3 and name.casefold().startswith(stem)


def _time(word: str) -> time | None:
    if word.casefold() in ("noon", "midday"):
        return time(12)
    match = _TIME.fullmatch(word)
    # A bare "8" could be morning or evening.
    if not match or not (match[2] or match[3]):
        return None
    hour, minute = int(match[1]), int(match[2] or 0)
    if minute > 59 or hour not in (range(1, 13) if match[3] else range(24)):
        return None
    if match[3]:
        hour = hour % 12 + (12 if match[3].lower() == "pm" else 0)
    return time(hour, minute)


def _zone(word: str, default_zone: str) -> str | None:
    return default_zone if word == default_zone else _zones().get(word.casefold())


@cache
def _zones() -> dict[str, str]:
    """Names like EST are left out: they ignore the clock changes that people expect of them."""
    return {name.casefold(): name for name in available_timezones() if "/" in name or name == "UTC"}


def _not_understood(word: str) -> str:
    if word.casefold() in ("midnight", "24:00"):
        return f'"{word}" could be the start or the end of the day. Write 00:00 or 23:59.'
    if word[0].isdigit():
        return f'"{word}" is not a time of day. Write it like 20:00 or 8pm.'
    zones = sorted(_zones().values())
    cities = [zone for zone in zones if zone.casefold().endswith(f"/{word.casefold()}")]
    hint = f' Did you mean "{cities[0]}"?' if cities else suggestion(word, [*DAYS, *zones])
    return f'"{word}" is not a day, a time or a zone such as Europe/London.{hint}'


def _gaps(days: set[int], times: list[time], zones: list[str]) -> Iterator[str]:
    if not days:
        yield 'Name the days, or say "daily".'
    if len(set(times)) != 1:
        yield "Give one time of day, for all the days."
    if len(set(zones)) > 1:
        yield "Name only one time zone."


def _refusal(problems: list[str]) -> Refused:
    return Refused(
        "bad_schedule",
        'The schedule cannot be read. Write it like "Fridays 20:00 Africa/Johannesburg".',
        [Fault("schedule", problem) for problem in problems],
    )
