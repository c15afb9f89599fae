from datetime import UTC, datetime, time, timedelta
from itertools import islice, pairwise
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from league.deadlines.moments import read_deadline
from league.deadlines.schedule import Schedule, read_schedule
from rules.core.errors import Refused

HOME = "Africa/Johannesburg"


def utc(text):
    return datetime.fromisoformat(text).replace(tzinfo=UTC)


def following(text, after, count):
    return list(islice(read_schedule(text, HOME).deadlines_after(utc(after)), count))


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("Fridays 20:00 Africa/Johannesburg", f"Fridays 20:00 {HOME}"),
        ("  every FRIDAY at 8 p.m. ", f"Fridays 20:00 {HOME}"),
        ("20h30 fri (europe/london time)", "Fridays 20:30 Europe/London"),
        ("Fri & Tues, 7.15pm, utc", "Tuesdays and Fridays 19:15 UTC"),
        ("mon/weds/thurs 0930", f"Mondays, Wednesdays and Thursdays 09:30 {HOME}"),
        ("Sat to Mon at noon", f"Mondays, Saturdays and Sundays 12:00 {HOME}"),
        ("weekends 12am", f"Saturdays and Sundays 00:00 {HOME}"),
        ("every day 12:30pm America/Port-au-Prince", "Daily 12:30 America/Port-au-Prince"),
    ],
)
def test_a_schedule_is_read_as_people_write_it(typed, meant):
    assert str(read_schedule(typed, HOME)) == meant


@pytest.mark.parametrize(
    ("typed", "advice"),
    [
        ("Fridays", ["one time of day"]),
        ("20:00", ["Name the days"]),
        ("Fridays 8", ['"8" is not a time']),
        ("Fridays 20pm", ['"20pm" is not a time']),
        ("Fridays midnight", ["00:00 or 23:59"]),
        ("Fridays 20:00 EST", ['"EST" is not']),
        ("every other Friday 20:00", ['"other" is not']),
        ("Tue 19:00 and Fri 20:00", ["one time of day"]),
        ("Fri 20:00 UTC Europe/Paris", ["only one time zone"]),
        ("Firday 25:00 London", ['mean "Friday"', '"25:00" is not', 'mean "Europe/London"']),
        ("Fridays\0 20:00", ["cannot be printed"]),
    ],
)
def test_a_schedule_that_could_be_misread_is_refused_with_every_fault(typed, advice):
    with pytest.raises(Refused) as refusal:
        read_schedule(typed, HOME)

    for fault, expected in zip(refusal.value.faults, advice, strict=True):
        assert expected in fault.message


def test_a_deadline_keeps_its_local_time_across_both_clock_changes():
    london = "Fridays 20:00 Europe/London"

    assert following(london, "2027-03-25", 2) == [utc("2027-03-26 20:00"), utc("2027-04-02 19:00")]
    assert following(london, "2027-10-28", 2) == [utc("2027-10-29 19:00"), utc("2027-11-05 20:00")]


def test_a_deadline_in_the_skipped_hour_comes_once_just_after_it():
    # On 14 March, New York's clocks go from 02:00 to 03:00. 07:30 UTC is 03:30.
    assert following("daily 02:30 America/New_York", "2027-03-13", 3) == [
        utc("2027-03-13 07:30"),
        utc("2027-03-14 07:30"),
        utc("2027-03-15 06:30"),
    ]


def test_a_deadline_in_the_doubled_hour_comes_only_the_first_time():
    # On 7 November, it is 01:30 in New York at 05:30 UTC and again at 06:30.
    schedule = "Sundays 01:30 America/New_York"

    assert following(schedule, "2027-11-06", 1) == [utc("2027-11-07 05:30")]
    for after in ("05:30", "06:15"):
        assert following(schedule, f"2027-11-07 {after}", 1) == [utc("2027-11-14 06:30")]


def test_a_deadline_that_is_skipped_into_the_next_day_is_not_lost():
    # Nuuk's clocks go from 23:00 on Saturday to midnight, at 01:00 UTC.
    assert following("Saturdays 23:30 America/Nuuk", "2027-03-28 01:10", 1) == [
        utc("2027-03-28 01:30")
    ]


@settings(derandomize=True, max_examples=60, deadline=None)
@given(
    days=st.sets(st.integers(0, 6), min_size=1),
    minutes=st.integers(0, 24 * 60 - 1),
    zone=st.sampled_from(["Europe/London", "America/Santiago", "Australia/Lord_Howe", "UTC"]),
)
def test_any_schedule_reads_back_and_gives_each_of_its_days_one_deadline(days, minutes, zone):
    schedule = Schedule(tuple(sorted(days)), time(*divmod(minutes, 60)), zone)
    year = list(islice(schedule.deadlines_after(utc("2027-01-01")), 52 * len(days) + 1))

    assert read_schedule(str(schedule), HOME) == schedule
    assert year[-1] - year[0] == timedelta(weeks=52)
    assert all(later - earlier >= timedelta(hours=23) for earlier, later in pairwise(year))


def test_a_typed_deadline_is_in_the_leagues_zone_unless_it_has_an_offset():
    now, zone = utc("2027-03-01"), ZoneInfo(HOME)

    assert read_deadline("2027-03-05 20:00", zone, now) == utc("2027-03-05 18:00")
    assert read_deadline("2027-03-05T20:00:00.5Z", zone, now) == utc("2027-03-05 20:00")


@pytest.mark.parametrize(
    ("typed", "advice"),
    [
        ("2027-03-05", "a date and a time"),
        ("2027-02-30 20:00", "a date and a time"),
        ("0001-01-01 00:00", "has passed"),
        ("9999-12-31 23:59", "more than a year"),
    ],
)
def test_a_typed_deadline_must_be_a_whole_moment_in_the_coming_year(typed, advice):
    with pytest.raises(Refused, match=advice):
        read_deadline(typed, ZoneInfo(HOME), utc("2027-03-01"))
