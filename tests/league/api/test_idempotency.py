from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from threading import Barrier

import pytest
import time_machine
from django.db import connection
from django.utils import timezone

from league.api import idempotency
from league.api.idempotency import KeyedWrite
from league.commands.invitations import invite
from tests.league.api.club import Manager, events_in, fields_at_fault, outcome
from tests.league.world import Api, found

DEDUCTION = {"kind": "deduct_points", "club": "united", "points": 3, "reason": "Late"}


@pytest.fixture
def mo(harbour):
    return Manager.of(harbour)


def stored_bytes():
    rows = KeyedWrite.objects.all()
    return b"".join((row.id + row.request).encode() + bytes(row.answer) for row in rows)


def test_a_repeat_gets_the_first_answer_and_does_nothing(harbour, mo):
    first = mo.put(idempotency_key="k", if_none_match="*")
    mo.put(nonce="newer")
    before = events_in(harbour)

    again = mo.put(idempotency_key="k", if_none_match="*")

    assert (again.status_code, again.content, again["ETag"]) == (200, first.content, first["ETag"])
    assert "Idempotent-Replayed" in again
    assert "Idempotent-Replayed" not in first
    assert (events_in(harbour), mo.stored_nonce()) == (before, "newer")


def test_a_key_serves_one_request_only(mo):
    mo.put(idempotency_key="k")

    others = [
        mo.put(nonce="other", idempotency_key="k"),
        mo.put(if_match="*", idempotency_key="k"),
        mo.send("PUT", mo.standing, mo.draft | {"nonce": "first"}, idempotency_key="k"),
    ]

    assert {outcome(each) for each in others} == {(422, "key_reused")}
    assert mo.put(idempotency_key="k")["Idempotent-Replayed"] == "true"


def test_a_refused_request_gives_its_key_back(mo):
    assert mo.send("PUT", mo.path, {}, idempotency_key="k").status_code == 400
    assert mo.put(idempotency_key="k").status_code == 200


def test_one_callers_key_means_nothing_to_another(harbour, mo):
    mo.put(idempotency_key="k")
    rival = Manager.of(harbour, "united")

    copied = rival.send("PUT", mo.path, mo.draft | {"nonce": "first"}, idempotency_key="k")

    assert copied.status_code == 403
    assert "Idempotent-Replayed" not in rival.put(idempotency_key="k")


def test_a_key_is_forgotten_after_a_day(mo):
    mo.put(idempotency_key="k")
    mo.put(idempotency_key="another")

    with time_machine.travel(timezone.now() + timedelta(hours=24)):
        assert mo.put(nonce="tomorrow", idempotency_key="k").status_code == 200

    assert KeyedWrite.objects.count() == 1


@pytest.mark.parametrize("key", ["", "é", "k" * 256])
def test_a_key_must_be_short_and_plain(mo, key):
    assert fields_at_fault(mo.put(idempotency_key=key)) == ["Idempotency-Key"]


def test_an_answer_that_holds_a_token_is_repeated_but_not_stored_readable(harbour):
    carla = Api.with_role(harbour, "commissioner")

    first, again = (
        carla.send("POST", "tokens/", {"role": "auditor"}, idempotency_key="k") for _ in range(2)
    )

    assert first.json()["token"] == again.json()["token"]
    assert first.json()["token"].encode() not in stored_bytes()
    assert b"auditor" not in stored_bytes()


def test_someone_with_no_token_can_repeat_only_his_very_request(harbour):
    link = invite(harbour, "manager", "rovers", now=timezone.now()).link
    path, public = f"/invitations/{link.split('/')[-2]}/", Api("harbour")

    first, again, other = (
        public.send("POST", path, {"name": name}, idempotency_key="k") for name in ("Mo", "Mo", "X")
    )

    assert first.json()["token"] == again.json()["token"]
    assert first.json()["token"].encode() not in stored_bytes()
    assert other.status_code >= 400


def test_a_request_that_was_cut_short_is_never_done_again(harbour, mo, monkeypatch):
    monkeypatch.setattr(idempotency, "PATIENCE", 0.1)
    mo.put(idempotency_key="k")
    KeyedWrite.objects.update(answer=None)
    before = events_in(harbour)

    assert outcome(mo.put(idempotency_key="k")) == (409, "request_unfinished")
    assert events_in(harbour) == before


def test_repeats_that_arrive_together_do_the_work_once(committing_db):
    carla = Api.with_role(found(), "commissioner")
    start = Barrier(8)

    def deduct(_):
        start.wait()
        try:
            return carla.send("POST", "rulings/", DEDUCTION, idempotency_key="k")
        finally:
            connection.close()

    with ThreadPoolExecutor(8) as pool:
        answers = list(pool.map(deduct, range(8)))

    (ruling,) = carla.results("rulings/")
    assert {(each.status_code, each.json()["event"]) for each in answers} == {
        (201, ruling["event"])
    }
