import re
from datetime import timedelta

from league.commands import timetable
from league.commands.advancing import advance
from league.commands.desk import desk_of
from league.commands.members import grant_role
from league.deadlines.turns import CALENDAR
from rules.season.inputs import StandingOrdersSealed
from rules.season.timetable import Paused
from tests.league.access.cast import done, joined, person
from tests.league.notices.post import FRIDAY, add, on_fridays, send_draft


def test_a_manager_is_told_of_orders_that_a_commissioner_entered(cast, inbox, hook):
    add(cast.commissioner, hook)
    send_draft(cast.commissioner, "rovers")
    send_draft(cast.commissioner, "rovers")

    mails = inbox.take()

    [mail] = mails.pop("mo")
    game = cast.manager.open_game("rovers")
    assert mail.subject == "Harbour League: Orders were entered for Rovers"
    assert f"(member 1) entered orders for game {game} on Monday 2 March 2026, 14:00" in mail.body
    assert (mails, hook.take()) == ({}, [])


def test_a_manager_is_told_when_his_standing_orders_are_withdrawn(inbox):
    with desk_of("harbour") as desk:
        at = desk.now.isoformat()
        desk.enter(StandingOrdersSealed(by="operator", club="rovers", seal=None, at=at))

    assert "The operator withdrew your standing orders" in inbox.take()["mo"][0].body


def test_nobody_is_told_of_his_own_orders_or_his_predecessors(harbour, cast, inbox):
    send_draft(cast.manager, "rovers")
    assert inbox.take() == {}

    send_draft(cast.manager, "rovers")
    grant_role(harbour, 1, "manager", "rovers", replace=True)
    assert inbox.take() == {}


def test_a_token_issued_by_someone_else_is_told_even_to_one_who_muted_everything(cast, inbox):
    done(cast.manager, "PUT", "subscription/", {"kinds": []})
    issued = done(cast.commissioner, "POST", "tokens/", {"role": "manager", "club": "rovers"})

    mails = inbox.take()

    assert list(mails) == ["mo"]
    assert "A commissioner (member 1) issued one for you as manager." in mails["mo"][0].body
    assert issued["token"] not in mails["mo"][0].body


def test_a_token_that_one_issues_for_oneself_is_no_news(cast, inbox):
    done(cast.commissioner, "POST", "tokens/", {"role": "commissioner", "member": 1})

    assert inbox.take() == {}


def test_a_deadline_moved_twice_is_told_once_as_it_now_stands(harbour, inbox):
    timetable.move_deadline(harbour, "2026-03-07 20:00", "A first thought")
    timetable.move_deadline(harbour, "2026-03-08T10:00Z", "A holiday")

    [mail] = inbox.take()["mo"]

    assert "The operator moved the deadline: A holiday" in mail.body
    assert "Sunday 8 March 2026, 12:00 Africa/Johannesburg (+0200)" in mail.body


def test_a_new_schedule_is_told_with_its_first_deadline(harbour, inbox):
    on_fridays(harbour)

    [mail] = inbox.take()["mo"]

    assert mail.subject == "Harbour League: The schedule has changed"
    assert "set the schedule: Fridays 20:00 Africa/Johannesburg." in mail.body
    assert "week 1 close on Friday 6 March 2026, 20:00" in mail.body


def test_a_time_that_the_clocks_pass_twice_is_told_with_its_offset(harbour, inbox):
    timetable.set_timetable(harbour, schedule="Fridays 20:00 Europe/London")
    timetable.move_deadline(harbour, "2026-10-25T01:30Z", "The clocks go back")

    assert "25 October 2026, 01:30 Europe/London (+0000)" in inbox.take()["mo"][0].body


def test_a_moved_deadline_whose_week_has_been_played_is_no_news(harbour, inbox):
    timetable.move_deadline(harbour, "2026-03-07 20:00", "A holiday")
    advance(harbour, weeks=1)

    assert inbox.subjects()["mo"] == ["Season 1, week 1"]


def test_a_resumption_gives_the_new_deadline_in_the_same_message(harbour, inbox, clock):
    on_fridays(harbour)
    timetable.pause(harbour, "A holiday")
    assert "paused the league: A holiday" in inbox.take()["mo"][0].body
    clock.move_to(FRIDAY + timedelta(days=1))
    timetable.resume(harbour)

    [mail] = inbox.take()["mo"]

    assert mail.subject == "Harbour League: The league has resumed"
    assert "Friday 13 March 2026, 20:00" in mail.body


def test_a_pause_that_is_over_already_is_not_announced(harbour, inbox):
    timetable.pause(harbour, "A slip")
    timetable.resume(harbour)

    assert inbox.subjects()["mo"] == ["The league has resumed"]


def test_an_outage_tells_the_commissioners_what_to_do(cast, inbox):
    with desk_of("harbour") as desk:
        desk.enter(Paused(by=CALENDAR, reason="The server went down."))

    mails = inbox.take()

    assert "commish resume harbour" in mails["carla"][0].body
    assert "The server went down." in mails["mo"][0].body
    assert "commish resume" not in mails["mo"][0].body
    done(cast.commissioner, "POST", re.search(r"POST /api/v1(\S+)", mails["carla"][0].body)[1])
    assert inbox.subjects()["mo"] == ["The league has resumed"]


def test_an_alert_goes_to_the_commissioners_alone(harbour, cast, inbox, hook):
    joined(harbour, person("Audrey"), "auditor")
    add(cast.commissioner, hook)
    advance(harbour, weeks=4)

    mails = inbox.take()

    alerted = [name for name in mails if any("caretaker" in mail.body for mail in mails[name])]
    assert alerted == ["carla"]
    assert "caretaker" not in str(hook.take())


def test_everyone_is_told_of_a_ruling_and_nobody_of_its_preview(cast, inbox):
    ruling = {"kind": "fine", "club": "united", "amount": 500, "reason": "Flares"}
    done(cast.commissioner, "POST", "rulings/?dry_run", ruling)
    assert inbox.take() == {}

    done(cast.commissioner, "POST", "rulings/", ruling)

    [mail] = inbox.take()["mo"]
    assert mail.subject == "Harbour League: A ruling was made"
    assert 'Member 1 fined United $500: "Flares."' in mail.body
