"""Deadlines and jobs on real processes, and what happens when those die."""

import os
import re
import signal
import socket
import sys
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest
from redis import Redis

from tests.journeys.installs import DATABASES, Install
from tests.journeys.processes import PATIENCE_SECONDS, listens, site_on, until

pytestmark = pytest.mark.slow

GAMES_A_WEEK = 4
CLUBS = [f"Club {letter}" for letter in "ABCDEFGH"]


def founded(site):
    """Found a league of eight clubs, and return its commissioner."""
    site.commish.found("Cape", CLUBS)
    return site.caller("cape", "commissioner")


def kinds_of_event(caller):
    return Counter(event["type"] for event in caller.results("events/?limit=1000"))


def set_deadline_soon(boss):
    soon = datetime.now(UTC) + timedelta(seconds=5)
    boss.ok("PUT", "timetable/deadline/", {"deadline": soon.isoformat(), "reason": "Sooner."})


def wait_until_under_way(caller, accepted):
    until(lambda: caller.get(accepted.headers["Location"])["done"], "The first week")


@pytest.mark.parametrize("database", DATABASES)
def test_a_deadline_plays_its_week_and_sets_the_next_with_nobody_there(database, tmp_path):
    with site_on(database, tmp_path) as site:
        boss = founded(site)
        site.start_everything()
        boss.ok("PATCH", "timetable/", {"schedule": "fri 8pm"})
        set_deadline_soon(boss)

        (job,) = until(lambda: boss.results("jobs/?status=done"), "The week")

        assert (job["by"], job["result"]["games"]) == ("calendar", GAMES_A_WEEK)
        league = boss.get("")
        following = datetime.fromisoformat(league["timetable"]["deadline"])
        assert (league["week"], f"{following:%A %H:%M}") == (2, "Friday 20:00")
        assert not site.tracebacks()


@pytest.mark.parametrize("database", DATABASES)
def test_a_week_that_many_resolve_at_once_is_played_once(database, tmp_path):
    with site_on(database, tmp_path) as site:
        first = founded(site)
        bosses = [first, *(site.caller("cape", "commissioner") for _ in range(3))]
        site.caller("cape", "manager", "club-a")
        site.start_everything()

        with ThreadPoolExecutor(len(bosses)) as pool:
            replies = list(pool.map(lambda boss: boss.post("advance/", {"turn": 1}), bosses))

        assert [first.finish(reply)["status"] for reply in replies] == ["done"] * 4
        seen = kinds_of_event(first)
        assert (seen["orders_locked"], seen["game_finished"]) == (1, GAMES_A_WEEK)
        assert seen["orders_missed"] == 1
        assert first.finish(first.post("rebuild/", {"check": True}))["result"]["ok"]


def test_workers_share_a_round_and_reach_the_table_that_one_process_does(tmp_path):
    alone = Install(tmp_path / "alone")
    alone.found("Cape", CLUBS)
    alone("advance", "cape", "--weeks", "8")
    with site_on("postgresql", tmp_path / "shared") as site:
        boss = founded(site)
        site.start_redis()
        workers = [site.start("worker", "--processes", "2", "--verbose") for _ in range(2)]
        site.start_server()
        until(lambda: all("ready" in worker.output() for worker in workers), "Start-up")

        job = boss.finish(boss.post("advance/", {"weeks": 8}))

        assert (job["result"]["games"], job["attempts"]) == (8 * GAMES_A_WEEK, 1)
        assert all("commish.play_game" in each.output().partition("ready")[2] for each in workers)
        assert site.commish.json("games", "cape") == alone.json("games", "cape")


def kill_children(site):
    for worker in site.workers:
        for child in set(worker.members()) - {worker.main.pid}:
            os.kill(child, signal.SIGKILL)


def replace_workers(site):
    for worker in site.workers:
        worker.kill()
    site.start_worker()


@pytest.mark.parametrize("disaster", [kill_children, replace_workers])
def test_a_job_outlives_its_workers_and_plays_no_extra_week(disaster, tmp_path):
    with site_on("postgresql", tmp_path) as site:
        boss = founded(site)
        site.start_everything()
        accepted = boss.post("advance/", {"weeks": 12})
        wait_until_under_way(boss, accepted)

        disaster(site)
        assert not boss.get(accepted.headers["Location"])["finished_at"]

        job = boss.finish(accepted)
        assert (job["status"], job["result"]["week"]) == ("done", 13)
        assert kinds_of_event(boss)["orders_locked"] == 12
        assert site.commish.json("rebuild", "cape", "--check")["ok"]


def test_redis_down_fails_no_request_and_flushed_loses_no_job(tmp_path):
    with site_on("postgresql", tmp_path) as site:
        boss = founded(site)
        site.start_everything()
        site.redis.kill()

        accepted = boss.post("advance/", {"weeks": 12})
        assert (accepted.status, accepted.json()["status"]) == (202, "queued")
        assert (site.health()["status"], site.health()["redis"]) == ("degraded", False)
        site.start_redis()
        wait_until_under_way(boss, accepted)
        with Redis.from_url(site.commish.environment["REDIS_URL"]) as redis:
            redis.flushall()

        job = boss.finish(accepted)
        assert (job["status"], job["result"]["week"]) == ("done", 13)


@pytest.mark.parametrize("database", DATABASES)
def test_a_mail_server_that_never_finishes_its_greeting_delays_no_week(database, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as mail:
        mail.settimeout(PATIENCE_SECONDS)
        url = f"smtp://127.0.0.1:{mail.getsockname()[1]}"
        with site_on(database, tmp_path, EMAIL_URL=url) as site:
            boss = founded(site)
            site.start_everything()
            boss.post("invitations/", {"role": "auditor", "email": "ada@example.org"})
            with mail.accept()[0] as sender:
                set_deadline_soon(boss)

                def played_while_the_sender_waits():
                    sender.sendall(b"220-One moment\r\n")
                    return boss.get("")["week"] == 2

                until(played_while_the_sender_waits, "The week")


@pytest.mark.parametrize("how", ["stop", "press_ctrl_c"])
def test_serve_stops_cleanly_in_mid_job_and_takes_the_job_up_again(how, tmp_path):
    with site_on("sqlite", tmp_path) as site:
        boss = founded(site)
        server = site.start_server("serve", "--workers", "2")
        # The job goes on while the web workers stop, so it is as long as one can be.
        accepted = boss.post("advance/", {"seasons": 10})
        wait_until_under_way(boss, accepted)

        assert getattr(server, how)() == 0

        until(lambda: not server.members(), "The end of its children")
        assert "Traceback" not in server.output()
        [left] = site.commish.json("jobs", "cape")
        assert left["status"] == "queued"
        site.start_server()
        address = accepted.headers["Location"]
        until(lambda: boss.get(address)["done"] > left["done"], "Another week")
        assert boss.get(address)["attempts"] == 1


def threads_that_take_ctrl_c(pid):
    statuses = [path.read_text() for path in Path(f"/proc/{pid}/task").glob("*/status")]
    masks = [int(re.search(r"SigBlk:\s+(\w+)", status)[1], 16) for status in statuses]
    return [mask for mask in masks if not mask & (1 << (signal.SIGINT - 1))]


@pytest.mark.skipif(sys.platform != "linux", reason="It reads /proc.")
def test_a_web_worker_leaves_ctrl_c_to_the_server_that_stops_it(tmp_path):
    with site_on("sqlite", tmp_path) as site:
        server = site.start_server()
        site.health()

        [worker] = [
            pid
            for pid in server.members()
            if b"spawn_main" in Path(f"/proc/{pid}/cmdline").read_bytes()
        ]

        assert not threads_that_take_ctrl_c(worker)
        assert threads_that_take_ctrl_c(server.main.pid)
        assert server.press_ctrl_c() == 0
        until(lambda: not server.members(), "The end of its children")


def test_a_killed_serve_leaves_no_web_worker_and_its_job_is_taken_back(tmp_path):
    with site_on("sqlite", tmp_path) as site:
        boss = founded(site)
        server = site.start_server()
        accepted = boss.post("advance/", {"seasons": 4})
        wait_until_under_way(boss, accepted)

        server.main.kill()

        until(lambda: not server.members(), "The end of its children")
        assert not listens(site.port)
        site.start_server()
        job = boss.finish(accepted)
        assert (job["result"]["season"], job["attempts"]) == (5, 2)
