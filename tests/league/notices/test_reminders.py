from datetime import timedelta

import pytest

from league.commands import timetable
from league.commands.desk import desk_of
from league.commands.members import remove_member
from rules.season.inputs import StandingOrdersSealed
from tests.league.access.cast import joined, person
from tests.league.notices.post import FRIDAY, add, on_fridays, send_draft, sweep

DUE = ["Orders for week 1 are due"]
EVE = FRIDAY - timedelta(hours=24)


@pytest.fixture
def inbox(harbour, inbox):
    on_fridays(harbour)
    inbox.take()
    return inbox


def test_a_manager_without_orders_is_reminded_once_a_day_before(harbour, cast, inbox, clock):
    clock.move_to(EVE - timedelta(seconds=1))
    assert inbox.take() == {}

    clock.move_to(EVE)
    mails = inbox.take()
    assert list(mails) == ["mo"]
    assert "Friday 6 March 2026, 20:00 Africa/Johannesburg" in mails["mo"][0].body
    assert f"games/{cast.manager.open_game('rovers')}/orders/rovers/" in mails["mo"][0].body

    send_draft(joined(harbour, person("Una"), "manager", "united"), "united")
    assert inbox.take() == {}


def test_a_manager_who_has_sent_orders_is_left_alone(cast, inbox, clock):
    send_draft(cast.manager, "rovers")
    clock.move_to(EVE)

    assert inbox.take() == {}


def test_a_manager_with_standing_orders_is_told_that_they_will_be_used(inbox, clock):
    with desk_of("harbour") as desk:
        at = desk.now.isoformat()
        desk.enter(StandingOrdersSealed(by="member 2", club="rovers", seal="00", at=at))
    clock.move_to(EVE)

    [mail] = inbox.take()["mo"]

    assert "your standing orders will be used" in mail.body


def test_a_deadline_that_moves_gets_a_reminder_of_its_own(harbour, inbox, clock):
    clock.move_to(EVE)
    assert inbox.subjects() == {"mo": DUE}
    timetable.move_deadline(harbour, "2026-03-08 20:00", "A holiday")
    assert inbox.subjects()["mo"] == ["The deadline has moved"]

    clock.move_to(EVE + timedelta(days=2))

    assert inbox.subjects() == {"mo": DUE}


def test_nobody_is_reminded_during_a_pause_but_is_afterwards(harbour, inbox, clock):
    timetable.pause(harbour, "A holiday")
    inbox.take()
    clock.move_to(EVE)
    assert inbox.take() == {}

    timetable.resume(harbour)

    assert inbox.subjects()["mo"] == ["The league has resumed", *DUE]


def test_a_successor_is_reminded_and_the_manager_who_left_is_not(harbour, inbox, clock):
    remove_member(harbour, 2)
    clock.move_to(EVE)
    assert inbox.take() == {}

    joined(harbour, person("Sam"), "manager", "rovers")

    assert inbox.subjects()["sam"] == DUE


def test_nobody_is_reminded_of_a_deadline_that_has_passed(inbox, clock):
    clock.move_to(FRIDAY)

    assert inbox.take() == {}


def test_the_leagues_channel_is_not_told_who_is_late(cast, inbox, hook, clock):
    add(cast.commissioner, hook)
    clock.move_to(EVE)
    sweep()

    [post] = hook.take()
    assert post["type"] == "reminder"
    assert post["data"]["deadline"] == "2026-03-06T20:00:00+02:00"
    assert "rovers" not in str(post).lower()


def test_a_reminder_that_is_held_up_is_dropped_once_the_orders_are_in(cast, inbox, hook, clock):
    add(cast.manager, hook, personal=True)
    hook.answers = [500]
    clock.move_to(EVE)
    sweep()
    assert len(hook.take()) == 1

    send_draft(cast.manager, "rovers")
    clock.shift(timedelta(hours=1))
    sweep()

    assert hook.take() == []


def test_a_reminder_that_is_held_up_past_its_deadline_is_given_up(cast, inbox, hook, clock):
    add(cast.manager, hook, personal=True)
    hook.answers = [500]
    clock.move_to(EVE)
    sweep()
    clock.move_to(FRIDAY)
    sweep()

    [failed] = cast.manager.results("deliveries/?status=failed")
    assert failed["problem"] == "It could not be sent in time. It answered 500."
    assert len(hook.take()) == 1
