"""Many requests at once, and one that Django cannot read, against a real server."""

from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta
from itertools import count
from typing import NamedTuple

import pytest

from tests.journeys.installs import DATABASES
from tests.journeys.processes import Caller, site_on, until

pytestmark = pytest.mark.slow

CLUBS = [f"club-{number}" for number in range(1, 41)]
SECONDS_TO_GO = 8


class Seat(NamedTuple):
    manager: Caller
    game: str
    club: str
    draft: dict

    @property
    def route(self):
        return f"games/{self.game}/orders/{self.club}/"


def seats(boss):
    for game in boss.results("games/?status=open"):
        for club in (game["home"], game["away"]):
            token = boss.post("tokens/", {"role": "manager", "club": club}).json()["token"]
            manager = Caller(boss.port, boss.slug, token)
            draft = manager.get(f"games/{game['id']}/orders/{club}/draft/")
            yield Seat(manager, game["id"], club, draft)


def send_until_refused(seat, deadline):
    """Resubmit and read back without a pause. Return the last receipt's place, and its nonce."""
    kept = None, None
    for attempt in count():
        nonce, sent_at = f"{seat.club} {attempt}", datetime.now(UTC)
        reply = seat.manager.send("PUT", seat.route, seat.draft | {"nonce": nonce})
        if reply.status != 200:
            assert (reply.status, reply.json()["code"]) == (409, "orders_locked")
            assert datetime.now(UTC) >= deadline
            break
        assert sent_at < deadline
        assert seat.manager.get(seat.route)["nonce"] == nonce
        kept = reply.json()["receipt"]["seq"], nonce
    return kept


@pytest.mark.parametrize("database", DATABASES)
def test_forty_managers_at_the_deadline_each_play_the_orders_of_their_receipt(database, tmp_path):
    with site_on(database, tmp_path) as site:
        site.commish.found("Cape", CLUBS, meetings=1)
        boss = site.caller("cape", "commissioner")
        site.start_everything()
        everyone = list(seats(boss))
        deadline = datetime.now(UTC).replace(microsecond=0) + timedelta(seconds=SECONDS_TO_GO)
        boss.ok("PUT", "timetable/deadline/", {"deadline": deadline.isoformat(), "reason": "Now."})

        with ThreadPoolExecutor(len(everyone)) as pool:
            kept = list(pool.map(lambda seat: send_until_refused(seat, deadline), everyone))

        until(lambda: boss.get("")["week"] == 2, "The week")
        assert len(kept) == len(CLUBS)
        assert any(seq for seq, _ in kept)
        for seat, last in zip(everyone, kept, strict=True):
            sides = seat.manager.get(f"games/{seat.game}/dice/")["sides"]
            assert [(s["seq"], s["nonce"]) for s in sides if s["club"] == seat.club] == [last]
        missed = {e["club"] for e in boss.results("events/") if e["type"] == "orders_missed"}
        assert missed == {
            seat.club for seat, last in zip(everyone, kept, strict=True) if not last[0]
        }
        assert boss.finish(boss.post("rebuild/", {"check": True}))["result"]["ok"]
        assert not site.tracebacks()


def test_a_charset_that_is_no_text_is_refused_before_django_can_fail_on_it(tmp_path):
    with site_on("sqlite", tmp_path) as site:
        site.start_server()

        for headers in (
            {"content_type": "application/json; charset=hex"},
            {"content_type": "application/json; charset=undefined"},
            {"content_type": "application/json; charset*=utf-8''%00"},
            {"accept": "text/plain; x*=klingon''%41"},
        ):
            reply = Caller(site.port).send("POST", "/api/v1/leagues/?a=1", {}, **headers)
            assert (reply.status, reply.json()["code"]) == (400, "unknown_encoding")
        assert not site.tracebacks()
