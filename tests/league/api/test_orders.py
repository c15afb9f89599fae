from datetime import UTC, datetime, timedelta

import pytest
import time_machine
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.models import VaultItem
from league import hosting
from league.commands.advancing import advance
from league.commands.archives import rebuild
from league.commands.members import revoke_role
from league.commands.timetable import move_deadline, pause
from tests.league.api.club import Manager, events_in, fields_at_fault, outcome
from tests.league.world import Api

DEADLINE = datetime.now(UTC).replace(microsecond=0) + timedelta(days=2)


@pytest.fixture
def mo(harbour):
    return Manager.of(harbour)


@pytest.fixture
def carla(harbour):
    return Api.with_role(harbour, "commissioner")


def test_the_stored_orders_can_be_sent_again_and_their_headers_say_who_entered_them(mo):
    with time_machine.travel("2031-03-07 12:00:00+00:00", tick=False):
        sent = mo.put()

    stored = mo.send("GET", mo.path)

    assert stored.json() == sent.json()["orders"] == mo.draft | {"nonce": "first"}
    assert stored["ETag"] == sent["ETag"] == f'"{sent.json()["receipt"]["seq"]}"'
    assert stored["Commish-Entered-By"] == "member 1"
    assert stored["Commish-Entered-At"] == "2031-03-07T12:00:00+00:00"
    assert "no-store" in stored["Cache-Control"]
    assert mo.send("PUT", mo.path, stored.content).status_code == 200


def test_the_last_orders_are_the_ones_that_are_played(harbour, mo):
    mo.put(nonce="first")
    mo.put(nonce="second")
    mo.send("PUT", mo.path, {"nonce": "refused"})

    advance(harbour, weeks=1)

    assert mo.stored_nonce() == "second"
    assert outcome(mo.put()) == (409, "orders_locked")


@pytest.mark.parametrize("query", ["?dry_run=1", "?dry_run=true", "?dry_run"])
def test_a_dry_run_checks_and_only_reads(mo, query):
    with CaptureQueriesContext(connection) as queries:
        answer = mo.put(query, idempotency_key="k")

    assert answer.json()["receipt"] is None
    assert answer.json()["orders"]["nonce"] == "first"
    assert {each["sql"].split()[0] for each in queries} == {"SELECT"}
    assert not any(hosting.HostedLeague._meta.db_table in each["sql"] for each in queries)
    assert fields_at_fault(mo.send("PUT", mo.path + query, mo.draft | {"captain": "X"})) == [
        "captain"
    ]


@pytest.mark.parametrize("query", ["?dry-run=1", "?dry_run=perhaps", "?dry_run=1&dry_run=0"])
def test_a_dry_run_that_is_mistyped_stores_nothing(mo, query):
    assert mo.put(query).status_code == 400
    assert outcome(mo.send("GET", mo.path)) == (404, "no_orders")


def test_orders_close_at_the_very_deadline_though_no_sweep_has_come(harbour, mo):
    move_deadline(harbour, DEADLINE.isoformat(), "Tests")
    with time_machine.travel(DEADLINE - timedelta(microseconds=1), tick=False):
        assert mo.put().status_code == mo.send("PUT", mo.standing, mo.draft).status_code == 200

    with time_machine.travel(DEADLINE, tick=False):
        late = [
            mo.put(nonce="late"),
            mo.put("?dry_run=1"),
            mo.send("PUT", mo.standing, mo.draft),
            mo.send("DELETE", mo.standing),
        ]

    assert {outcome(each) for each in late} == {(409, "orders_locked")}
    assert "Africa/Johannesburg" in late[0].json()["detail"]
    assert mo.stored_nonce() == "first"


def test_a_paused_league_takes_orders_after_its_deadline(harbour, mo):
    move_deadline(harbour, DEADLINE.isoformat(), "Tests")
    pause(harbour, "Holidays")

    with time_machine.travel(DEADLINE + timedelta(days=9)):
        assert mo.put().status_code == 200


def test_a_stale_tab_cannot_overwrite_newer_orders(mo):
    seen = mo.put()["ETag"]
    newer = mo.put(nonce="newer", if_match=seen)["ETag"]

    assert outcome(mo.put(nonce="stale", if_match=seen)) == (412, "stale_orders")
    assert mo.put("?dry_run=1", if_match=seen).status_code == 412
    assert mo.stored_nonce() == "newer"
    assert mo.put(if_match=f"{seen}, W/{newer}").status_code == 200


def test_a_star_asks_whether_there_are_orders_at_all(mo):
    assert mo.put(if_match="*").status_code == 412
    assert mo.put(if_none_match="*").status_code == 200
    assert mo.put(if_none_match="*").status_code == 412
    assert mo.put(if_match="*").status_code == 200
    assert mo.put(if_match="").status_code == 412


def test_a_commissioner_enters_orders_under_her_own_name_and_cannot_read_them(mo, carla):
    assert carla.send("PUT", mo.path, mo.draft | {"nonce": "pasted"}).status_code == 200

    assert mo.send("GET", mo.path)["Commish-Entered-By"] == "member 2"
    assert mo.stored_nonce() == "pasted"
    assert carla.send("GET", mo.path).status_code == 403
    assert carla.send("GET", f"{mo.path}?format=text").status_code == 403


def test_a_rival_can_neither_send_nor_check_a_clubs_orders(harbour, mo):
    rival = Manager.of(harbour, "united")

    for path in (mo.path, f"{mo.path}?dry_run=1", mo.standing):
        assert rival.send("PUT", path, mo.draft).status_code == 403
    assert rival.send("DELETE", mo.standing).status_code == 403


def test_the_commissioner_sees_only_that_orders_arrived(harbour, mo, carla):
    united, _athletic = Manager.of(harbour, "united"), Manager.of(harbour, "athletic")
    receipt = mo.put(nonce="MARKER").json()["receipt"]
    united.send("PUT", united.standing, united.draft | {"nonce": "MARKER"})

    listed = carla.send("GET", "orders/")

    rows = {row["club"]: row for row in listed.json()["results"]}
    assert {club: row["status"] for club, row in rows.items()} == {
        "rovers": "sent",
        "united": "standing",
        "athletic": "missing",
        "wanderers": "unmanaged",
    }
    assert (rows["rovers"]["seq"], rows["rovers"]["by"]) == (receipt["seq"], "member 1")
    assert b"MARKER" not in listed.content
    assert mo.send("GET", "orders/").status_code == 403


def test_standing_orders_play_every_week_for_which_none_are_sent(harbour, mo, carla):
    version = mo.send("PUT", mo.standing, mo.draft | {"nonce": "standing"})["ETag"]
    assert carla.send("GET", mo.standing).status_code == 403
    assert outcome(mo.send("GET", mo.path)) == (404, "no_orders")
    paths = []
    for nonce in (None, "own", None):
        paths.append(f"games/{mo.open_game('rovers')}/orders/rovers/")
        if nonce:
            mo.send("PUT", paths[-1], mo.get(f"{paths[-1]}draft/") | {"nonce": nonce})
        advance(harbour, weeks=1)
    mo.send("PUT", mo.standing, mo.get(mo.standing) | {"nonce": "later"}, if_match=version)

    used = [mo.send("GET", path) for path in paths]

    assert [each.json()["nonce"] for each in used] == ["standing", "own", "standing"]
    assert [each["Commish-Standing"] for each in used] == ["true", "false", "true"]
    assert used[2]["ETag"] == version
    assert mo.get(mo.standing)["nonce"] == "later"
    assert "orders_missed" not in {event["type"] for event in carla.results("events/?limit=1000")}
    assert rebuild(harbour, check=True).differences == []


def test_withdrawn_standing_orders_leave_the_vault_and_are_not_played(harbour, mo):
    mo.send("PUT", mo.standing, mo.draft)

    assert mo.send("DELETE", mo.standing, if_match='"1"').status_code == 412
    assert mo.send("DELETE", mo.standing).status_code == 204
    assert outcome(mo.send("DELETE", mo.standing)) == (404, "no_orders")
    assert not VaultItem.objects.filter(name__startswith="orders").exists()
    advance(harbour, weeks=1)
    assert mo.send("GET", mo.path).status_code == 404


def test_a_new_manager_does_not_inherit_standing_orders(harbour, mo):
    mo.send("PUT", mo.standing, mo.draft)
    revoke_role(harbour, 1, "manager")

    assert outcome(Manager.of(harbour).send("GET", mo.standing)) == (404, "no_orders")
    assert rebuild(harbour, check=True).differences == []


def sheet_of(manager):
    return manager.send("GET", f"{manager.path}draft/?format=text").content.decode()


def put_sheet(api, path, sheet, charset=""):
    return api.send("PUT", path, sheet, content_type=f"text/plain{charset}")


def test_the_draft_as_text_can_be_sent_unchanged_and_read_back(mo):
    sheet = f"{sheet_of(mo)}Nonce: déjà vu\n"

    assert put_sheet(mo, mo.path, sheet).json()["orders"] == mo.draft | {"nonce": "déjà vu"}
    stored = mo.send("GET", mo.path, accept="text/plain")
    assert stored["Content-Type"] == "text/plain; charset=utf-8"
    assert stored.content.decode() == sheet
    assert mo.send("GET", mo.path, accept="application/json, text/plain, */*").json()
    assert put_sheet(mo, mo.standing, sheet).status_code == 200


@pytest.mark.parametrize(
    ("encoding", "charset"),
    [
        ("utf-8-sig", ""),
        ("cp1252", ""),
        ("utf-16", ""),
        ("utf-16-le", "; charset=utf-16le"),
        ("mac-roman", "; charset=macintosh"),
    ],
)
def test_a_sheet_is_read_however_it_was_saved(mo, encoding, charset):
    saved = f"{sheet_of(mo)}Nonce: déjà\n".replace("\n", "\r\n").encode(encoding)

    answer = put_sheet(mo, f"{mo.path}?dry_run=1", saved, charset)

    assert answer.json()["orders"] == mo.draft | {"nonce": "déjà"}


def test_every_fault_of_a_sheet_names_its_line_once(harbour, mo):
    lines = sheet_of(mo).splitlines()
    lines[1], lines[7], lines[9] = "Style: Catenaccio", "CB: Nobody", lines[8]
    del lines[3]
    before = events_in(harbour)

    answer = put_sheet(mo, mo.path, "\n".join([*lines, "Boost: perhaps"]))

    assert fields_at_fault(answer) == ["line 2", "line 7", "line 9", "line 20", "captain"]
    assert answer.json()["errors"][2]["detail"].endswith("is already named at line 8.")
    assert events_in(harbour) == before


def test_the_warnings_of_a_sheet_name_their_lines(mo):
    lines = sheet_of(mo).splitlines()
    lines[6] = f"CF: {lines[6].partition(': ')[2]}"

    warnings = put_sheet(mo, mo.path, "\n".join([*lines, "Cheers"])).json()["warnings"]

    places = {each["code"]: each["field"] for each in warnings}
    assert (places["out_of_position"], places["line_passed_over"]) == ("line 7", "line 21")


@pytest.mark.parametrize(
    ("body", "content_type", "refusal"),
    [
        (b"GK A\0B", "text/plain", (400, "unreadable_file")),
        (b"GK A", "text/plain; charset=klingon", (400, "unknown_encoding")),
        (b"GK A", "text/plain; charset=hex", (400, "unknown_encoding")),
        (b'{"style": "UB"}', "text/plain", (400, "not_a_sheet")),
        (b"", "text/plain", (400, "bad_orders")),
        (b"GK A", "application/x-www-form-urlencoded", (415, "unsupported_media_type")),
    ],
)
def test_a_body_that_is_no_sheet_is_refused_plainly(mo, body, content_type, refusal):
    assert outcome(mo.send("PUT", mo.path, body, content_type=content_type)) == refusal
