from datetime import UTC, datetime, timedelta
from urllib.parse import urlsplit

import pytest
from django.test import Client
from icalendar import Calendar

from league.commands import timetable
from league.commands.advancing import advance
from league.commands.members import revoke_role, set_visibility
from tests.league.access.cast import done
from tests.league.notices.post import FRIDAY, on_fridays
from tests.league.world import found

OPEN = "/calendar/harbour/deadlines.ics"


def events(path=OPEN):
    response = Client().get(path)
    assert response["Content-Type"] == "text/calendar; charset=utf-8"
    return Calendar.from_ical(response.content).events


def times():
    return {str(event["uid"]): event.start for event in events()}


@pytest.fixture
def secret(harbour, cast):
    """Mo's own address for a private league."""
    on_fridays(harbour)
    set_visibility(harbour, public=False)
    return urlsplit(done(cast.manager, "POST", "calendar-address/")["url"]).path


def test_the_feed_has_the_seasons_deadlines_right_across_a_clock_change(harbour, cast):
    timetable.set_timetable(harbour, schedule="Fridays 20:00 Europe/London")

    found_ = events(urlsplit(cast.manager.get("subscription/")["public_calendar"]).path)

    assert len(found_) == cast.manager.get("")["weeks"]
    assert found_[0]["summary"] == "Harbour League: orders close for week 1"
    assert found_[3].start == datetime(2026, 3, 27, 20, tzinfo=UTC)
    assert found_[4].start == datetime(2026, 4, 3, 19, tzinfo=UTC)
    assert found_[4]["description"] == "Orders close on Friday 3 April 2026, 20:00 Europe/London."


def test_a_moved_deadline_keeps_its_id_and_raises_its_sequence(harbour):
    on_fridays(harbour)
    before = events()
    timetable.move_deadline(harbour, "2026-03-07 20:00", "A holiday")

    after = events()

    assert after[0]["uid"] == before[0]["uid"]
    assert after[0]["sequence"] > before[0]["sequence"]
    assert [after[0].start, after[1].start] == [FRIDAY + timedelta(days) for days in (1, 7)]


def test_a_deadline_that_was_foretold_is_the_one_that_is_then_set(harbour, clock):
    on_fridays(harbour)
    timetable.move_deadline(harbour, "2026-03-12 20:00", "Nearly a week late")
    foretold = times()
    clock.move_to(FRIDAY + timedelta(days=6))
    advance(harbour, weeks=1)

    assert list(times().items()) == list(foretold.items())[1:]


def test_a_league_that_is_paused_or_has_no_deadline_has_no_events(harbour):
    assert events() == []
    timetable.move_deadline(harbour, "2026-03-06 20:00", "To begin")
    assert list(times().values()) == [FRIDAY]
    timetable.pause(harbour, "A holiday")
    assert events() == []


def test_a_private_leagues_feed_is_only_at_a_members_secret_address(cast, secret):
    found("hills", public=False)

    assert events(secret)[0].start == FRIDAY
    assert cast.manager.get("subscription/")["public_calendar"] is None
    refused = [OPEN, secret.replace("harbour", "hills"), "/calendar/nowhere/deadlines.ics"]
    answers = {(each.status_code, each.content) for each in map(Client().get, refused)}
    assert [status for status, _ in answers] == [404]


@pytest.mark.parametrize("method", ["POST", "DELETE"])
def test_a_secret_address_ends_when_it_is_replaced_or_revoked(cast, secret, method):
    done(cast.manager, method, "calendar-address/")

    assert Client().get(secret).status_code == 404


def test_a_secret_address_ends_with_its_members_role(harbour, secret):
    revoke_role(harbour, 2, "manager")

    assert Client().get(secret).status_code == 404
