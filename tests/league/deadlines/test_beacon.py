import json
from datetime import UTC, datetime
from hashlib import sha256
from http.server import BaseHTTPRequestHandler, HTTPServer
from threading import Thread

import pytest

from league.deadlines import beacon
from tests.league.deadlines.clocks import (
    DAY,
    FRIDAY,
    HOUR,
    MINUTE,
    MONDAY,
    SECOND,
    WEEK,
    change,
    events,
    scheduled,
    week,
)
from tests.league.world import Api

pytestmark = pytest.mark.usefixtures("server")

SIGNATURE = bytes(range(48))
VALUE = sha256(SIGNATURE).hexdigest()


@pytest.fixture
def relay(server, settings, monkeypatch):
    """A drand relay on this machine. `errs` is laid over its answers."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            self.server.asked.append(self.path)
            number = int(self.path.rpartition("/")[2])
            answer = {"round": number, "randomness": VALUE, "signature": SIGNATURE.hex()}
            self.send_response(self.server.errs.get("status", 200))
            self.end_headers()
            self.wfile.write(json.dumps(answer | self.server.errs).encode())

    with HTTPServer(("127.0.0.1", 0), Handler) as relay:
        relay.asked, relay.errs = [], {}
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        settings.COMMISH_BEACON_URL = f"http://127.0.0.1:{relay.server_port}"
        Thread(target=relay.serve_forever, args=[0.01]).start()
        yield relay
        relay.shutdown()


def named(client):
    return client.get("timetable/")["beacon"]


def comes_out(client):
    return datetime.fromisoformat(named(client)["published_at"])


def test_rounds_are_quicknets_three_seconds_apart_from_its_genesis():
    # 20 April 2026 begins 83,839,833 seconds after round 1, which is 27,946,611 periods.
    midnight = datetime(2026, 4, 20, tzinfo=UTC)

    assert beacon.time_of("drand-quicknet:27946612") == midnight
    assert beacon.round_after(midnight - 30 * SECOND) == "drand-quicknet:27946612"
    assert beacon.round_after(midnight - 29 * SECOND) == "drand-quicknet:27946613"


def test_the_round_follows_the_deadline_wherever_it_moves():
    boss = scheduled(uses_beacon=True)
    assert comes_out(boss) == FRIDAY + 30 * SECOND

    change(boss, "PUT", "deadline/", deadline="2027-03-06 20:00", reason="A holiday.")
    assert comes_out(boss) == FRIDAY + DAY + 30 * SECOND

    assert change(boss, "PATCH", "", uses_beacon=False)["beacon"] is None


def test_the_games_wait_for_the_round_and_record_its_value(server, relay, commish):
    boss = scheduled(uses_beacon=True)
    promised, game = named(boss), boss.open_game("rovers")

    server.run_until(FRIDAY)
    assert (week(boss), relay.asked, boss.get("timetable/")["locked"]) == (1, [], True)
    server.run_until(FRIDAY + MINUTE)

    opening = boss.results(f"games/{game}/events/")[0]
    assert (opening["beacon_round"], opening["beacon"]) == (promised["round"], VALUE)
    assert relay.asked == [promised["path"]]
    assert [job["status"] for job in boss.results("jobs/")] == ["done"]
    assert comes_out(boss) == FRIDAY + WEEK + 30 * SECOND
    assert commish.json("rebuild", "harbour", "--check")["ok"]


@pytest.mark.parametrize(
    "error", [{"status": 500}, {"round": 1}, {"randomness": "00" * 32}, {"signature": "xyz"}]
)
def test_a_relay_that_errs_is_not_believed_and_is_asked_again(server, relay, error):
    boss = scheduled(uses_beacon=True)
    relay.errs = error

    server.run_until(FRIDAY + MINUTE)
    assert (week(boss), len(relay.asked)) == (1, 1)
    relay.errs = {}
    server.run_until(FRIDAY + 2 * MINUTE)

    assert week(boss) == 2


def test_with_no_relay_the_commissioner_types_the_value_in_once_it_is_out(server):
    boss = scheduled(uses_beacon=True)
    name = named(boss)["round"]

    def refusal(**body):
        typed = {"round": name, "value": VALUE} | body
        return boss.send("POST", "timetable/beacon/", typed).json().get("code")

    assert refusal() == "beacon_not_due"
    server.run_until(FRIDAY)
    assert refusal() == "beacon_not_out"
    server.run_until(FRIDAY + WEEK)
    assert refusal(round="7") == "beacon_not_due"
    assert refusal(value=VALUE[1:]) == "bad_beacon_value"
    assert refusal(value=f" {VALUE.upper()}") is None
    assert refusal(value="00" * 32) == "beacon_not_due"
    server.run_until(FRIDAY + WEEK + MINUTE)

    assert week(boss) == 2
    assert [event["value"] for event in events(Api("harbour"), "beacon_read")] == [VALUE]


def test_after_the_lock_nothing_changes_the_round(server):
    boss = scheduled(uses_beacon=True)
    promised = named(boss)
    server.run_until(FRIDAY + MINUTE)

    change(boss, "PATCH", "", schedule="daily 09:00", uses_beacon=False)
    change(boss, "POST", "pause/", reason="I do not like it.")
    change(boss, "POST", "resume/")
    moved = boss.send("PUT", "timetable/deadline/", {"deadline": "2027-03-09 20:00", "reason": "."})
    boss.send("POST", "advance/")
    server.run_until(FRIDAY + HOUR)

    assert moved.json()["code"] == "orders_locked"
    assert (named(boss), week(boss)) == (promised, 1)


def test_an_advance_by_hand_locks_and_names_a_round_that_is_still_to_come(server, commish):
    boss = scheduled(uses_beacon=True)

    stopped = commish.json("advance", "harbour", "--weeks", 3)

    assert (stopped["games"], stopped["waiting_for"]) == (0, named(boss)["round"])
    assert comes_out(boss) == MONDAY + 30 * SECOND
    assert "commish beacon harbour" in commish("timetable", "harbour").out
    server.clock.move_to(MONDAY + MINUTE)
    commish.json("beacon", "harbour", stopped["waiting_for"].partition(":")[2], VALUE)
    assert commish.json("advance", "harbour")["week"] == 2


@pytest.mark.parametrize(("paused", "closed"), [(False, FRIDAY), (True, FRIDAY + HOUR)])
def test_an_advance_after_the_deadline_keeps_its_round_unless_orders_stayed_open(
    server, commish, paused, closed
):
    boss = scheduled(uses_beacon=True)
    if paused:
        change(boss, "POST", "pause/", reason="Exams.")
    server.clock.move_to(FRIDAY + HOUR)

    commish.json("advance", "harbour")

    assert comes_out(boss) == closed + 30 * SECOND


def test_resuming_after_the_round_came_out_names_a_later_one(server):
    boss = scheduled(uses_beacon=True)
    change(boss, "POST", "pause/", reason="Exams.")
    server.run_until(FRIDAY + HOUR)

    change(boss, "POST", "resume/")

    assert comes_out(boss) == FRIDAY + WEEK + 30 * SECOND


def test_a_job_of_several_weeks_waits_for_each_round_and_spends_no_attempt(server, relay):
    boss = scheduled(uses_beacon=True)
    location = boss.send("POST", "advance/", {"weeks": 2})["Location"].removeprefix("/api/v1")

    states = []
    for minutes in range(4):
        server.run_until(MONDAY + minutes * MINUTE)
        states.append(boss.get(location)["status"])

    assert states == ["waiting", "waiting", "done", "done"]
    assert (week(boss), boss.get(location)["attempts"]) == (3, 1)
