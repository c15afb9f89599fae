import pytest

from league.access.viewer import operator
from league.commands.advancing import advance
from tests.league.deadlines.clocks import (
    DAY,
    FRIDAY,
    HOUR,
    MINUTE,
    WEEK,
    change,
    deadline,
    events,
    manager,
    scheduled,
    week,
)
from tests.league.world import Api, found

pytestmark = pytest.mark.usefixtures("server")


def test_the_timetable_gives_the_instant_with_its_zone_and_is_in_the_summary():
    boss = Api.with_role(found(), "commissioner")

    timetable = change(boss, "PATCH", "", schedule="fri 8pm")

    assert timetable["schedule"] == "Fridays 20:00 Africa/Johannesburg"
    assert timetable["deadline"] == "2027-03-05T20:00:00+02:00"
    assert timetable["deadline_in_words"] == "Friday 5 March 2027, 20:00 Africa/Johannesburg"
    assert Api("harbour").get("")["timetable"] == timetable


def test_saying_the_same_again_or_changing_an_option_leaves_a_moved_deadline_alone():
    boss = scheduled()
    change(boss, "PUT", "deadline/", deadline="2027-03-06 20:00", reason="A holiday.")

    change(boss, "PATCH", "", schedule="friday 8pm")
    change(boss, "PATCH", "", play_early=True)

    assert deadline(boss) == FRIDAY + DAY
    assert len(events(boss, "schedule_set")) == 2


def test_a_moved_deadline_is_public_and_the_next_turn_keeps_to_the_schedule(server):
    boss = scheduled()
    change(boss, "PUT", "deadline/", deadline="2027-03-06 20:00", reason="A holiday.")

    assert events(Api("harbour"), "deadline_set")[-1]["reason"] == "A holiday."
    server.run_until(FRIDAY)
    assert week(boss) == 1
    server.run_until(FRIDAY + DAY)
    assert (week(boss), deadline(boss)) == (2, FRIDAY + WEEK)


@pytest.mark.parametrize(
    ("played", "following"), [(FRIDAY - 4 * DAY, FRIDAY), (FRIDAY - HOUR, FRIDAY + WEEK)]
)
def test_after_an_advance_by_hand_managers_get_at_least_half_a_turn(server, played, following):
    boss = scheduled()
    server.run_until(played)

    advance(operator("harbour"), weeks=1)

    assert (week(boss), deadline(boss)) == (2, following)


def test_a_new_seasons_first_week_gets_a_deadline():
    boss = scheduled()

    advance(operator("harbour"), seasons=1)

    assert (boss.get("")["season"], deadline(boss)) == (2, FRIDAY)


def test_a_schedule_set_before_there_are_clubs_starts_with_the_first_season(commish, tmp_path):
    boss = scheduled(divisions=())
    assert deadline(boss) is None
    (tmp_path / "results.csv").write_text("Home,Away,Score\nRovers,United,1-0\n")

    commish.json("import", "results", tmp_path / "results.csv", "--league", "harbour")

    assert deadline(boss) == FRIDAY


def test_without_a_schedule_there_is_no_deadline_and_no_early_play():
    boss = scheduled(play_early=True)

    timetable = change(boss, "PATCH", "", schedule=None)

    assert (timetable["deadline"], timetable["play_early"]) == (None, False)
    assert boss.send("PATCH", "timetable/", {"play_early": True}).json()["code"] == "no_schedule"


@pytest.mark.parametrize(
    ("resumed", "following"),
    [(FRIDAY - DAY, FRIDAY), (FRIDAY - MINUTE, FRIDAY + WEEK), (FRIDAY + WEEK, FRIDAY + 2 * WEEK)],
)
def test_a_paused_league_plays_nothing_and_resumes_with_fair_notice(server, resumed, following):
    boss = scheduled()
    change(boss, "POST", "pause/", reason="Exams.")
    server.run_until(resumed)

    assert change(boss, "POST", "resume/")["paused"] is None
    assert (week(boss), deadline(boss)) == (1, following)


def test_a_league_is_neither_paused_nor_resumed_twice():
    boss = scheduled()

    assert boss.send("POST", "timetable/resume/").json()["code"] == "not_paused"
    change(boss, "POST", "pause/", reason="Exams.")
    assert boss.send("POST", "timetable/pause/", {"reason": "Again."}).status_code == 409


def test_a_refused_deadline_leaves_the_league_paused():
    boss = scheduled()
    change(boss, "POST", "pause/", reason="Exams.")

    reply = boss.send("POST", "timetable/resume/", {"deadline": "2020-01-01 20:00"})

    assert [error["field"] for error in reply.json()["errors"]] == ["deadline"]
    assert boss.get("timetable/")["paused"] == "Exams."


@pytest.mark.parametrize(
    ("method", "path"),
    [
        ("PATCH", ""),
        ("PUT", "deadline/"),
        *(("POST", f"{x}/") for x in ("pause", "resume", "beacon")),
    ],
)
def test_only_a_commissioner_changes_the_timetable(method, path):
    rovers = manager(scheduled(), "rovers")

    assert rovers.send(method, f"timetable/{path}", {}).status_code == 403
    assert Api("harbour").send(method, f"timetable/{path}", {}).status_code == 401


def test_the_command_line_keeps_the_same_timetable(commish):
    found()

    assert "no deadline" in commish("timetable", "harbour").out
    ran = commish("schedule", "harbour", "Fridays", "20:00", "Europe/London", "--play-early")
    assert "Orders close on Friday 5 March 2027, 20:00 Europe/London." in ran.out
    moved = commish.json("deadline", "harbour", "2027-04-02 19:00", "--reason", "Easter.")
    assert (moved["deadline"], moved["play_early"]) == ("2027-04-02T19:00:00+01:00", True)
    assert "Paused: Exams." in commish("pause", "harbour", "--reason", "Exams.").out
    resumed = commish.json("resume", "harbour", "--deadline", "2027-03-02 09:00")
    assert resumed["deadline"] == "2027-03-02T09:00:00Z"
    assert commish.json("schedule", "harbour", "none")["deadline"] is None
    assert commish("schedule", "harbour", "whenever").status == 2
