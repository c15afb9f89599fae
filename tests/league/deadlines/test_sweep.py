import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from league.commands.advancing import play_turn
from league.deadlines.sweep import sweep
from league.projections.models import Snapshot
from league.projections.snapshots import read_snapshot, save_snapshot
from league.tasks.models import Job
from league.tasks.runner import run_queued
from tests.league.deadlines.clocks import (
    DAY,
    EVERY,
    FRIDAY,
    HOUR,
    MINUTE,
    MONDAY,
    SECOND,
    WEEK,
    change,
    deadline,
    events,
    manager,
    scheduled,
    send_draft,
    week,
)
from tests.league.world import Api, found

pytestmark = pytest.mark.usefixtures("server")


class PowerCut(Exception):
    pass


def cut_short(slug):
    """Lock the first turn and freeze its games, but play none."""

    def fail(*_):
        raise PowerCut

    with pytest.raises(PowerCut):
        play_turn(slug, 1, fail)


def break_league(slug):
    """Give it a sport that is not installed. A snapshot that is only damaged is passed over."""
    league, mark = read_snapshot(slug)
    league.rulebook = "quoits"
    save_snapshot(league, mark.seq)


def test_a_week_is_played_at_its_deadline_and_not_before_or_twice(server):
    boss = scheduled()
    rovers = manager(boss, "rovers")

    server.run_until(FRIDAY - SECOND)
    assert week(boss) == 1
    assert server.run_until(FRIDAY).locked == ["harbour"]
    assert server.run_until(FRIDAY + SECOND).locked == []

    assert (week(boss), deadline(boss)) == (2, FRIDAY + WEEK)
    assert len(events(rovers, "orders_missed")) == 1


def test_sweeps_that_find_the_job_still_queued_add_no_other(server):
    scheduled()
    server.clock.move_to(FRIDAY)

    for _ in range(3):
        sweep(FRIDAY, EVERY)

    assert Job.objects.count() == 1


def test_a_fixed_deadline_waits_though_all_orders_are_in(server):
    boss = scheduled()
    send_draft(manager(boss, "rovers"), "rovers")

    server.run_until(FRIDAY - DAY)

    assert week(boss) == 1


def test_early_play_waits_for_the_last_manager_and_then_plays_one_turn(server):
    boss = scheduled(play_early=True)
    rovers, united = manager(boss, "rovers"), manager(boss, "united")

    send_draft(rovers, "rovers")
    server.run_until(MONDAY + HOUR)
    assert week(boss) == 1
    send_draft(united, "united")
    server.run_until(FRIDAY - DAY)
    server.run_until(FRIDAY)

    assert (week(boss), deadline(boss)) == (2, FRIDAY + WEEK)


def test_a_league_that_waits_for_orders_is_loaded_again_only_once_it_has_changed(server):
    boss = scheduled(play_early=True)
    rovers, _ = manager(boss, "rovers"), manager(boss, "united")

    def snapshots_read():
        with CaptureQueriesContext(connection) as queries:
            sweep(MONDAY + HOUR, MINUTE)
        return sum(Snapshot._meta.db_table in each["sql"] for each in queries)

    snapshots_read()
    assert snapshots_read() == 0
    send_draft(rovers, "rovers")
    assert [snapshots_read(), snapshots_read()] == [1, 0]


def test_early_play_does_not_race_a_league_that_expects_no_orders(server):
    boss = scheduled(play_early=True)

    server.run_until(MONDAY + HOUR)

    assert week(boss) == 1


def test_a_turn_with_no_games_ends_at_its_deadline_and_needs_no_beacon(server, commish, tmp_path):
    (tmp_path / "results.csv").write_text("Home,Away,Score\nRovers,United,1-0\n")
    boss = scheduled(divisions=(), play_early=True, uses_beacon=True)
    commish.json("import", "results", tmp_path / "results.csv", "--league", "harbour")
    manager(boss, "rovers")
    turn = boss.get("timetable/")["turn"]
    assert boss.results("games/?status=open") == []

    server.run_until(FRIDAY - SECOND)
    assert boss.get("timetable/")["turn"] == turn
    server.run_until(FRIDAY)
    server.run_until(FRIDAY + MINUTE)

    assert (boss.get("timetable/")["turn"], deadline(boss)) == (turn + 1, FRIDAY + WEEK)


@pytest.mark.parametrize("paused", [False, True])
def test_a_turn_cut_short_is_finished_though_unscheduled_or_paused(server, paused):
    boss = Api.with_role(found(), "commissioner")
    cut_short("harbour")
    if paused:
        change(boss, "POST", "pause/", reason="Exams.")

    server.come_back_at(MONDAY + WEEK)
    server.run_until(MONDAY + WEEK + MINUTE)

    assert week(boss) == 2


def test_a_league_that_cannot_be_loaded_stops_no_other(server):
    scheduled("broken")
    boss = scheduled()
    break_league("broken")

    swept = server.run_until(FRIDAY)

    assert (swept.failed, week(boss)) == (["broken"], 2)


def test_a_turn_that_fails_is_tried_again_after_a_while_and_not_at_every_sweep(server):
    boss = scheduled()
    cut_short("harbour")
    good = Snapshot.objects.get()
    sweep(MONDAY, EVERY)
    break_league("harbour")
    run_queued()
    good.save()

    server.run_until(MONDAY + MINUTE)
    assert [job["status"] for job in boss.results("jobs/")] == ["failed"]
    server.run_until(MONDAY + 6 * MINUTE)

    assert week(boss) == 2


@pytest.mark.parametrize(
    ("down", "back", "pauses"),
    [
        (FRIDAY - DAY, FRIDAY + 3 * WEEK, True),
        (FRIDAY - 5 * MINUTE, FRIDAY + MINUTE, True),
        (FRIDAY - 3 * DAY, FRIDAY - 5 * MINUTE, True),
        (FRIDAY - 4 * DAY, FRIDAY - 25 * HOUR, False),
        (FRIDAY - 2 * HOUR, FRIDAY - 90 * MINUTE, False),
        (FRIDAY - 30 * SECOND, FRIDAY + 10 * SECOND, False),
    ],
    ids=["for weeks", "over it", "until just before", "long before", "briefly", "a restart"],
)
def test_an_outage_pauses_the_league_if_it_spoiled_the_deadline(server, down, back, pauses):
    boss = scheduled()
    rovers = manager(boss, "rovers")
    server.run_until(down)

    server.come_back_at(back)
    server.run_until(max(back, FRIDAY) + MINUTE)

    assert [event["by"] for event in events(Api("harbour"), "league_paused")] == [
        "calendar"
    ] * pauses
    assert week(boss) == (1 if pauses else 2)
    assert len(events(rovers, "orders_missed")) == (0 if pauses else 1)


def test_after_an_outage_orders_are_taken_and_the_league_goes_on_a_week_at_a_time(server):
    boss = scheduled()
    rovers = manager(boss, "rovers")
    server.run_until(FRIDAY - DAY)
    server.come_back_at(FRIDAY + 3 * WEEK + DAY)

    assert "went down on Thursday 4 March 2027, 20:00" in boss.get("timetable/")["paused"]
    assert send_draft(rovers, "rovers").status_code == 200
    change(boss, "POST", "resume/")
    server.run_until(FRIDAY + 4 * WEEK)

    assert (week(boss), events(rovers, "orders_missed")) == (2, [])


def test_a_commissioner_who_resumes_is_not_paused_again_by_the_same_outage(server):
    boss = scheduled()
    server.run_until(MONDAY)
    server.come_back_at(FRIDAY - 3 * HOUR)

    change(boss, "POST", "resume/")
    server.run_until(FRIDAY)

    assert week(boss) == 2


def test_workers_that_run_while_the_web_server_is_down_play_nothing(server):
    boss = scheduled()
    server.run_until(FRIDAY - HOUR)

    assert sweep(FRIDAY - EVERY, EVERY).paused == []
    assert sweep(FRIDAY, EVERY).paused == ["harbour"]
    assert week(boss) == 1


@pytest.mark.parametrize(("late", "played"), [(50 * MINUTE, True), (2 * HOUR, False)])
def test_workers_that_were_down_while_orders_came_in_play_up_to_an_hour_late(server, late, played):
    boss = scheduled()

    server.run_until(FRIDAY + late)

    assert (week(boss), bool(boss.get("timetable/")["paused"])) == (1 + played, not played)


def ticks(server, commish, moments, *options):
    for moment in moments:
        server.clock.move_to(moment)
        ticked = commish.json("tick", *options)
    return ticked


def test_cron_that_runs_hourly_is_no_outage(server, commish):
    boss = scheduled()

    ticked = ticks(server, commish, [FRIDAY - 61 * MINUTE, FRIDAY - MINUTE, FRIDAY + 59 * MINUTE])

    assert (ticked["locked"], ticked["jobs"], week(boss)) == (["harbour"], 1, 2)


def test_cron_that_misses_runs_over_the_deadline_is_an_outage(server, commish):
    scheduled()

    assert ticks(server, commish, [FRIDAY - 2 * HOUR, FRIDAY + MINUTE])["paused"] == ["harbour"]


def test_cron_may_be_daily_if_it_says_so(server, commish):
    boss = scheduled()

    ticks(server, commish, [FRIDAY - HOUR, FRIDAY + 23 * HOUR], "--every", 24 * 60)

    assert week(boss) == 2


def test_an_operator_who_has_given_up_serve_can_say_so(server, commish):
    boss = scheduled()
    server.run_until(MONDAY)

    ticks(server, commish, [MONDAY + HOUR], "--no-serve", "--every", 7 * 24 * 60)
    ticks(server, commish, [FRIDAY], "--every", 7 * 24 * 60)

    assert week(boss) == 2


def test_tick_is_silent_with_nothing_to_do_and_fails_for_a_broken_league(server, commish):
    scheduled()
    assert commish("tick") == (0, "", "")
    break_league("harbour")
    server.clock.move_to(FRIDAY)

    assert commish.json("tick", status=1)["failed"] == ["harbour"]
